#pragma once

#include "base/Json.h"

namespace tfb {

/// One rename, with both paths relative to an environment.
struct Move
{
    QString from;
    QString to;

    static void describe(auto &self, auto &&field)
    {
        field("from", self.from);
        field("to", self.to);
    }
};

/// The renames that put what is below `stage` into `root`, after taking the `doomed` paths, and whatever else
/// is in the way, to the same places below `aside`. Whole folders move where they can, so TensorFlow's 20,000
/// files take a handful. `doomed` is absolute, and what is outside `root` stays; the others are below `root`.
QList<Move> planMoves(const QString &root, const QStringList &doomed, const QString &stage,
                      const QString &aside);

} // namespace tfb
