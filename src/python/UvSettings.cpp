#include "python/UvSettings.h"

#include "base/Files.h"
#include "base/Lists.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

namespace tfb {
namespace {

/// The file of certificates that pip trusts, if the user has named one. There should be no second.
QStringList certificateFiles(const PipSettings &pip)
{
    QStringList files{pip.value("cert"),
                      qEnvironmentVariable("REQUESTS_CA_BUNDLE", qEnvironmentVariable("CURL_CA_BUNDLE"))};
    files.removeAll(QString());
    return sortedUnique(files);
}

// pip passes over a folder that is gone, and uv would fail.
QStringList reachableLinks(const PipSettings &pip)
{
    return filtered(pip.words("find-links"), [](const QString &link) {
        return link.startsWith("file:") ? QFile::exists(QUrl(link).toLocalFile())
                                        : link.contains("://") || QFile::exists(link);
    });
}

QString obstacleIn(const PipSettings &pip, bool hasKeyring)
{
    // Listed, so that one which a later pip adds counts as an obstacle.
    static const QStringList passedOn{"cert",        "client-cert",  "constraint",      "extra-index-url",
                                      "find-links",  "index-url",    "no-binary",       "no-index",
                                      "only-binary", "pre",          "proxy",           "retries",
                                      "timeout",     "trusted-host", "keyring-provider"};
    for (const QString &name : pip.names()) {
        if (!passedOn.contains(name))
            return name;
    }

    const QString keyring = pip.value("keyring-provider");
    const bool mayNeedLogin = !(pip.value("index-url") + pip.value("extra-index-url")).isEmpty();
    if (keyring.isEmpty() || keyring == "auto" ? hasKeyring && mayNeedLogin : keyring != "disabled")
        return "keyring-provider";
    // uv takes no options from such a file.
    static const QRegularExpression option(R"(^\s*-(?![cr]\b))", QRegularExpression::MultilineOption);
    if (mapped(pip.words("constraint"), readTextIfAny).join(u'\n').contains(option))
        return "constraint";
    // Between these two, pip goes by the order in which it reads them.
    if (!pip.value("only-binary").isEmpty() && !pip.value("no-binary").isEmpty())
        return "no-binary";
    if (const QStringList files = certificateFiles(pip);
        files.size() > 1 || QFileInfo(files.value(0)).isDir())
        return "cert";
    if (pip.value("timeout").contains(u'.'))
        return "timeout";
    return reachableLinks(pip).join(u' ').contains(u',') ? "find-links" : QString();
}

Variables sourceVariables(const PipSettings &pip, const UvSources &own)
{
    Variables variables;
    if (own.defaultIndex.isEmpty())
        variables.insert("UV_INDEX_URL", pip.value("index-url"));
    const QStringList extra = pip.words("extra-index-url");
    if (extra.isEmpty())
        return variables;
    if (own.indexes.isEmpty() && own.defaultIndex.isEmpty() && !own.hasStrategy) {
        // pip takes the best version of any index.
        variables.insert(
            {{"UV_EXTRA_INDEX_URL", extra.join(u' ')}, {"UV_INDEX_STRATEGY", "unsafe-best-match"}});
        return variables;
    }
    // The first index that has a package supplies it. A variable comes before uv's files, so their indexes
    // are named again in front, and the one where anybody can publish goes last.
    QStringList order =
        own.indexes + QStringList{own.defaultIndex} + extra + QStringList{variables.value("UV_INDEX_URL")};
    order.removeAll(QString());
    std::ranges::stable_sort(order, {},
                             [](const QString &index) { return QUrl(index).host() == "pypi.org"; });
    variables.insert("UV_EXTRA_INDEX_URL", order.join(u' '));
    return variables;
}

} // namespace

UvSources UvSources::read(const QString &emitted, const QString &folder)
{
    static const QRegularExpression option(R"(^--([\w-]+) (\S+)$)", QRegularExpression::MultilineOption);
    static const QRegularExpression strategy(R"(^\s*(index-strategy|UV_INDEX_STRATEGY)\s*=)",
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression restriction(
        R"(^\s*(no-build\s*=\s*true|only-binary|exclude-newer|UV_NO_BUILD=|UV_EXCLUDE_NEWER))",
        QRegularExpression::MultilineOption);
    const QString settings = settingsText(folder);
    UvSources sources{.hasNoIndex = true,
                      .hasStrategy = settings.contains(strategy),
                      .hasRestriction = settings.contains(restriction)};
    for (const QRegularExpressionMatch &match : option.globalMatch(emitted)) {
        const QString address =
            match.captured(2).contains(u':') ? match.captured(2) : absolutePath(match.captured(2));
        if (match.captured(1) == "find-links") {
            sources.findLinks << address;
        } else if (match.captured(1) == "extra-index-url") {
            sources.indexes << address;
        } else {
            sources.hasNoIndex = false;
            sources.defaultIndex = address == "https://pypi.org/simple" ? QString() : address;
        }
    }
    return sources;
}

QString UvSources::settingsText(const QString &folder)
{
    static const QRegularExpression ofSources("^UV_[A-Z_]*(INDEX|FIND_LINKS|NO_BUILD|EXCLUDE_NEWER)");
    QStringList files = QStandardPaths::locateAll(QStandardPaths::GenericConfigLocation, "uv/uv.toml");
    files << "/etc/uv/uv.toml" << qEnvironmentVariable("UV_CONFIG_FILE");
    QStringList texts =
        mapped(files, readTextIfAny)
        + sortedUnique(QProcessEnvironment::systemEnvironment().toStringList().filter(ofSources));
    QDir above(folder);
    do {
        const QString project = readTextIfAny(above.filePath("pyproject.toml"));
        texts << readTextIfAny(above.filePath("uv.toml"))
              << (project.contains("[tool.uv") ? project : QString());
    } while (above.cdUp());
    return texts.join(u'\n').trimmed();
}

UvSettings UvSettings::from(const PipSettings &pip, const UvSources &own, bool hasKeyring)
{
    UvSettings settings{.variables = sourceVariables(pip, own),
                        .obstacle = obstacleIn(pip, hasKeyring && !own.needsUv())};
    settings.variables.insert({{"UV_HTTP_TIMEOUT", pip.value("timeout")},
                               {"UV_HTTP_RETRIES", pip.value("retries")},
                               {"UV_PRERELEASE", pip.isOn("pre") ? "allow" : ""},
                               // The system's certificates, under the old name and the new.
                               {"UV_NATIVE_TLS", "1"},
                               {"UV_SYSTEM_CERTS", "1"},
                               {"SSL_CERT_FILE", certificateFiles(pip).value(0)},
                               {"SSL_CLIENT_CERT", pip.value("client-cert")},
                               {"HTTP_PROXY", pip.value("proxy")},
                               {"HTTPS_PROXY", pip.value("proxy")}});
    settings.variables.removeIf([](const Variables::iterator &variable) {
        return variable.value().isEmpty()
               || (variable.key().startsWith("UV_") && qEnvironmentVariableIsSet(qPrintable(variable.key())));
    });
    // Of a list, both tools' items hold.
    const auto extend = [&](const char *name, const QStringList &items, QChar separator) {
        if (!items.isEmpty())
            settings.variables.insert(
                name,
                (qEnvironmentVariable(name).split(separator, Qt::SkipEmptyParts) + items).join(separator));
    };
    extend("UV_CONSTRAINT", pip.words("constraint"), u' ');
    extend("UV_INSECURE_HOST", pip.words("trusted-host"), u' ');
    extend("UV_FIND_LINKS", reachableLinks(pip), u',');

    if (pip.isOn("no-index"))
        settings.options << "--no-index";
    for (const QString &kind : QStringList{"only-binary", "no-binary"}) {
        for (const QString &package : pip.value(kind).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
            settings.options << "--" + kind + u'=' + package;
    }
    return settings;
}

} // namespace tfb
