#pragma once

#include "source/resolve/Stages.h"

namespace tfb {

/// Findings in the making, with what the groups of checks share.
struct Checker
{
    const Situation &situation;
    const Config &config;
    const Resolved &resolved;
    Findings findings;

    void report(Severity severity, const QString &kind, Key key, const Sentence &message,
                const std::optional<Fix> &fix = {})
    {
        findings << Finding{
            .kind = kind, .severity = severity, .message = message, .fix = fix, .key = key.name()};
    }
    void error(const QString &kind, Key key, const Sentence &message, const std::optional<Fix> &fix = {})
    {
        report(Severity::Error, kind, key, message, fix);
    }
    void warning(const QString &kind, Key key, const Sentence &message, const std::optional<Fix> &fix = {})
    {
        report(Severity::Warning, kind, key, message, fix);
    }

    /// "2.14"
    QString release() const { return majorMinor(resolved.version).toString(); }
    /// The fix that leaves these keys automatic; nothing if none of them is set.
    std::optional<Fix> automatic(const QList<Key> &keys) const;
    /// The fix that takes the newest release which suits the rest; nothing if that would not help.
    std::optional<Fix> otherRelease() const;
};

Fix fixThatSets(const Sentence &text, const Settings &values);

/// False if the other checks would only mislead.
bool checkPlatform(Checker &checker);

void checkSession(Checker &checker);
void checkSource(Checker &checker);
void checkBuilder(Checker &checker);
void checkCuda(Checker &checker, const CudaStack &stack);
/// What is known to fail, and has not been reported in other words.
void checkMisfits(Checker &checker);
void checkTargets(Checker &checker);
void checkTools(Checker &checker);

} // namespace tfb
