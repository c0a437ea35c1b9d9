#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

#include "base/Lists.h"

namespace tfb {

enum class Severity : quint8 { Error, Warning, Note };

inline QStringList namesOf(Severity)
{
    return {"error", "warning", "note"};
}

/// What to do about a finding.
struct Fix
{
    QString text;
    std::optional<QJsonObject> patch; ///< a JSON merge patch for the configuration
    std::optional<QString> command;   ///< for the user to copy; never run

    static void describe(auto &self, auto &&field)
    {
        field("text", self.text);
        field("patch", self.patch);
        field("command", self.command);
    }
};

struct Finding
{
    QString kind; ///< stable and never translated
    Severity severity = Severity::Error;
    QString message;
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
    return mapped(findings, &Finding::message);
}

inline bool hasError(const Findings &findings)
{
    return std::ranges::any_of(findings, [](const Finding &f) { return f.severity == Severity::Error; });
}

} // namespace tfb
