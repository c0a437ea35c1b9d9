#pragma once

#include <QStringList>

namespace tfb {

/// A part of a recipe, as shell code whose lines are still in their places.
struct Block
{
    QString code;
    qint64 firstLine = 1;
};

/// From a script, a Dockerfile, a page of Markdown, or a pasted dialogue with configure.
QList<Block> blocksOf(const QString &text);

/// One for each line, with the lines that continue it.
QList<Block> linesOf(const Block &block);

} // namespace tfb
