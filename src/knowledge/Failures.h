#pragma once

#include "base/Finding.h"
#include "knowledge/Table.h"

namespace tfb {

/// A line that betrays a kind of failure. The patterns are RE2's.
struct Sign
{
    QString match;
    QString unless;       ///< plain text on the same line
    QString after;        ///< must have matched an earlier line
    bool weak = false;    ///< often only the consequence of something else
    bool warning = false; ///< healthy runs print it too

    static void describe(auto &self, auto &&field)
    {
        field("match", self.match);
        field("unless", self.unless);
        field("after", self.after);
        field("weak", self.weak);
        field("warning", self.warning);
    }
};

/// One kind of failure. Where two match one line, the earlier row has it.
struct Failure
{
    static constexpr auto file = "failures";

    QString kind;
    QString stage;
    QString message;
    QString remedy;
    QString prevention; ///< what we do about it beforehand, for the manual
    std::optional<QString> command;
    std::optional<QJsonObject> patch;
    QList<Sign> signs;

    static void describe(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("stage", self.stage);
        field("message", self.message);
        field("remedy", self.remedy);
        field("prevention", self.prevention);
        field("command", self.command);
        field("patch", self.patch);
        field("signs", self.signs);
    }

    Finding finding() const
    {
        return {.kind = kind,
                .message = Sentence("failure." + kind, message),
                .fix = Fix{.advice = Sentence("remedy." + kind, remedy), .patch = patch, .command = command}};
    }
};

/// The catalogue's words for a kind, which must be in it.
inline Finding findingOfKind(const QString &kind)
{
    return std::ranges::find(table<Failure>(), kind, &Failure::kind)->finding();
}

} // namespace tfb
