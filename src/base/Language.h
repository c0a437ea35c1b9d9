#pragma once

#include <QStringList>

namespace tfb {

/// Those that have a translation, English included, as codes such as "ja".
QStringList languages();

/// For the rest of the program's life. An empty code stands for the desktop's language and number formats.
void useLanguage(const QString &code);

} // namespace tfb
