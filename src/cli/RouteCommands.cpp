#include "cli/Commands.h"

#include "app/Get.h"
#include "base/Interruption.h"
#include "cli/InstallAnswer.h"

#include <QJsonDocument>

namespace tfb::cli {
namespace {

Wish wishOf(const Invocation &call)
{
    return {.release = call.value("tensorflow"),
            .project =
                call.has("requirements") ? ProjectNeeds::read(call.value("requirements")) : ProjectNeeds()};
}

QString textOf(const Advice &advice)
{
    QStringList lines = QStringList{advice.verdict} + advice.reasons + QStringList{QString()};
    int number = 0;
    for (const Route &route : advice.routes)
        lines << QString("%1. %2").arg(++number).arg(route.summary());
    if (const Route best = advice.routes.value(0); !advice.routes.isEmpty() && best.isQuick())
        lines << QString()
              << Tr::tr("“get ENV” follows the first, with Python %1.").arg(best.python.toString());
    else if (mapped(advice.routes, &Route::method).contains(nameOf(Method::Source)))
        lines << QString() << Tr::tr("The best build:")
              << QString::fromUtf8(QJsonDocument(advice.config.json()).toJson());
    return lines.join(u'\n').trimmed();
}

ExitCode showAdvice(const Invocation &call)
{
    Wish wish = wishOf(call);
    InstallRequest request{.target = call.has("machine") ? std::optional(call.machine()) : std::nullopt};
    if (call.has("install")) {
        request.environment = requireEnvironment(call.value("install"));
        wish.python = request.environment.python;
    }
    const Workplace workplace = call.workplace();
    const Machine machine = request.target.value_or(workplace.host);
    call.app.officialReleases.refreshIfStale(workplace);
    const Advice advice = advise(call.app, machine, wish);
    QJsonObject answer = toJson(advice).toObject();
    answer.insert("config", advice.config.json());
    if (!call.has("install")) {
        call.answer(answer, textOf(advice));
        return Fine;
    }

    if (!advice.offer)
        throw Error((QStringList{advice.verdict} + advice.reasons).join(u' '));
    wish.release = advice.offer->version.toString();
    catchInterruptions();
    return answerWithInstall(
        call, follow(call.app, advise(call.app, machine, wish).routes.value(0), request, workplace).install,
        answer);
}

ExitCode getTensorFlow(const Invocation &call)
{
    const GetRequest request{
        .environment = {call.operand(0)}, .wish = wishOf(call), .options = installRequestOf(call)};
    const Workplace workplace = call.workplace();
    catchInterruptions();
    const GetReport report = get(call.app, request, workplace);
    if (request.options.isDryRun && report.route)
        workplace.say(report.route->summary());
    return answerWithInstall(call, report.install,
                             {{"route", toJson(report.route)}, {"routes", toJson(report.remaining)}});
}

} // namespace

QList<CliCommand> routeCommands()
{
    const QList<QCommandLineOption> wish{
        {"tensorflow", Tr::tr("The release that you need; otherwise the newest."), "VERSION"},
        {"requirements", Tr::tr("Choose the release and Python by this requirements.txt or pyproject.toml."),
         "FILE"}};
    return {
        {"get", "ENV",
         Tr::tr("Get a verified TensorFlow by the quickest route, into a new or existing environment."),
         wish + installOptions(), "~/venvs/tf --requirements requirements.txt", getTensorFlow},
        {"advise",
         {},
         Tr::tr("Weigh the routes to a TensorFlow that works on this machine."),
         wish
             + QList<QCommandLineOption>{machineOption(),
                                         {"install",
                                          Tr::tr(
                                              "Install the official wheel that fits into this environment."),
                                          "ENV"}},
         "--tensorflow 2.16",
         showAdvice},
    };
}

} // namespace tfb::cli
