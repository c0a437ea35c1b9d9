#pragma once

#include <QString>

namespace tfb {

/// A line as a terminal would leave it: without its line end, its colour codes, or the text that a
/// carriage return went back over. Invalid UTF-8 becomes the replacement character.
QString displayText(QByteArrayView line);

} // namespace tfb
