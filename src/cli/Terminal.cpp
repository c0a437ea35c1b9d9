#include "cli/Terminal.h"

#include "cli/Invocation.h"

#include <unistd.h>

namespace tfb::cli {
namespace {

QString barOf(const BuildRecord &record, const Sample &sample)
{
    constexpr qsizetype cells = 20;
    const Progress steps{
        static_cast<int>(std::ranges::count(record.steps, State::Succeeded, &StepRecord::state)),
        static_cast<int>(record.steps.size())};
    const Progress progress = sample.actions.value_or(steps);
    const qsizetype filled = progress.done * cells / std::max(1, progress.total);
    return u'[' + QString(filled, u'#').leftJustified(cells, u'.', true) + "] "
           + QString::number(progress.done) + u'/' + QString::number(progress.total);
}

} // namespace

bool isTerminal(FILE *stream)
{
    return ::isatty(::fileno(stream)) == 1 && qgetenv("TERM") != "dumb";
}

QString coloured(const QString &text, Severity severity)
{
    if (!isTerminal(stdout) || !qEnvironmentVariableIsEmpty("NO_COLOR"))
        return text;
    return "\x1b[1;" + QStringList{"31", "33", "36"}.at(static_cast<int>(severity)) + u'm' + text + "\x1b[0m";
}

LogWithProgress::LogWithProgress(FILE *stream)
    : m_stream(stream)
{
}

LogWithProgress::~LogWithProgress()
{
    erase();
}

void LogWithProgress::erase()
{
    if (!std::exchange(m_shown, {}).isEmpty())
        print(m_stream, "\r\x1b[K");
}

void LogWithProgress::write(const QByteArray &bytes)
{
    erase();
    print(m_stream, bytes);
    m_isInsideLine = !bytes.endsWith('\n');
}

void LogWithProgress::showProgress(const BuildStore &builds, const QString &id)
{
    if (m_isInsideLine || !isTerminal(m_stream))
        return;
    const BuildRecord record = builds.load(id);
    const QList<Sample> samples = latestSamples(builds, record);
    const QString line = barOf(record, newest(samples)) + u' ' + statusText(record, newest(samples));
    // With wrapping off, the terminal cuts the line to its width, whatever the letters.
    if (std::exchange(m_shown, line) != line)
        print(m_stream, "\r\x1b[K\x1b[?7l" + line.toUtf8() + "\x1b[?7h");
}

} // namespace tfb::cli
