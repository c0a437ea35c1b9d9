#include "run/BuildRecord.h"

#include "base/Lists.h"

namespace tfb {

QString labelOf(State state)
{
    switch (state) {
    case State::Queued:
        return Tr::tr("Queued");
    case State::Running:
        return Tr::tr("Running");
    case State::Paused:
        return Tr::tr("Paused");
    case State::Succeeded:
        return Tr::tr("Succeeded");
    case State::Failed:
        return Tr::tr("Failed");
    case State::Cancelled:
        return Tr::tr("Cancelled");
    case State::Interrupted:
        break;
    }
    return Tr::tr("Interrupted");
}

QString clockText(qint64 seconds)
{
    const QString minutes =
        QTime(0, 0).addSecs(static_cast<int>(seconds % 3600)).toString(seconds < 3600 ? "m:ss" : "mm:ss");
    return seconds < 3600 ? minutes : QString::number(seconds / 3600) + u':' + minutes;
}

QString durationText(State state, const QDateTime &start, const QDateTime &end)
{
    const QDateTime until = isFinished(state) ? end : QDateTime::currentDateTimeUtc();
    return start.isNull() || until.isNull() ? QString() : clockText(std::max<qint64>(0, start.secsTo(until)));
}

QString BuildRecord::cause() const
{
    return state == State::Failed ? findings.value(0).message.text() : QString();
}

Findings BuildRecord::findingsToShow() const
{
    Findings shown = findings.mid(0, 3);
    for (Finding &finding : shown) {
        if (finding.fix && finding.fix->patch && (!isFinished(state) || state == State::Succeeded))
            finding.fix.reset();
    }
    return shown;
}

QString BuildRecord::title() const
{
    const QString name = config.value("name").toString();
    return rehearsal && name != "rehearsal" ? Tr::tr("%1 (rehearsal)").arg(name) : name;
}

QStringList BuildRecord::sourceFolders() const
{
    QStringList folders{checkout, sourceFolder};
    folders.removeAll(QString());
    return folders;
}

std::optional<StepRecord> BuildRecord::runningStep() const
{
    return firstThat(steps, [](const StepRecord &step) { return step.state == State::Running; });
}

bool BuildRecord::hasDone(const QString &step) const
{
    return std::ranges::any_of(
        steps, [&](const StepRecord &done) { return done.id == step && done.state == State::Succeeded; });
}

} // namespace tfb
