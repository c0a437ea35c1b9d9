#pragma once

#include "base/Finding.h"

namespace tfb {

/// Those that have a translation, English included, as codes such as "ja".
QStringList languages();

/// For the rest of the program's life. An empty code stands for the desktop's language and number formats.
void useLanguage(const QString &code);

/// Build records are kept in English, since programs read them too. This gives a sentence from one in the
/// user's language, by finding the message that it was made from. Any other text comes back as it is.
QString retranslated(const QString &english);
Findings retranslated(Findings findings);

} // namespace tfb
