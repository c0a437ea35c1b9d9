#pragma once

#include "base/Json.h"

namespace tfb {

/// One rename.
struct Move
{
    QString from;
    QString to;

    static void describe(auto &self, auto &&field)
    {
        field("from", self.from);
        field("to", self.to);
    }

    Move reversed() const { return {to, from}; }
    /// Does nothing if `from` is gone or `to` is taken, so a list can be gone through again. Throws Error.
    void carryOut() const;
    /// Whether a kill left it, or its reverse, with a folder split between both ends. carryOut() finishes
    /// that.
    bool isHalfDone() const;
};

/// The renames that put what is below `stage` into `root`, after taking the `doomed` paths, and whatever else
/// is in the way, to the same places below `aside`. Whole folders move where they can, so TensorFlow's 20,000
/// files take a handful. What is outside `root` stays.
QList<Move> planMoves(const QString &root, const QStringList &doomed, const QString &stage,
                      const QString &aside);

} // namespace tfb
