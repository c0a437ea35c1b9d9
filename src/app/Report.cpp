#include "app/Report.h"

#include "app/Diagnosis.h"
#include "app/MachineSummary.h"
#include "base/JsonFile.h"
#include "config/Config.h"
#include "logs/Chunks.h"
#include "logs/LogIndex.h"
#include "logs/LogText.h"
#include "run/PlanText.h"
#include "secrets/Privacy.h"
#include "secrets/Redactor.h"

#include <QJsonDocument>

namespace tfb {
namespace {

/// Hides each of the values wherever it stands, since a build may print one without its name.
QString withoutPrivate(const QString &text, const Variables &unknown)
{
    Redactor redactor(mapped(unknown.values(), [](const QString &value) { return value.toUtf8(); }));
    const QByteArray start = redactor.pass(text.toUtf8());
    return anonymous(QString::fromUtf8(start + redactor.flush()));
}

Variables hidden(Variables variables)
{
    for (QString &value : variables)
        value = "[hidden]";
    return variables;
}

// Indented, because no text can end such a block.
QString section(const QString &title, const QString &text)
{
    return "## " + title + "\n\n    " + text.trimmed().replace("\n", "\n    ") + "\n\n";
}

QString linesAround(const LogFile &log, qint64 line, const Variables &unknown)
{
    constexpr qint64 context = 12;
    QStringList lines;
    qint64 number = 1;
    forEachChunk(log, 0, log.size(), [&](QByteArrayView chunk) {
        for (qsizetype position = 0; position < chunk.size() && number <= line + context; ++number) {
            const QByteArrayView text = lineAround(chunk, position);
            // Cut after the secrets have gone, so that none is left half recognised.
            if (number >= line - context)
                lines << withoutPrivate(displayText(text), unknown).left(500);
            position += text.size() + 1;
        }
        return number <= line + context;
    });
    return lines.join(u'\n');
}

// In English whatever the language of the window, like the bug trackers that it is for.
QString causeAndMachine(const Findings &findings, const LogFile &log, const Machine &host,
                        const Variables &unknown)
{
    const auto cause = [](const Finding &finding) { return finding.kind + ": " + finding.message.english(); };
    QString text = section("Cause", findings.isEmpty() ? "None found." : mapped(findings, cause).join(u'\n'));
    if (const auto line = findings.value(0).line)
        text += section("Log around line " + QString::number(*line), linesAround(log, *line, unknown));
    QStringList rows{"TF Builder " TFBUILDER_VERSION " on " + QSysInfo::prettyProductName()};
    for (const MachinePart &part : summaryOf(host)) {
        for (const MachinePart::Item &item : part.items)
            rows << (part.title + ": " + item.what + "  " + item.detail).trimmed();
    }
    return text + section("Machine", rows.join(u'\n'));
}

} // namespace

QString reportOfBuild(const BuildStore &builds, const QString &id, const Machine &host)
{
    const BuildRecord build = builds.load(id);
    const Variables unknown = Config::parse(build.config).privateEnvironment();
    QString text = causeAndMachine(build.findings, LogFile(builds.logPath(id)), host, unknown);
    const QJsonObject config = mergePatched(build.config, {{"environment", toJson(hidden(unknown))}});
    text += section(build.rehearsal ? "Configuration (rehearsed)" : "Configuration",
                    QString::fromUtf8(QJsonDocument(unknown.isEmpty() ? build.config : config).toJson()));
    if (Plan plan = builds.planOf(id); !plan.steps.isEmpty()) {
        plan.replaceVariables(hidden(unknown));
        text += section("Commands", planText(plan));
    }
    return withoutPrivate(text, unknown);
}

QString reportOfLog(const QString &path, const Machine &host)
{
    const LogFile log(path);
    return anonymous(causeAndMachine(diagnoseAnyLog(log), log, host, {}));
}

} // namespace tfb
