#include "support/Engine.h"

#include <unistd.h>

namespace tfb::test {

TestEngine::TestEngine(const QStringList &moreOptions)
{
    if (::getuid() != 0) {
        m_problem = "Only root can start a Docker engine.";
        return;
    }
    QFile::setPermissions(m_folder.path(),
                          QFile::permissions(m_folder.path()) | QFile::ExeOther | QFile::ExeGroup);
    writeFile(m_folder.filePath("daemon.json"), "{}");
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(m_folder.filePath("log"));
    m_process.start("dockerd",
                    QStringList{"--host=" + host(), "--data-root=" + m_folder.filePath("data"),
                                "--exec-root=" + m_folder.filePath("run"),
                                "--pidfile=" + m_folder.filePath("pid"),
                                "--config-file=" + m_folder.filePath("daemon.json"), "--group=nogroup",
                                "--bridge=none", "--iptables=false", "--ip-forward=false", "--ip-masq=false"}
                        + moreOptions);
    const auto answers = [this] { return docker({"ps"}).succeeded(); };
    if (!QTest::qWaitFor([&] { return m_process.state() == QProcess::NotRunning || answers(); }, 60'000)
        || !answers())
        m_problem =
            "A Docker engine will not start here: " + readTextIfAny(m_folder.filePath("log")).right(400);
}

TestEngine::~TestEngine()
{
    m_process.terminate();
    m_process.waitForFinished(60'000);
    // The engine leaves the host's network namespace mounted in its folder.
    run({.argv = {"umount", m_folder.filePath("run/netns/default")}});
}

Outcome TestEngine::docker(const QStringList &arguments) const
{
    return run({.argv = QStringList{"docker", "--host=" + host()} + arguments});
}

} // namespace tfb::test
