#include "cli/Commands.h"

#include "base/Interruption.h"
#include "cli/InstallAnswer.h"
#include "cli/Text.h"

namespace tfb::cli {
namespace {

ExitCode answerWith(const Invocation &call, const QList<Environment> &environments)
{
    const auto row = [](const Environment &environment) {
        return QStringList{environment.path, nameOf(environment.kind),
                           "Python " + environment.python.toString(),
                           environment.tensorflow ? "TensorFlow " + *environment.tensorflow : QString(),
                           environment.isOverwritten ? Tr::tr("overwritten by another install") : QString()};
    };
    return call.answer({{"environments", toJson(environments)}}, tableText(mapped(environments, row)),
                       call.app.environments.problems());
}

ExitCode createEnvironment(const Invocation &call)
{
    const Version python = versionIn(call.value("python"));
    if (call.has("python") && python.isNull())
        throw InputError(
            Tr::tr("“%1” must be %2.").arg("--python", Tr::tr("a version such as \"%1\"").arg("3.11")));
    catchInterruptions();
    return answerWith(
        call, {call.app.environments.create({call.operand(0), call.has("conda"), python}, call.workplace())});
}

ExitCode installWheel(const Invocation &call)
{
    const Environment environment = requireEnvironment(call.operand(1));
    InstallRequest request = installRequestOf(call);
    request.wheel = call.app.findWheel(call.operand(0));
    request.environment = environment;
    request.withDependencies = !call.has("no-deps");
    const Workplace workplace = call.workplace();
    catchInterruptions();
    return answerWithInstall(call, call.app.install(request, workplace));
}

ExitCode undo(const Invocation &call)
{
    const Environment environment = App::undoInstall(requireEnvironment(call.operand(0)));
    return call.answer({{"environment", toJson(environment)}},
                       Tr::tr("The environment is as it was before the install."), {});
}

ExitCode verifyEnvironment(const Invocation &call)
{
    const Verification verification = App::verify(requireEnvironment(call.operand(0)), call.workplace());
    return call.answer(toJson(verification).toObject(), verification.summary, verification.findings);
}

} // namespace

QList<CliCommand> environmentCommands()
{
    return {
        {"envs",
         {},
         Tr::tr("List the Python environments."),
         {},
         {},
         [](const Invocation &call) { return answerWith(call, call.app.environments.list()); }},
        {"envs add",
         "ENV",
         Tr::tr("Remember an environment outside the usual places."),
         {},
         "~/work/.venv",
         [](const Invocation &call) {
             return answerWith(call, {call.app.environments.add(call.operand(0))});
         }},
        {"envs create",
         "ENV",
         Tr::tr("Make a virtual environment, or a conda one."),
         {{"python", Tr::tr("The version of Python."), "VERSION"},
          {"conda", Tr::tr("Make a conda environment.")}},
         "~/venvs/tf --python 3.11",
         createEnvironment},
        {"install", "WHEEL ENV", Tr::tr("Try a wheel on the GPU, and install it if it works."),
         QList<QCommandLineOption>{{"no-deps", Tr::tr("Install nothing but the wheel.")}} + installOptions(),
         "3fa9 ~/venvs/tf", installWheel},
        {"undo", "ENV", Tr::tr("Take back the last install."), {}, "~/venvs/tf", undo},
        {"verify",
         "ENV",
         Tr::tr("Try an environment’s TensorFlow on the GPU."),
         {},
         "~/venvs/tf",
         verifyEnvironment},
    };
}

} // namespace tfb::cli
