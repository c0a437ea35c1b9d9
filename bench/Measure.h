#pragma once

#include <QElapsedTimer>
#include <QJsonObject>
#include <QTimer>

#include <functional>

namespace tfb::bench {

/// Runs the event loop until the condition holds, and returns the milliseconds that took.
double runUntil(const std::function<bool()> &condition);
double millisecondsOf(const std::function<void()> &work);
/// Of this process, without the pages of files.
double privateMegabytes();

/// The longest time for which the GUI thread could not have answered the user.
class PauseMeter
{
public:
    PauseMeter();
    /// In milliseconds, since this was last asked.
    double takeLongest();

private:
    void tick();

    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    qint64 m_longestNs = 0;
};

// Each takes the words after its name on the command line, and returns named figures.
QJsonObject viewLog(const QStringList &fileAndPatterns);
QJsonObject viewInTextEdit(const QStringList &fileAndPatterns);
QJsonObject followLog(const QStringList &sourceAndTarget);
QJsonObject clickThrough(const QStringList &none);
QJsonObject compareEngines(const QStringList &fileAndPattern);

} // namespace tfb::bench
