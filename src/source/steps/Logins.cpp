#include "source/steps/Logins.h"

#include "base/Files.h"
#include "source/NeededLogins.h"

#include <QJsonDocument>
#include <QUrl>

namespace tfb {
namespace {

QString addHelper(Planner &planner, Step &step, const Login &login, const QString &name)
{
    step.logins << login;
    return planner.file(
        step.place, name,
        readText(":/scripts/credential-helper.sh").replace("ANSWER_VARIABLE", login.answerVariable()));
}

} // namespace

void addGitLogin(Planner &planner, Step &step, const QString &repository)
{
    const auto login = findLogin(planner.situation.logins, Service::Git, hostOf(repository));
    if (!login || !repository.startsWith("http"))
        return;
    // For this host alone, so that a redirect gets nothing. The empty value keeps the user's own helpers
    // from storing the token.
    const QString key = "credential." + QUrl(repository).scheme() + "://" + login->host + ".helper";
    const QString helper = addHelper(planner, step, *login, "git-login");
    step.env.insert({{"GIT_CONFIG_COUNT", "2"},
                     {"GIT_CONFIG_KEY_0", key},
                     {"GIT_CONFIG_VALUE_0", ""},
                     {"GIT_CONFIG_KEY_1", key},
                     {"GIT_CONFIG_VALUE_1", u'!' + shellQuoted(helper)}});
}

void addRegistryLogin(Planner &planner, Step &step, const QString &image)
{
    const auto login = findLogin(planner.situation.logins, Service::Registry, registryOf(image));
    if (!login)
        return;
    const QString server = login->host == "docker.io" ? "https://index.docker.io/v1/" : login->host;
    const QJsonObject settings{{"credHelpers", QJsonObject{{server, "tfbuilder"}}}};
    planner.file(Place::Host, "registry/config.json", QString::fromUtf8(QJsonDocument(settings).toJson()));
    const QString helper = addHelper(planner, step, *login, "registry/docker-credential-tfbuilder");
    step.argv = planner.script(Place::Host, "with-registry-login.sh", {folderOf(helper)}) + step.argv;
}

QStringList addCacheLogins(Planner &planner, Step &step)
{
    const QString option = hasTrait(planner.resolved.bazel.version, trait::bazelCredentialHelperIsStable)
                               ? "--credential_helper="
                               : "--experimental_credential_helper=";
    QStringList flags;
    for (const Login &login : cacheLogins(planner.config, planner.situation.logins)) {
        const QString helper =
            addHelper(planner, step, login, "cache-login-" + QString::number(flags.size()));
        flags << option + QUrl("https://" + login.host).host() + u'=' + helper;
    }
    return flags;
}

} // namespace tfb
