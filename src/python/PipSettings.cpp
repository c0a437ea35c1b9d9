#include "python/PipSettings.h"

#include "base/Files.h"
#include "base/Lists.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tfb {
namespace {

/// Each overrules those before it.
QStringList settingsFiles(const Environment &environment)
{
    const QString named = qEnvironmentVariable("PIP_CONFIG_FILE");
    if (named == "/dev/null")
        return {};
    QStringList files{"/etc/xdg/pip/pip.conf", "/etc/pip.conf"};
    if (!QFile::exists(named))
        files << QDir::homePath() + "/.pip/pip.conf"
              << QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/pip/pip.conf";
    return files << environment.path + "/pip.conf" << named;
}

// Not QSettings, which knows no indented continuation lines.
Variables pipSettings(const Environment &environment)
{
    static const QRegularExpression comment(R"(^\s*[#;].*\n?)", QRegularExpression::MultilineOption);
    static const QRegularExpression entry(
        R"(^\[(\w+)\]|^[ \t]*([\w-]+)[ \t]*[=:](.*(?:\n[ \t]+(?![\w-]+[ \t]*=).*)*))",
        QRegularExpression::MultilineOption);
    QMap<QString, Variables> sections;
    for (const QString &file : settingsFiles(environment)) {
        const QString text = readTextIfAny(file).remove(comment);
        QString section;
        for (const QRegularExpressionMatch &match : entry.globalMatch(text)) {
            if (match.hasCaptured(1))
                section = match.captured(1);
            else
                sections[section].insert(match.captured(2).toLower().replace(u'_', u'-'),
                                         match.captured(3).simplified());
        }
    }
    Variables settings = sections.value("global");
    settings.insert(sections.value("install"));
    return settings;
}

bool isReachable(const QString &link)
{
    return link.contains("://") || QFile::exists(link);
}

} // namespace

Variables pipSettingsForUv(const Environment &environment)
{
    const Variables stored = pipSettings(environment);
    const auto setting = [&](const QString &name) {
        return qEnvironmentVariable(qPrintable("PIP_" + name.toUpper().replace(u'-', u'_')),
                                    stored.value(name))
            .simplified();
    };
    const bool hasNoIndex =
        QStringList{"1", "true", "yes", "on"}.contains(setting("no-index"), Qt::CaseInsensitive);
    Variables variables{
        {"UV_INDEX_URL", setting("index-url")},
        {"UV_EXTRA_INDEX_URL", setting("extra-index-url")},
        // pip takes the best version of any index, and the user's set-up counts on that.
        {"UV_INDEX_STRATEGY", "unsafe-best-match"},
        // pip passes over a folder that is gone, and uv would fail.
        {"UV_FIND_LINKS", filtered(setting("find-links").split(u' '), isReachable).join(u',')},
        {"UV_OFFLINE", hasNoIndex ? "1" : ""},
        {"UV_CONSTRAINT", setting("constraint")},
        {"UV_INSECURE_HOST", setting("trusted-host")},
        // The system's certificates, under the old name and the new.
        {"UV_NATIVE_TLS", "1"},
        {"UV_SYSTEM_CERTS", "1"},
        {"SSL_CERT_FILE", setting("cert")},
        {"SSL_CLIENT_CERT", setting("client-cert")},
        {"HTTP_PROXY", setting("proxy")},
        {"HTTPS_PROXY", setting("proxy")}};
    variables.removeIf([](const Variables::iterator &variable) {
        return variable.value().isEmpty()
               || (variable.key().startsWith("UV_") && qEnvironmentVariableIsSet(qPrintable(variable.key())));
    });
    return variables;
}

} // namespace tfb
