#include "source/Export.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "knowledge/BuildVariables.h"
#include "secrets/Credentials.h"
#include "source/ExportScript.h"

namespace tfb {
namespace {

/// The user's own files, which the container must see where the configuration says that they are.
QStringList inputsOf(const Config &config)
{
    QStringList paths = config.texts(key::tensorflowPatches) + config.texts(key::files);
    if (config.has(key::tensorflowPath))
        paths << config.text(key::tensorflowPath);
    return paths;
}

QString baseOf(const Image &image)
{
    // The last base is the one that needs no tag of NVIDIA's, which may be gone.
    return image.generated ? image.bases.last() : image.name;
}

// The script is only written here and runs in the container, where a failed compile keeps its cache.
QString dockerfile(const Plan &plan, const Resolved &resolved, const QString &script)
{
    const QString toolchain = plan.files.value("image/Dockerfile").section(u'\n', 1);
    const QStringList scriptLines = mapped(script.trimmed().split(u'\n'), shellQuoted);
    return "ARG BASE=" + baseOf(resolved.image) + u'\n'
           + (toolchain.isEmpty() ? "FROM $BASE\nUSER root\n" : toolchain) + "RUN printf '%s\\n' \\\n    "
           + scriptLines.join(" \\\n    ") + " > /build.sh\n" + "ENV WORK=" + Docker::workFolder()
           + " OUT=/dist\n" + R"(ENTRYPOINT ["sh", "/build.sh"])" + u'\n';
}

/// A YAML string that Compose will not expand.
QString yamlText(QString text)
{
    return compactJson(text.replace(u'$', "$$"));
}

QString composeFile(const Config &config, const Resolved &resolved)
{
    const QString memory = QString::number(resolved.memoryMiB) + u'm';
    QStringList lines{
        "# Beside the exported Dockerfile: mkdir -p dist && docker compose run --rm --build build",
        "services:", "  build:", "    build:", "      context: ."};
    if (config.has(key::dockerNetwork)) {
        const QString network = yamlText(config.text(key::dockerNetwork));
        lines << "      network: " + network << "    network_mode: " + network;
    }
    if (config.has(key::dockerShmSize))
        lines << "    shm_size: " + yamlText(config.text(key::dockerShmSize));
    lines << "    init: true" << "    mem_limit: " + memory << "    memswap_limit: " + memory
          << "    cpu_shares: 128"
          << "    environment: [" + (proxyVariables() + config.privateEnvironment().keys()).join(", ") + u']'
          << "    volumes:"
          << "      - work:" + Docker::workFolder() << "      - ./dist:/dist";
    for (const QString &path : inputsOf(config))
        lines << QString("      - {type: bind, source: %1, target: %1, read_only: true}").arg(yamlText(path));
    return (lines << "volumes:" << "  work:").join(u'\n') + u'\n';
}

QString dockerScript(const Config &config, const Container &container, const QString &dockerfile)
{
    QStringList build{"docker", "build", "--force-rm", "--tag=tensorflow-build:" + shortHash({dockerfile})};
    QStringList run =
        QStringList{"docker", "run", "--rm", "--volume=tensorflow-build-work:" + Docker::workFolder()}
        + container.options;
    if (config.has(key::dockerNetwork))
        build << "--network=" + config.text(key::dockerNetwork);
    for (const QString &name : proxyVariables()) {
        build << "--build-arg=" + name;
        run << "--env=" + name;
    }
    const QStringList inherited = config.privateEnvironment().keys();
    for (const QString &name : inherited)
        run << "--env=" + name;
    // The fields are CSV. Unlike --volume, this lets a path hold a colon.
    for (QString path : inputsOf(config))
        run << QString(R"(--mount=type=bind,readonly,"source=%1","target=%1")")
                   .arg(path.replace("\"", "\"\""));
    // No line of the Dockerfile can be this one word: each is an instruction, or indented.
    return QStringList{
        "#!/bin/sh",
        "# Builds “" + config.name() + "” in Docker without TF Builder. The results land in OUT.",
        "set -eu",
        R"(mkdir -p "${OUT:=dist}")",
        shellLine(build) + " - <<'END_OF_DOCKERFILE'",
        dockerfile + "END_OF_DOCKERFILE",
        shellLine(run) + R"( --volume="$(cd "$OUT" && pwd -P):/dist" )" + build.at(3).section(u'=', 1),
        QString()}
        .join(u'\n');
}

/// Turns --action_env=NAME=value into --action_env=NAME and a variable, whose value then stays out of the
/// export.
Config withArgumentsValuesAsVariables(const Config &config)
{
    static const QRegularExpression assignment(R"(\A(--\w+_env)=([A-Za-z_]\w*)=(.*)\z)",
                                               QRegularExpression::DotMatchesEverythingOption);
    QStringList arguments;
    Variables variables = config.environment();
    const QStringList typed = config.texts(key::bazelArgs);
    for (QString argument : typed) {
        if (!arguments.isEmpty() && arguments.last().startsWith("--") && arguments.last().endsWith("_env"))
            argument.prepend(arguments.takeLast() + u'=');
        const QRegularExpressionMatch match = assignment.match(argument);
        if (match.hasMatch() && !isBuildVariable(match.captured(2))) {
            variables.insert(match.captured(2), match.captured(3));
            argument = match.captured(1) + u'=' + match.captured(2);
        }
        arguments << argument;
    }
    return config.with(Settings{{key::bazelArgs, toJson(arguments)}, {key::environment, toJson(variables)}});
}

} // namespace

QString usualFileName(ExportForm form)
{
    return QStringList{"build.sh", "Dockerfile", "compose.yaml"}.at(static_cast<int>(form));
}

Config configForExport(const Config &config, ExportForm form)
{
    if (form == ExportForm::Script)
        return config;
    Settings changes{{key::backend, nameOf(Backend::Docker)}};
    // Unless it was for Docker already, these name programs that the image will not have.
    if (config.backend() != Backend::Docker && !config.has(key::dockerImage)
        && !config.has(key::dockerBaseImage)) {
        for (const Key &key : QList<Key>{key::pythonPath, key::cudaPath, key::cudaCudnnPath,
                                         key::compilerPath, key::bazelPath})
            changes.insert(key, QJsonValue());
    }
    return config.with(changes);
}

QString exportText(Situation situation, ExportForm form)
{
    situation.folders = exportFolders();
    situation.logins.clear();
    situation.config = withArgumentsValuesAsVariables(situation.config);
    situation.exported = true;
    const Resolved resolved = resolve(situation);
    const Plan plan = makePlan(situation, resolved);
    const QString script =
        buildScript(plan, situation.config.name(), situation.config.privateEnvironment().keys());
    if (!plan.container)
        return script;
    if (form == ExportForm::Compose)
        return composeFile(situation.config, resolved);
    const QString image = dockerfile(plan, resolved, script);
    return form == ExportForm::Dockerfile ? image : dockerScript(situation.config, *plan.container, image);
}

} // namespace tfb
