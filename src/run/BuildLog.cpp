#include "run/BuildLog.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"
#include "logs/LogIndex.h"

namespace tfb {

BuildLog::BuildLog(const QString &path, const QByteArrayList &secrets)
    : m_file(path)
    , m_redactor(secrets)
{
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        m_problem = Tr::tr("Cannot write %1: %2.").arg(path, m_file.errorString());
}

void BuildLog::append(const QByteArray &bytes)
{
    write(withPlainLineEnds(m_redactor.pass(bytes)));
}

// A program that draws on a terminal puts carriage returns on both sides of a line's end.
QByteArray BuildLog::withPlainLineEnds(const QByteArray &bytes) const
{
    QByteArrayList lines = bytes.split('\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (i + 1 < lines.size() && lines[i].endsWith('\r'))
            lines[i].chop(1);
        while ((i > 0 || !m_insideLine) && lines[i].startsWith('\r'))
            lines[i].remove(0, 1);
    }
    return lines.join('\n');
}

void BuildLog::flush()
{
    write(m_redactor.flush());
}

void BuildLog::write(const QByteArray &bytes)
{
    if (bytes.isEmpty() || !m_problem.isEmpty())
        return;
    try {
        writeAll(m_file, bytes);
    } catch (const Error &error) {
        m_problem = error.message().text();
        return;
    }
    m_size += bytes.size();
    m_newlines += countNewlines(bytes);
    m_insideLine = !bytes.endsWith('\n');
}

void BuildLog::say(const QString &line)
{
    flush();
    append((m_insideLine ? "\n" : "") + line.toUtf8() + '\n');
}

} // namespace tfb
