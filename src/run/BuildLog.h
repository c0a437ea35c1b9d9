#pragma once

#include "secrets/Redactor.h"

#include <QFile>

namespace tfb {

/// The writing end of a build's log. Each piece reaches the disk at once, for those who follow it.
class BuildLog
{
public:
    BuildLog(const QString &path, const QByteArrayList &secrets);

    /// Never throws, since it is called while a step runs; see problem().
    void append(const QByteArray &bytes);
    /// Writes what was held back because it might have been the start of a secret.
    void flush();
    /// A line of our own, which starts on a fresh line.
    void say(const QString &line);

    qint64 size() const { return m_size; }
    qint64 lines() const { return m_newlines; }
    /// Why the log could not be written; empty if it could.
    QString problem() const { return m_problem; }

private:
    QByteArray withPlainLineEnds(const QByteArray &bytes) const;
    void write(const QByteArray &bytes);

    QFile m_file;
    Redactor m_redactor;
    qint64 m_size = 0;
    qint64 m_newlines = 0;
    bool m_insideLine = false;
    QString m_problem;
};

} // namespace tfb
