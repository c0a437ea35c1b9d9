#pragma once

#include "base/Finding.h"
#include "knowledge/Sign.h"
#include "knowledge/Table.h"

namespace tfb {

/// One kind of failure. Where two match one line, the earlier row has it.
struct Failure
{
    static constexpr auto file = "failures";

    QString kind;
    QString stage;
    bool isOfAnyStage =
        false; ///< otherwise a build never gets the remedy of a running program, nor the reverse
    QString message;
    QString remedy;
    QString prevention; ///< what we do about it beforehand, if anything; for the manual
    std::optional<QString> command;
    std::optional<QJsonObject> patch;
    QList<Sign> signs;

    static void describe(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("stage", self.stage);
        field("isOfAnyStage", self.isOfAnyStage);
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

/// The kind must be in the catalogue.
inline const Failure &failureOfKind(const QString &kind)
{
    return *std::ranges::find(table<Failure>(), kind, &Failure::kind);
}

inline Finding findingOfKind(const QString &kind)
{
    return failureOfKind(kind).finding();
}

} // namespace tfb
