#pragma once

#include "logs/LogIndex.h"
#include "logs/RowMap.h"

#include <compare>

namespace tfb {

/// A place between two characters of a log as it is shown.
struct TextPosition
{
    int line = 0;
    int column = 0;

    std::strong_ordering operator<=>(const TextPosition &other) const = default;
};

/// The shown text between two positions. Blocks; throws InputError above 64 MiB.
QString excerpt(const LogIndex &index, const RowMap &rows, TextPosition from, TextPosition to);

} // namespace tfb
