#include "python/Index.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "python/PackageVersion.h"

#include <QRegularExpression>
#include <QUrl>

namespace tfb {
namespace {

/// pip names every file that it sees when it is verbose enough, also those that it cannot use itself.
QList<WheelName> wheelsNamedIn(const QString &output, const QString &package, const Platform &platform)
{
    static const QRegularExpression link(
        R"(^\s*(?:Found link|Skipping link|Link requires).*?/([^/\s]+\.whl)\b)",
        QRegularExpression::MultilineOption);
    QMap<QString, WheelName> wheels;
    for (const QRegularExpressionMatch &match : link.globalMatch(output)) {
        const auto wheel = WheelName::parse(QUrl::fromPercentEncoding(match.captured(1).toUtf8()));
        if (wheel && wheel->name == package && wheel->suits(platform)
            && !match.captured().contains("yanked for"))
            wheels.insert(wheel->fileName, *wheel);
    }
    return wheels.values();
}

/// Why an index could not be asked; empty if it only lacks the package.
QString troubleIn(const QString &output)
{
    static const QRegularExpression trouble(
        R"(Could not fetch URL (?!.*(?:404 |No such file)).*|^(?:\w*Error|ERROR): (?!No matching).*)",
        QRegularExpression::MultilineOption);
    return trouble.match(output).captured().remove(" - skipping").left(300);
}

} // namespace

Index::Index(PackageClients &clients)
    : m_clients(clients)
{
    const UvSources uv = clients.uvSources();
    // pip cannot be told to forget its other indexes, only to take one of them twice.
    const auto only = [](const QString &index) {
        return Variables{{"PIP_INDEX_URL", index}, {"PIP_EXTRA_INDEX_URL", index}};
    };
    Variables last = uv.defaultIndex.isEmpty() ? Variables() : only(uv.defaultIndex);
    if (!uv.findLinks.isEmpty())
        last.insert("PIP_FIND_LINKS", (uv.findLinks + clients.pipSettings().words("find-links")).join(u' '));
    if (uv.hasNoIndex)
        last.insert("PIP_NO_INDEX", "1");
    m_sources = mapped(uv.indexes, only) << last;
}

Command Index::pip(const Variables &source, const QStringList &arguments) const
{
    Command command = m_clients.recentPip(arguments);
    command.env.insert(source);
    return command;
}

Index::Listing Index::find(const QString &package, bool isHasty) const
{
    QStringList arguments{"index", "versions", "-vvvv", package};
    if (isHasty)
        arguments << "--retries=0" << "--timeout=5";
    for (const Variables &source : m_sources) {
        const QString output = run(pip(source, arguments), {.stopRequested = wasInterrupted}).text();
        const QList<WheelName> wheels =
            wheelsNamedIn(output, package, m_clients.workplace().host.cpu.platform());
        if (!wheels.isEmpty())
            return {source, wheels};
        // The next index may have a stranger's package of that name.
        if (const QString trouble = troubleIn(output); !trouble.isEmpty())
            throw Error(Tr::tr("The package index could not be asked for %1: %2").arg(package, trouble));
    }
    return {};
}

QList<WheelName> Index::wheelsOf(const QString &package, bool isHasty) const
{
    return find(package, isHasty).wheels;
}

QString Index::download(const Requirement &requirement, const Version &python, const QString &folder) const
{
    const Listing listing = find(requirement.name, false);
    const QList<WheelName> fitting = filtered(listing.wheels, [&](const WheelName &wheel) {
        return versionMeets(wheel.version, requirement.specifier)
               && (wheel.python().isNull() || wheel.python() == majorMinor(python));
    });
    if (fitting.isEmpty())
        throw Error(Tr::tr("The package index has no wheel of %1 for Python %2.")
                        .arg(requirement.toString(), python.toString()));

    QStringList arguments{"download",
                          "--no-deps",
                          "--no-cache-dir",
                          "--only-binary=:all:",
                          "--dest",
                          folder,
                          "--python-version=" + majorMinor(python).toString()};
    for (const WheelName &wheel : fitting)
        arguments << "--abi=" + wheel.abi << "--platform=" + wheel.platforms.first();
    arguments.removeDuplicates();
    removeFolders({folder});
    makeFolder(folder);
    Command command = pip(listing.source, arguments << requirement.toString());
    command.env.insert("TMPDIR", folder); // the usual one may be in memory
    runShown(command, m_clients.workplace().onOutput);
    return matchingPaths(folder, "*.whl").value(0);
}

} // namespace tfb
