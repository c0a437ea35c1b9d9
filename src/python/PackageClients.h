#pragma once

#include "base/Folders.h"
#include "machine/Machine.h"
#include "python/Environment.h"
#include "python/Programs.h"
#include "python/UvSettings.h"

namespace tfb {

/// What work with packages needs to know of its surroundings.
struct Workplace
{
    Machine host;
    Folders folders;
    OutputSink onOutput = [](const QByteArray &) {};

    void say(const QString &text) const { onOutput("==> " + text.toUtf8() + '\n'); }
};

/// pip and uv, as the user has set them up. All of it blocks.
class PackageClients
{
public:
    /// Without an environment, only the user's and the system's settings hold.
    explicit PackageClients(Workplace workplace, Environment environment = {});

    const Workplace &workplace() const { return m_workplace; }
    const PipSettings &pipSettings() const { return m_pipSettings; }

    /// Variables under which a program that knows nothing of the environment asks the same indexes.
    Variables settingsOfEnvironment() const;

    /// The environment's own pip, which reads that environment and changes only `prefix`.
    Command ownPip(const QString &prefix, const QStringList &arguments) const;
    /// A pip that is recent enough to know today's wheels, for asking indexes. Throws Error if there is none.
    Command recentPip(const QStringList &arguments) const;

    /// Gets a private uv from the user's index if there is none. False if it cannot.
    bool getUv();
    bool hasUv() const { return !m_uv.isEmpty(); }
    /// With uv's own settings alone.
    Command uv(const QStringList &arguments) const;
    /// Runs a `uv pip compile` for what it prints.
    Outcome compile(Command command, const QString &outputName) const;
    UvSources uvSources();

private:
    Command pip(const QString &python, const QString &prefix, const QStringList &arguments) const;
    QString projectFolder() const;

    Workplace m_workplace;
    Environment m_environment;
    PipSettings m_pipSettings;
    QString m_folder;
    QString m_uv;
};

} // namespace tfb
