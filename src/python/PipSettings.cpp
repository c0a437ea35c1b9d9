#include "python/PipSettings.h"

#include "base/Files.h"
#include "base/Lists.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tfb {
namespace {

/// Each overrules those before it.
QStringList settingsFiles(const QString &environment)
{
    const QString named = qEnvironmentVariable("PIP_CONFIG_FILE");
    if (named == "/dev/null")
        return {};
    QStringList files = mapped(qEnvironmentVariable("XDG_CONFIG_DIRS", "/etc/xdg").split(u':'),
                               [](const QString &folder) -> QString { return folder + "/pip/pip.conf"; });
    files << "/etc/pip.conf";
    if (!QFile::exists(named))
        files << QDir::homePath() + "/.pip/pip.conf"
              << QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/pip/pip.conf";
    if (!environment.isEmpty())
        files << environment + "/pip.conf";
    return files << named;
}

QString settingNamed(const QString &spelling)
{
    static const Variables aliases{{"default-timeout", "timeout"}, {"pypi-url", "index-url"}};
    const QString name = spelling.toLower().replace(u'_', u'-');
    return aliases.value(name, name);
}

// pip passes over them, so they overrule nothing.
Variables withoutEmpty(Variables settings)
{
    settings.removeIf([](const Variables::iterator &setting) { return setting.value().isEmpty(); });
    return settings;
}

// Not QSettings, which knows no indented continuation lines.
Variables storedSettings(const QString &environment)
{
    static const QRegularExpression entry(R"(\A(\s*)(?:\[(\w+)\]|([\w-]+)\s*[=:](.*))?)");
    QMap<QString, Variables> sections;
    for (const QString &file : settingsFiles(environment)) {
        QString section;
        QString name;
        qsizetype indentation = 0;
        for (const QString &line : readTextIfAny(file).split(u'\n')) {
            const auto match = entry.match(line);
            if (line.trimmed().isEmpty() || line.trimmed().startsWith(u'#')
                || line.trimmed().startsWith(u';'))
                continue;
            if (!name.isEmpty() && match.capturedLength(1) > indentation) {
                sections[section][name] = (sections[section][name] + u' ' + line).simplified();
                continue;
            }
            section = match.hasCaptured(2) ? match.captured(2) : section;
            name = settingNamed(match.captured(3));
            indentation = match.capturedLength(1);
            if (!name.isEmpty())
                sections[section].insert(name, match.captured(4).simplified());
        }
    }
    Variables settings = withoutEmpty(sections.value("global"));
    settings.insert(withoutEmpty(sections.value("install")));
    return settings;
}

QString anchored(const QString &place)
{
    return place.contains(u':') ? place : absolutePath(place);
}

} // namespace

PipSettings::PipSettings(const QString &environment)
    : m_values(storedSettings(environment))
{
    const QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString &name : variables.keys()) {
        if (const QString value = variables.value(name).simplified();
            name.startsWith("PIP_") && !value.isEmpty())
            m_values.insert(settingNamed(name.mid(4)), value);
    }
    for (auto setting = m_values.begin(); setting != m_values.end(); ++setting) {
        if (QStringList{"find-links", "constraint", "extra-index-url"}.contains(setting.key()))
            *setting = mapped(setting->split(u' '), anchored).join(u' ');
        else if (QStringList{"cert", "client-cert", "index-url"}.contains(setting.key()))
            *setting = anchored(*setting);
    }
}

bool PipSettings::isOn(const QString &name) const
{
    return QStringList{"1", "true", "yes", "on", "y", "t"}.contains(value(name), Qt::CaseInsensitive);
}

QStringList PipSettings::names() const
{
    static const QRegularExpression ofNoConsequence(
        R"(\A((no-)?(cache-dir|color|compile|input|user|python-version-warning|warn-\S+)|break-system-packages)"
        R"(|config-file|disable-pip-version-check|exists-action|format|log|prefix|progress-bar|quiet)"
        R"(|require-v(irtual)?env|root|root-user-action|target|verbose)\z)");
    return filtered(m_values.keys(), [](const QString &name) { return !name.contains(ofNoConsequence); });
}

Variables PipSettings::variables() const
{
    Variables variables;
    for (const QString &name : names())
        variables.insert("PIP_" + name.toUpper().replace(u'-', u'_'), value(name));
    return variables;
}

} // namespace tfb
