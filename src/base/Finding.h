#pragma once

#include "base/Lists.h"
#include "base/Sentence.h"
#include "base/Tr.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace tfb {

enum class Severity : quint8 { Error, Warning, Note };

inline QStringList namesOf(Severity)
{
    return {"error", "warning", "note"};
}

/// How sure a diagnosis is: of a known wording, of the kind of failure, or only of where it happened.
enum class Certainty : quint8 { Certain, Likely, Possible };

inline QStringList namesOf(Certainty)
{
    return {"certain", "likely", "possible"};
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
    QString quote;              ///< that line
    Certainty certainty = Certainty::Certain;

    static void describe(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("severity", self.severity);
        field("message", self.message);
        field("fix", self.fix);
        field("key", self.key);
        field("line", self.line);
        field("quote", self.quote);
        field("certainty", self.certainty);
    }

    /// Its message in the user's language, with how sure it is.
    QString headline() const
    {
        if (certainty == Certainty::Certain)
            return message.text();
        return (certainty == Certainty::Likely ? Tr::tr("Likely cause: %1") : Tr::tr("Possible cause: %1"))
            .arg(message.text());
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
