#pragma once

#include "base/Finding.h"

namespace tfb {

/// A line that betrays a fault. The patterns are RE2's.
struct Sign
{
    QString match;
    QString unless;    ///< plain text on the same line
    QString after;     ///< must have matched an earlier line
    QString action;    ///< must match this line, or the one in which Bazel names what failed
    bool weak = false; ///< often only the consequence of something else
    Severity severity = Severity::Error; ///< less if healthy runs print it too
    Certainty certainty = Certainty::Certain;

    static void describe(auto &self, auto &&field)
    {
        field("match", self.match);
        field("unless", self.unless);
        field("after", self.after);
        field("action", self.action);
        field("weak", self.weak);
        field("severity", self.severity);
        field("certainty", self.certainty);
    }
};

} // namespace tfb
