#pragma once

#include "base/Finding.h"
#include "base/Json.h"
#include "logs/CacheHits.h"
#include "run/Forecast.h"

namespace tfb {

enum class State : quint8 { Queued, Running, Paused, Succeeded, Failed, Cancelled, Interrupted };

inline QStringList namesOf(State)
{
    return {"queued", "running", "paused", "succeeded", "failed", "cancelled", "interrupted"};
}

/// The state in the user's language.
QString labelOf(State state);

inline bool isFinished(State state)
{
    return state != State::Queued && state != State::Running && state != State::Paused;
}

/// "4:07" or "1:04:07".
QString clockText(qint64 seconds);
/// How long something took, or has been running; empty if that is unknown.
QString durationText(State state, const QDateTime &start, const QDateTime &end);

struct StepRecord
{
    QString id;
    Sentence title;
    State state = State::Queued;
    qint64 line = 0;   ///< where it starts in the log, from 1
    qint64 offset = 0; ///< the same in bytes
    QDateTime started;
    QDateTime finished;

    static void describe(auto &self, auto &&field)
    {
        field("id", self.id);
        field("title", self.title);
        field("state", self.state);
        field("line", self.line);
        field("offset", self.offset);
        field("started", self.started);
        field("finished", self.finished);
    }
};

struct ArtifactRecord
{
    QString path;
    QString sha256;

    static void describe(auto &self, auto &&field)
    {
        field("path", self.path);
        field("sha256", self.sha256);
    }
};

/// Only its supervisor writes it, and once finished it never changes.
struct BuildRecord
{
    QString id;
    State state = State::Queued;
    QJsonObject config; ///< as it was when queued
    bool rehearsal = false;
    bool forced = false;  ///< errors that the checks find do not stop it
    bool isBrief = false; ///< takes minutes, and needs nothing in the work folder, so it waits for no compile
    QString resumes;      ///< the build that it goes on from
    QString installInto;  ///< the environment that gets its wheel
    QDateTime queued;
    QDateTime started;
    QDateTime finished;
    Version release;
    QString sourceCommit;
    QString checkout;     ///< the user's own source folder, if it was built from one
    QString sourceFolder; ///< our copy
    bool hasWorkspace = false;
    QString toolchain;
    QMap<QString, QString> toolchainParts; ///< what its fingerprint is made of
    QList<StepRecord> steps;
    std::optional<CacheHits> cacheHits;
    std::optional<Pace> pace; ///< if it compiled nearly everything itself
    qint64 peakMemoryMiB = 0;
    QList<ArtifactRecord> artifacts;
    Findings findings;

    static void describe(auto &self, auto &&field)
    {
        field("id", self.id);
        field("state", self.state);
        field("config", self.config);
        field("rehearsal", self.rehearsal);
        field("forced", self.forced);
        field("isBrief", self.isBrief);
        field("resumes", self.resumes);
        field("installInto", self.installInto);
        field("queued", self.queued);
        field("started", self.started);
        field("finished", self.finished);
        field("release", self.release);
        field("sourceCommit", self.sourceCommit);
        field("sourceFolder", self.sourceFolder);
        field("checkout", self.checkout);
        field("hasWorkspace", self.hasWorkspace);
        field("toolchain", self.toolchain);
        field("toolchainParts", self.toolchainParts);
        field("steps", self.steps);
        field("cacheHits", self.cacheHits);
        field("pace", self.pace);
        field("peakMemoryMiB", self.peakMemoryMiB);
        field("artifacts", self.artifacts);
        field("findings", self.findings);
    }

    /// The configuration's name, marked if this is only a rehearsal of it.
    QString title() const;
    /// Why it failed; empty if it did not.
    QString cause() const;
    /// The first few. Their fixes resume the build, so only one that has stopped short has any.
    Findings findingsToShow() const;
    /// Where the files that the log names can be opened; the user's own checkout first.
    QStringList sourceFolders() const;
    std::optional<StepRecord> runningStep() const;
    bool hasDone(const QString &step) const;
};

} // namespace tfb
