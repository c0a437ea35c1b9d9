#include "source/ExportScript.h"

#include "base/Files.h"
#include "secrets/Credentials.h"

namespace tfb {
namespace {

// Stands for the script's $work in every path of the plan.
constexpr auto workMark = "/TFBUILDER-WORK";

/// A word for the shell, in which the marks have become the script's variables.
QString word(const QString &text)
{
    static const QRegularExpression mark(QString(workMark) + "|(?<=/toolchains/|TOOLCHAIN=)FINGERPRINT");
    const auto literal = [](const QString &part) { return part.isEmpty() ? part : shellQuoted(part); };
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : mark.globalMatch(text)) {
        result += literal(text.sliced(done, match.capturedStart() - done))
                  + (match.captured() == workMark ? R"("$work")" : R"("$toolchain")");
        done = match.capturedEnd();
    }
    return done == 0 ? shellQuoted(text) : result + literal(text.sliced(done));
}

QString line(const QStringList &words)
{
    return mapped(words, word).join(u' ');
}

QStringList fileLines(const Plan &plan)
{
    QStringList lines{"write_files() {"};
    for (auto file = plan.files.cbegin(); file != plan.files.cend(); ++file)
        lines << "put " + line({plan.filesFolder + u'/' + file.key(), file.value()});
    if (plan.container)
        lines << line({"ln", "-sfn", plan.filesFolder, Plan::containerFilesFolder()});
    return lines << "}" << "write_files";
}

QString commandOf(const Plan &plan, const Step &step, const QStringList &inherited)
{
    if (step.argv.value(1) == "download")
        return line(step.argv.mid(1));
    QStringList words;
    for (auto variable = step.env.cbegin(); variable != step.env.cend(); ++variable) {
        if (!inherited.contains(variable.key()))
            words << variable.key() + u'=' + word(variable.value());
    }
    if (!step.usersEnvironment) {
        QStringList kept = step.env.keys();
        kept << proxyVariables() << certificateVariables();
        words << line({"/bin/sh", plan.filesFolder + "/only-variables.sh", kept.join(u' ')});
    }
    words << line(plan.invocationOf(step));
    return "(cd " + word(step.cwd) + " && " + words.join(" \\\n    ") + u')';
}

QStringList stepLines(const Plan &plan, const Step &step, const QStringList &inherited)
{
    QStringList lines{QString(), line({"echo", "==> " + step.title.text()})};
    for (auto input = step.copyIn.cbegin(); input != step.copyIn.cend(); ++input)
        lines << line({"ln", "-sfn", input.value(), input.key()});
    if (step.stage != stage::fingerprint)
        return lines << commandOf(plan, step, inherited);
    // The files hold paths that depend on it.
    return lines << "toolchain=$( " + commandOf(plan, step, inherited) + ")" << "toolchain=${toolchain##* }"
                 << "write_files";
}

} // namespace

Folders exportFolders()
{
    return {.settings = workMark, .data = workMark, .cache = workMark, .work = workMark};
}

QString buildScript(const Plan &plan, const QString &name, const QStringList &inherited)
{
    QStringList lines{readText(":/export/build-head.sh").replace("CONFIGURATION_NAME", name)};
    for (const QString &variable : inherited)
        lines << QString(R"(: "${%1?must be set as in the configuration; its value was not exported}")")
                     .arg(variable);
    lines += fileLines(plan);
    QString results = plan.artifactFolder;
    for (const Step &step : plan.steps) {
        if (step.stage == stage::image)
            continue;
        lines += stepLines(plan, step, inherited);
        if (plan.shell && step.id == plan.shell->fromStep)
            lines << "source=" + word(plan.shell->cwd);
        if (!step.copyOut.isEmpty())
            results = step.copyOut.firstKey();
    }
    if (!results.isEmpty())
        lines << QString() << "deliver " + word(results);
    return lines.join(u'\n') + u'\n';
}

} // namespace tfb
