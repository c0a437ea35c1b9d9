#pragma once

#include "app/Advice.h"
#include "config/ConfigStore.h"
#include "config/Import.h"
#include "config/MachineStore.h"
#include "install/Install.h"
#include "machine/Detect.h"
#include "official/OfficialReleases.h"
#include "python/Environments.h"
#include "run/Queue.h"
#include "secrets/LoginStore.h"
#include "source/Examine.h"
#include "source/Export.h"
#include "source/MakePlan.h"
#include "wheels/Library.h"

namespace tfb {

/// A configuration, judged and planned.
struct Assessment
{
    Findings findings;
    Plan plan;
};

struct BuildRequest
{
    Config config;
    bool rehearse = false;
    bool force = false; ///< neither errors of the checks nor `gaps` stop it
    QString resumes;
    QString installInto;   ///< an environment, for the wheel when it is made
    Variables variables;   ///< for its steps, beside the user's own
    bool isTrusted = true; ///< false if the configuration came from elsewhere, until the user has agreed
    Findings gaps;         ///< why a rebuild may give another wheel

    /// One request for each version of Python. Throws InputError.
    QList<BuildRequest> forPythons(const QStringList &versions) const;
};

/// Why requests were not started. The user can overrule each reason.
struct Refusal
{
    enum class Reason : quint8 { Untrusted, IncompleteRecord, FailedChecks };

    Reason reason = Reason::FailedChecks;
    Findings findings;

    QList<BuildRequest> overruledIn(QList<BuildRequest> requests) const;
};

struct Started
{
    QList<BuildRecord> builds;
    std::optional<Refusal> refusal; ///< then there are none
};

/// What a user can do, for the window and the command line alike. It holds only paths, so a copy can go
/// to any thread. Every call may block.
class App
{
public:
    explicit App(const Installation &installation);

    Installation installation;
    ConfigStore configs;
    MachineStore machines;
    LoginStore logins;
    BuildStore builds;
    Queue queue;
    Library library;
    Environments environments;
    OfficialReleases officialReleases;

    Machine detect(const DetectionProgress &progress = {}) const;
    Workplace workplace(const Machine &host, const OutputSink &onOutput) const
    {
        return {host, installation.folders, onOutput};
    }

    /// Not yet saved: the release, or else the newest that suits the machine, for its GPUs only.
    Config suggestConfig(const Machine &host, const QString &release = {}) const;

    /// Not yet saved, and with the settings that the user should trust before anything examines it.
    static Import importConfig(const QString &path);

    /// `described`: the machine comes from a file, and nothing is detected on top of it.
    Assessment assess(const BuildRequest &request, const Machine &host, bool described = false) const;

    /// A file that builds the same without TF Builder.
    QString exportText(const BuildRequest &request, ExportForm form, const Machine &host,
                       bool described = false) const;

    /// The logins that the build may use, and whose secrets are nowhere to be had.
    QList<Login> loginsWithoutSecret(const Config &config) const;
    /// Queues all of the requests, or none. This is the only way into the queue.
    Started start(const QList<BuildRequest> &requests, const Machine &host) const;
    /// Runs a queued build in this process and a child of it. Call it before any thread has started.
    void supervise(const QString &id) const;
    /// The request that goes on from a finished build, with Bazel's cache. A fix also goes into the saved
    /// configuration, unless that has changed since.
    BuildRequest resumption(const QString &id, const QJsonObject &fix = {}) const;

    /// What a command line means by WHEEL: a file, or the start of a hash in the library.
    Artifact findWheel(const QString &reference) const;
    /// Throws InputError if the wheel has no build record.
    BuildRequest rebuildOf(const Artifact &wheel) const;
    /// The request that adapts a wheel of the library for the machine's GPUs.
    static BuildRequest adaptationOf(const Artifact &wheel, const Machine &machine);
    /// Copies it out under its proper name, with what a rebuild needs of its record. Returns its path.
    QString exportWheel(const Artifact &wheel, const QString &folder) const;
    InstallReport install(const InstallRequest &request, const Workplace &workplace) const;
    /// Takes back the last install, with no network. Returns the environment as it then is.
    static Environment undoInstall(const Environment &environment);
    /// Verifies TensorFlow, or the rehearsal where there is only that.
    static Verification verify(const Environment &environment, const Workplace &workplace);

private:
    std::optional<Refusal> refusalOf(const BuildRequest &request, const Machine &host) const;
    BuildRecord enqueue(const BuildRequest &request) const;
};

} // namespace tfb
