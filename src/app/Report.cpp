#include "app/Report.h"

#include "app/MachineSummary.h"
#include "base/JsonFile.h"
#include "logs/Chunks.h"
#include "logs/Diagnose.h"
#include "logs/LogIndex.h"
#include "logs/LogText.h"
#include "plan/PlanText.h"

#include <QDir>
#include <QJsonDocument>

#include <pwd.h>
#include <unistd.h>

namespace tfb {
namespace {

QString anonymous(QString text)
{
    static const QRegularExpression login(R"((?<=://)[^/\s]*@)");
    static const QRegularExpression secret(
        R"(((?:authorization|_header|passw(?:or)?d|token|secret|api[_-]?key)["']?[=:] ?)[^\n]*)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression otherHome(R"((?<![\w.-])/home/[^/\s]+|(?<=_bazel_)[\w.-]+)");
    text.replace(login, "").replace(secret, R"(\1[hidden])");
    for (const QString &home : {QDir::home().canonicalPath(), QDir::homePath()}) {
        if (home.size() > 1)
            text.replace(home, "~");
    }
    text.replace(otherHome, "~");
    const passwd *account = ::getpwuid(::getuid()); // NOLINT(concurrency-mt-unsafe): no other thread asks
    for (const QString &name :
         {QString::fromUtf8(account ? account->pw_name : ""), qEnvironmentVariable("USER")}) {
        if (!name.isEmpty() && name != "root")
            text.replace(
                QRegularExpression("(?<![[:alnum:]])" + QRegularExpression::escape(name) + "(?![[:alnum:]])"),
                "USER");
    }
    return text;
}

// Indented, because no text can end such a block.
QString section(const QString &title, const QString &text)
{
    return "## " + title + "\n\n    " + text.trimmed().replace("\n", "\n    ") + "\n\n";
}

QString linesAround(const LogFile &log, qint64 line)
{
    constexpr qint64 context = 12;
    QStringList lines;
    qint64 number = 1;
    forEachChunk(log, 0, log.size(), [&](QByteArrayView chunk) {
        for (qsizetype position = 0; position < chunk.size() && number <= line + context; ++number) {
            const QByteArrayView text = lineAround(chunk, position);
            // Cut after the secrets have gone, so that none is left half recognised.
            if (number >= line - context)
                lines << anonymous(displayText(text)).left(500);
            position += text.size() + 1;
        }
        return number <= line + context;
    });
    return lines.join(u'\n');
}

// In English whatever the language of the window, like the bug trackers that it is for.
QString causeAndMachine(const Findings &findings, const LogFile &log, const Machine &host)
{
    const auto cause = [](const Finding &finding) { return finding.kind + ": " + finding.message; };
    QString text = section("Cause", findings.isEmpty() ? "None found." : mapped(findings, cause).join(u'\n'));
    if (const auto line = findings.value(0).line)
        text += section("Log around line " + QString::number(*line), linesAround(log, *line));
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
    QString text = causeAndMachine(build.findings, LogFile(builds.logPath(id)), host);
    text += section(build.rehearsal ? "Configuration (rehearsed)" : "Configuration",
                    QString::fromUtf8(QJsonDocument(build.config).toJson()));
    if (const QString plan = builds.pathOf(id, "plan.json"); QFile::exists(plan))
        text += section("Commands", planText(fromJson<Plan>(readJsonFile(plan))));
    return anonymous(text);
}

QString reportOfLog(const QString &path, const Machine &host)
{
    const LogFile log(path);
    return anonymous(causeAndMachine(diagnose(log), log, host));
}

} // namespace tfb
