#include "run/BuildLog.h"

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
    write(m_redactor.pass(bytes));
}

void BuildLog::flush()
{
    write(m_redactor.flush());
}

void BuildLog::write(const QByteArray &bytes)
{
    if (bytes.isEmpty() || !m_problem.isEmpty())
        return;
    if (m_file.write(bytes) != bytes.size()) {
        m_problem = Tr::tr("Cannot write %1: %2.").arg(m_file.fileName(), m_file.errorString());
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
