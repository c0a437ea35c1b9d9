#include "run/Follow.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "logs/LogFile.h"

#include <QThread>

namespace tfb {

void followLog(const BuildStore &builds, const QString &id, const OutputSink &onOutput,
               const StopCondition &giveUp)
{
    const LogFile log(builds.logPath(id));
    for (qint64 offset = 0;; QThread::msleep(100)) {
        // The record is read first, so that the log is complete when it says "finished".
        const bool isOver = isFinished(builds.load(id).state);
        for (QByteArray bytes = log.read(offset, mebibyte); !bytes.isEmpty();
             bytes = log.read(offset, mebibyte)) {
            onOutput(bytes);
            offset += bytes.size();
        }
        if (isOver || giveUp())
            return;
    }
}

BuildRecord awaitState(const BuildStore &builds, const QString &id,
                       const std::function<bool(State)> &isAwaited)
{
    for (;; QThread::msleep(50)) {
        if (BuildRecord record = builds.load(id);
            isFinished(record.state) || (isAwaited && isAwaited(record.state)))
            return record;
    }
}

BuildRecord awaitBuild(const BuildStore &builds, const QString &id, const OutputSink &onOutput)
{
    followLog(builds, id, onOutput, wasInterrupted);
    if (!isFinished(builds.load(id).state))
        builds.requestCancel(id);
    return awaitState(builds, id);
}

} // namespace tfb
