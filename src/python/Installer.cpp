#include "python/Installer.h"

#include "base/Files.h"
#include "knowledge/Traits.h"
#include "python/PackageVersion.h"
#include "wheels/Inspect.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <future>

namespace tfb {

Distributions distributionsSeenBy(const Environment &environment, bool withUsersOwn)
{
    Command command = isolated(
        {.argv = {environment.interpreter(), "-c", "import sys; print('\\n'.join(sys.path))"}, .cwd = "/"});
    if (withUsersOwn)
        command.env.remove("PYTHONNOUSERSITE");
    const QStringList own = environment.packageFolders();
    const QStringList others =
        filtered(QString::fromUtf8(run(command).output).split(u'\n', Qt::SkipEmptyParts),
                 [&](const QString &folder) { return !own.contains(QFileInfo(folder).canonicalFilePath()); });
    return distributionsIn(own + others);
}

Installer::Installer(const Environment &environment, const Transaction &transaction,
                     const Workplace &workplace, Distributions present, bool needsIndex)
    : m_environment(environment)
    , m_transaction(transaction)
    , m_present(std::move(present))
    , m_clients(workplace, environment)
    , m_onOutput(workplace.onOutput)
{
    const bool hasKeyring =
        versionsOf(m_present).contains("keyring") || !QStandardPaths::findExecutable("keyring").isEmpty();
    const UvSources own = needsIndex ? m_clients.uvSources() : UvSources();
    const UvSettings settings = UvSettings::from(m_clients.pipSettings(), own, hasKeyring);
    if (!hasTrait(environment.python, trait::pythonSuitsUv)) {
        if (own.needsUv())
            workplace.say(
                Tr::tr("uv does not work with this Python, so only pip’s settings hold, and not uv’s."));
    } else if (settings.obstacle.isEmpty()) {
        if (needsIndex ? m_clients.getUv() : m_clients.hasUv())
            m_uvSettings = settings;
    } else if (own.needsUv()) {
        throw Error(Tr::tr("uv cannot follow pip’s setting “%1”, and pip cannot follow uv’s settings. Turn "
                           "one of the two off for this install.")
                        .arg(settings.obstacle));
    } else {
        workplace.say(
            Tr::tr("uv cannot follow pip’s setting “%1”, so the slower pip is used.").arg(settings.obstacle));
    }
}

Command Installer::uv(const QStringList &arguments) const
{
    const UvSettings settings = m_uvSettings.value_or(UvSettings());
    Command command = m_clients.uv(arguments + settings.options);
    command.env.insert(settings.variables);
    return command;
}

QStringList Installer::argumentsFor(const Wanted &wanted) const
{
    if (!wanted.withDependencies)
        return {wanted.wheel, "--no-deps"};
    // Named in a file, because uv's option would take the place of the user's own constraints.
    const QString file = m_transaction.scratch() + "/requirements.txt";
    writeFile(m_transaction.scratch() + "/constraints.txt", wanted.constraints.join(u'\n').toUtf8());
    writeFile(file, "-c constraints.txt\n");
    return QStringList{wanted.wheel, "-r", file} + wanted.requirements;
}

// uv sees neither inherited packages nor all kinds of old ones, and would leave its lock file in the
// environment. So it is shown a folder that holds only what it needs to know of each.
QString Installer::folderOfPresent(const QString &except) const
{
    const QString folder = m_transaction.scratch() + "/present";
    if (QFile::exists(folder))
        return folder;
    makeFolder(folder);
    QSet<QString> seen{except};
    for (const PythonDistribution &one : m_present) {
        if (seen.contains(one.name) || !PackageVersion::parse(one.version))
            continue;
        seen << one.name;
        QString text = "Metadata-Version: 2.1\nName: " + one.name + "\nVersion: " + one.version + u'\n';
        for (const QString &line : one.requirementLines())
            text += "Requires-Dist: " + line + u'\n';
        const QString metadata =
            folder + u'/' + QString(one.name).replace(u'-', u'_') + u'-' + one.version + ".dist-info";
        // Not writeFile(), which waits for the disk.
        makeFolder(metadata);
        if (QFile file(metadata + "/METADATA"); file.open(QIODevice::WriteOnly))
            writeAll(file, text.toUtf8());
    }
    return folder;
}

Variables Installer::resolveWithUv(const Wanted &wanted) const
{
    QStringList arguments{"pip", "install", "--dry-run", "--target", folderOfPresent(wanted.name)};
    if (!wanted.publishedBefore.isEmpty())
        arguments << "--exclude-newer=" + wanted.publishedBefore;
    // For an old Python, their newest versions come only as source, which takes an hour or fails.
    if (m_clients.pipSettings().value("no-binary").isEmpty())
        arguments << "--only-binary=grpcio,h5py,ml-dtypes,numpy,optree,scipy";
    const QString output = QString::fromUtf8(runShown(uv(arguments + argumentsFor(wanted)), m_onOutput));

    static const QRegularExpression addition(R"(^ \+ ([\w.-]+)(?:==(\S+)$|.*? (?:@|\(from) ([^\s)]+)))",
                                             QRegularExpression::MultilineOption);
    Variables versions;
    for (const QRegularExpressionMatch &match : addition.globalMatch(output))
        versions.insert(normalisedName(match.captured(1)), match.captured(2) + match.captured(3));
    if (!versions.contains(wanted.name))
        throw InstallerError(
            {{.kind = "unknown", .message = Tr::tr("uv did not say what it would install.")}});
    return versions;
}

void Installer::stageWithPip(const Wanted &wanted) const
{
    const auto install = [this](const QStringList &arguments) {
        const QString prefix = m_transaction.stage();
        Command command =
            m_clients.ownPip(prefix, QStringList{"install", "--no-compile", "--prefix", prefix} + arguments);
        // As variables, which a pip that is too old for them passes over.
        command.env.insert("PIP_NO_WARN_SCRIPT_LOCATION", "0");
        if (m_clients.pipSettings().value("no-binary").isEmpty())
            command.env.insert("PIP_PREFER_BINARY", "1");
        runShown(command, m_onOutput);
    };
    m_transaction.clearStage();
    if (wanted.withDependencies)
        install(argumentsFor(wanted));
    // pip passes over a wheel of the version that is installed.
    if (!versionsOf(staged()).contains(wanted.name))
        install({wanted.wheel, "--ignore-installed", "--no-deps"});
}

Variables Installer::resolve(const Wanted &wanted) const
{
    if (m_uvSettings)
        return resolveWithUv(wanted);
    stageWithPip(wanted);
    return versionsOf(staged());
}

// TensorFlow unpacks to 2 GB, and is seldom installed twice. So it goes through a cache that is thrown away,
// from which it can be linked instead of copied, while its dependencies come from the lasting one.
void Installer::stage(const Wanted &wanted, const Variables &versions) const
{
    if (!m_uvSettings)
        return;
    QStringList others;
    for (auto other = versions.cbegin(); other != versions.cend(); ++other) {
        if (other.key() != wanted.name)
            others << other.key() + (other.value().contains("://") ? " @ " : "==") + other.value();
    }
    const QString prefix = m_transaction.stage();
    const QString scratch = m_transaction.scratch();
    const QString beside = scratch + "/dependencies";
    m_transaction.clearStage();
    removeFolders({beside, scratch + "/displaced"});
    makeFolder(beside + "/lib");
    if (QFileInfo(prefix + "/lib64").isSymLink())
        makeLink(beside + "/lib64", "lib");

    const QStringList install{"pip", "install", "--no-deps", "--prefix"};
    QByteArray ownOutput;
    std::future<QByteArray> own = std::async(std::launch::async, [&] {
        return runShown(uv(install
                           + QStringList{prefix, "--cache-dir", scratch + "/cache", "--link-mode=hardlink",
                                         wanted.wheel}),
                        [&](const QByteArray &bytes) { ownOutput += bytes; });
    });
    if (!others.isEmpty())
        runShown(uv(install + QStringList{beside} + others), m_onOutput);
    own.wait();
    m_onOutput(ownOutput);
    own.get();

    for (const Move &move : planMoves(prefix, {}, beside, scratch + "/displaced"))
        move.carryOut();
    QFile::remove(prefix + "/.lock");
}

Distributions Installer::staged() const
{
    return distributionsIn(m_transaction.stagedPackageFolders());
}

void Installer::unpack(const QStringList &requirements, const QString &folder) const
{
    runShown(m_uvSettings
                 ? uv(QStringList{"pip", "install", "--target", folder} + requirements)
                 : m_clients.ownPip(folder, QStringList{"install", "--no-compile", "--target", folder}
                                                + requirements),
             m_onOutput);
}

QString Installer::dayAfterRelease(const QString &requirement) const
{
    if (!m_uvSettings)
        return {};
    static const QRegularExpression uploaded(R"(upload-time = "?(\d{4}-\d\d-\d\d))");
    Command command = uv({"pip", "compile", "-", "--no-deps", "--format=pylock.toml"});
    command.input = requirement.toUtf8();
    const QDate day = QDate::fromString(
        uploaded.match(m_clients.compile(command, "pylock.toml").text()).captured(1), Qt::ISODate);
    return day.addDays(1).toString(Qt::ISODate);
}

} // namespace tfb
