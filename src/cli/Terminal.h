#pragma once

#include "run/Sample.h"

#include <cstdio>

namespace tfb::cli {

/// Whether a person is watching the stream, on a terminal that takes escape codes.
bool isTerminal(FILE *stream);

/// In the severity's colour, if standard output is a terminal and NO_COLOR is not set.
QString coloured(const QString &text, Severity severity);

/// Passes a build's log on. On a terminal it keeps a progress bar below the last line.
class LogWithProgress
{
public:
    explicit LogWithProgress(FILE *stream);
    ~LogWithProgress();
    Q_DISABLE_COPY_MOVE(LogWithProgress)

    void write(const QByteArray &bytes);
    void showProgress(const BuildStore &builds, const QString &id);

private:
    void erase();

    FILE *m_stream;
    bool m_isInsideLine = false;
    QString m_shown;
};

} // namespace tfb::cli
