#include "support/Test.h"

namespace tfb::test {

Answer Answer::of(const Outcome &outcome)
{
    return {outcome.ending == Outcome::Exited ? outcome.exitCode : -1, QString::fromUtf8(outcome.output),
            QString::fromUtf8(outcome.errors)};
}

Sandbox::Sandbox(QString home)
    : m_home(std::move(home))
{
}

Sandbox::~Sandbox()
{
    const BuildStore builds(installation().folders);
    for (const QString &id : builds.ids()) {
        if (builds.isAlive(id))
            cli({"cancel", id});
    }
    // Bazel leaves folders read-only.
    shell("chmod -R u+rwX .");
}

QString Sandbox::path(const QString &name) const
{
    return QDir::cleanPath(QFileInfo(m_folder.path()).canonicalFilePath() + u'/' + name);
}

QString Sandbox::write(const QString &name, const QString &text) const
{
    writeFile(path(name), text.toUtf8());
    if (text.startsWith("#!"))
        QFile::setPermissions(path(name), QFile::permissions(path(name)) | QFile::ExeOwner);
    return path(name);
}

void Sandbox::link(const QString &name, const QString &target) const
{
    makeFolder(folderOf(path(name)));
    QFile::link(target, path(name));
}

QString Sandbox::writeConfig(const QJsonObject &config) const
{
    return write("config.json", QString::fromUtf8(QJsonDocument(config).toJson()));
}

Installation Sandbox::installation() const
{
    return {Folders::under(path(m_home)), Installation::standard().program};
}

Variables Sandbox::environment() const
{
    return {{"TFBUILDER_HOME", path(m_home)}};
}

Answer Sandbox::cli(const QStringList &arguments, const Variables &more, const QString &input) const
{
    Variables env = environment();
    env.insert(more);
    return Answer::of(run({.argv = QStringList{installation().program} + arguments,
                           .env = env,
                           .cwd = path(),
                           .input = input.toUtf8()}));
}

Outcome Sandbox::shell(const QString &command) const
{
    return run({.argv = {"sh", "-ec", command}, .env = environment(), .cwd = path()});
}

QJsonObject objectOf(QString json)
{
    QJsonParseError problem{};
    const QJsonDocument document = QJsonDocument::fromJson(json.replace(u'\'', u'"').toUtf8(), &problem);
    if (problem.error != QJsonParseError::NoError)
        qFatal("Not JSON: %s", qPrintable(json));
    return document.object();
}

Config configOf(const QString &json)
{
    return Config::parse(objectOf(json));
}

QStringList kindsOf(const Findings &findings)
{
    return mapped(findings, &Finding::kind);
}

QString errorOf(const std::function<void()> &function)
{
    try {
        function();
    } catch (const Error &error) {
        return error.message().text();
    }
    return {};
}

} // namespace tfb::test
