#include "support/SmallDisk.h"

namespace tfb::test {

SmallDisk::SmallDisk(const Sandbox &sandbox, const QString &size)
    : m_sandbox(sandbox)
{
    makeFolder(sandbox.path("home"));
    m_holder.setProcessChannelMode(QProcess::MergedChannels);
    m_holder.start("unshare", {"--user", "--map-root-user", "--mount", "sh", "-ec",
                               R"(mount -t tmpfs -o size="$0" small "$1"; echo ready; exec cat)", size,
                               sandbox.path("home")});
    m_holder.waitForReadyRead();
    if (const QByteArray answer = m_holder.readAll(); answer != "ready\n")
        m_problem = QString::fromUtf8(answer) + m_holder.errorString();
}

SmallDisk::~SmallDisk()
{
    m_holder.closeWriteChannel();
    m_holder.waitForFinished();
}

Outcome SmallDisk::inside(const QStringList &argv) const
{
    return run({.argv = QStringList{"nsenter", "--user", "--mount", "--preserve-credentials",
                                    "--target=" + QString::number(m_holder.processId())}
                        + argv,
                .env = m_sandbox.environment()});
}

Answer SmallDisk::cli(const QStringList &arguments) const
{
    return Answer::of(inside(QStringList{m_sandbox.installation().program} + arguments));
}

void SmallDisk::fill(int leftMiB) const
{
    inside({"sh", "-c", R"(cat /dev/zero >"$0"; truncate --size=-"$1"M "$0")", m_sandbox.path("home/filler"),
            QString::number(leftMiB)});
}

void SmallDisk::empty() const
{
    inside({"rm", m_sandbox.path("home/filler")});
}

} // namespace tfb::test
