#pragma once

#include "base/Lists.h"
#include "base/Sentence.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace tfb {

enum class Severity : quint8 { Error, Warning, Note };

inline QStringList namesOf(Severity)
{
    return {"error", "warning", "note"};
}

/// What to do about a finding.
struct Fix
{
    Sentence advice;
    std::optional<QJsonObject> patch; ///< a JSON merge patch for the configuration
    std::optional<QString> command;   ///< for the user to copy; never run

    static void describe(auto &self, auto &&field)
    {
        field("text", self.advice);
        field("patch", self.patch);
        field("command", self.command);
    }
};

struct Finding
{
    QString kind; ///< stable and never translated
    Severity severity = Severity::Error;
    Sentence message;
    std::optional<Fix> fix;
    QString key;                ///< the configuration key that it concerns, if any
    std::optional<qint64> line; ///< in a log, from 1

    static void describe(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("severity", self.severity);
        field("message", self.message);
        field("fix", self.fix);
        field("key", self.key);
        field("line", self.line);
    }
};

using Findings = QList<Finding>;

/// Their messages.
inline QStringList textsOf(const Findings &findings)
{
    return mapped(findings, [](const Finding &finding) { return finding.message.text(); });
}

inline bool hasError(const Findings &findings)
{
    return std::ranges::any_of(findings, [](const Finding &f) { return f.severity == Severity::Error; });
}

} // namespace tfb
