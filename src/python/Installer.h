#pragma once

#include "python/Distributions.h"
#include "python/PackageClients.h"
#include "python/Transaction.h"

namespace tfb {

struct Wanted
{
    QString name;  ///< of the distribution, which is installed even over one of the same version
    QString wheel; ///< its file
    bool withDependencies = true;
    QStringList requirements; ///< to have beside it
    QStringList constraints;  ///< on whatever is installed for it
    QString publishedBefore;  ///< a date; only uv can go by it
};

/// Fills a transaction's stage: with uv if it can follow the user's settings, and otherwise with pip. It only
/// reads the environment. All of it blocks, and throws InstallerError.
class Installer
{
public:
    /// `present`: what the environment's Python can import, its own distributions first.
    Installer(const Environment &environment, const Transaction &transaction, const Workplace &workplace,
              Distributions present, bool needsIndex);

    /// The versions that would be added, by name. pip can tell only by staging them.
    Variables resolve(const Wanted &wanted) const;
    bool resolvesInStage() const { return !m_uvSettings; }
    /// Makes sure that the stage holds what resolve() has just answered, and no more.
    void stage(const Wanted &wanted, const Variables &versions) const;
    Distributions staged() const;

    /// Puts these and all that they need into one folder, whatever the environment has.
    void unpack(const QStringList &requirements, const QString &folder) const;
    /// The day after a release was published; empty if the index does not say.
    QString dayAfterRelease(const QString &requirement) const;

private:
    Command uv(const QStringList &arguments) const;
    QStringList argumentsFor(const Wanted &wanted) const;
    QString folderOfPresent(const QString &except) const;
    Variables resolveWithUv(const Wanted &wanted) const;
    void stageWithPip(const Wanted &wanted) const;

    Environment m_environment;
    const Transaction &m_transaction;
    Distributions m_present;
    PackageClients m_clients;
    OutputSink m_onOutput;
    std::optional<UvSettings> m_uvSettings; ///< absent if pip does the work
};

/// Its own, and then those that its Python finds elsewhere: inherited, editable and, if wanted, in ~/.local.
Distributions distributionsSeenBy(const Environment &environment, bool withUsersOwn);

} // namespace tfb
