#pragma once

#include "base/Finding.h"
#include "base/Folders.h"
#include "base/Process.h"
#include "machine/Machine.h"
#include "python/Environment.h"

namespace tfb {

/// A program failed, and its output told why.
class InstallerError : public Error
{
public:
    explicit InstallerError(const Findings &causes)
        : Error(causes.value(0).message)
        , causes(causes)
    {
    }

    Findings causes;
};

/// Shows the command and its output, and returns the output. Throws InstallerError.
QByteArray runShown(const Command &command, const OutputSink &onOutput);

/// Keeps the user's own variables from sending an environment's Python to other packages than its own.
Command isolated(Command command);

struct Wanted
{
    QString name;        ///< of the distribution, which is installed even over one of the same version
    QString requirement; ///< its wheel, or its name and version
    QStringList pins;
    bool withDependencies = true;
};

/// uv from Python 3.6, and otherwise pip. It only reads the environment, and writes where it is told to.
/// All of it blocks, and throws InstallerError.
class Installer
{
public:
    Installer(const Environment &environment, const Machine &host, const Folders &folders,
              OutputSink onOutput);

    /// Gets a private uv from the user's index if there is none. If that fails, pip will do.
    void getUv(const QString &scratch);

    /// The versions that would be added, by name. Only uv can tell without downloading them.
    std::optional<Variables> foresee(const Wanted &wanted) const;
    /// Puts what the environment lacks below `prefix`. `foreseen` is the answer of foresee().
    void stage(const Wanted &wanted, const std::optional<Variables> &foreseen, const QString &prefix,
               const QString &scratch) const;
    /// Puts these and all that they need into one folder, whatever the environment has.
    void unpack(const QStringList &requirements, const QString &folder) const;

private:
    QByteArray uv(const QStringList &arguments, const OutputSink &onOutput) const;
    void pip(const QString &python, const QString &prefix, const QStringList &arguments) const;
    void stageWithUv(const Wanted &wanted, const Variables &versions, const QString &prefix,
                     const QString &scratch) const;

    Environment m_environment;
    QString m_folder;
    QString m_uv;
    QString m_newestPython;
    OutputSink m_onOutput;
};

} // namespace tfb
