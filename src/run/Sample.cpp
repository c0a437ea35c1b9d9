#include "run/Sample.h"

#include <QJsonDocument>

namespace tfb {
namespace {

QString activityOf(const Sample &sample)
{
    constexpr qint64 worryingSeconds = 20;
    if (sample.silentSeconds < worryingSeconds)
        return sample.actions.value_or(Progress()).activity;
    const QString silence = clockText(sample.silentSeconds);
    return sample.busiest.isEmpty()
               ? Tr::tr("No output for %1; waiting for the network or the disk").arg(silence)
               : Tr::tr("No output for %1; %2 is at work").arg(silence, sample.busiest);
}

} // namespace

QList<Sample> latestSamples(const BuildStore &builds, const BuildRecord &record)
{
    constexpr qint64 window = 64LL * 1024;
    QFile file(builds.samplesPath(record.id));
    if (isFinished(record.state) || !file.open(QIODevice::ReadOnly))
        return {};
    file.seek(std::max<qint64>(0, file.size() - window));
    QList<Sample> samples;
    for (const QByteArray &line : file.read(window).split('\n')) {
        // The first and the last may be cut.
        if (const QJsonDocument sample = QJsonDocument::fromJson(line); sample.isObject())
            samples << fromJson<Sample>(sample.object());
    }
    return samples;
}

QString statusText(const BuildRecord &record, const Sample &latest)
{
    const std::optional<StepRecord> step = record.runningStep();
    QStringList parts{labelOf(record.state), durationText(record.state, record.started, record.finished)};
    if (step && record.state == State::Running) {
        parts.first() = step->title.text();
        parts << (latest.timeLeft ? latest.timeLeft->text() : QString()) << activityOf(latest);
    } else if (isFinished(record.state)) {
        if (record.rehearsal && record.state == State::Succeeded)
            parts << Tr::tr("The tools work; this was a rehearsal, not TensorFlow.");
        parts << record.cacheHits.value_or(CacheHits()).summary();
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace tfb
