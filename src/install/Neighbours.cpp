#include "install/Neighbours.h"

#include "base/Lists.h"
#include "base/Tr.h"
#include "python/PackageVersion.h"

#include <QRegularExpression>

namespace tfb {
namespace {

// A pin that is broken already is not ours to mend. Nothing records which extras were asked for, so one
// counts when all that it needs is there.
QList<Requirement> requirementsInForce(const PythonDistribution &owner, const Variables &versions,
                                       const Version &python)
{
    static const QRegularExpression forDevelopers("^(bench|ci|dev|doc|lint|test|typing)");
    const auto isMet = [&](const Requirement &requirement) {
        return versionMeets(versions.value(requirement.name), requirement.specifier);
    };
    const QList<Requirement> all =
        filtered(Requirement::parseAll(owner.requirementLines()), [&](const Requirement &one) {
            return one.holdsFor(python, one.extra()) && !one.extra().contains(forDevelopers);
        });
    const QStringList unusedExtras = mapped(filtered(all, std::not_fn(isMet)), &Requirement::extra);
    return filtered(all, [&](const Requirement &one) {
        return isMet(one) && one.name != owner.name
               && (one.extra().isEmpty() || !unusedExtras.contains(one.extra()));
    });
}

} // namespace

QString Pin::text() const
{
    const QString extra = requirement.extra().isEmpty() ? QString() : u'[' + requirement.extra() + u']';
    return Tr::tr("%1 %2 needs %3").arg(owner.name + extra, owner.version, requirement.toString());
}

Neighbours::Neighbours(Distributions present, const Version &python)
    : m_present(std::move(present))
    , m_versions(versionsOf(m_present))
{
    for (const PythonDistribution &owner : std::as_const(m_present)) {
        if (m_versions.value(owner.name) != owner.version)
            continue; // hidden by another
        for (const Requirement &requirement : requirementsInForce(owner, m_versions, python))
            m_pins << Pin{owner, requirement};
    }
}

QList<Pin> Neighbours::pinsBrokenBy(const Variables &incoming, const QStringList &leaving) const
{
    return filtered(m_pins, [&](const Pin &pin) {
        const std::optional<PackageVersion> version =
            PackageVersion::parse(incoming.value(pin.requirement.name));
        return version && !version->meets(pin.requirement.specifier) && !leaving.contains(pin.owner.name)
               && !incoming.contains(pin.owner.name);
    });
}

QStringList Neighbours::usersOf(const QString &name) const
{
    return sortedUnique(mapped(filtered(m_pins, [&](const Pin &pin) { return pin.requirement.name == name; }),
                               [](const Pin &pin) { return pin.owner.name; }));
}

QStringList Neighbours::unneeded(QStringList candidates, const QStringList &leaving) const
{
    const auto isNeeded = [&](const QString &name) {
        return std::ranges::any_of(usersOf(name), [&](const QString &user) {
            return !leaving.contains(user) && !candidates.contains(user);
        });
    };
    // One that has to stay may need others of them.
    while (const std::optional<QString> needed = firstThat(candidates, isNeeded))
        candidates.removeAll(*needed);
    return candidates;
}

} // namespace tfb
