#include "support/Parts.h"

namespace tfb::test {

QString partPath(const QString &name)
{
    return qEnvironmentVariable("TFBUILDER_TEST_PARTS") + u'/' + name;
}

bool useParts()
{
    makeFolder(QDir::homePath() + "/bin");
    QFile::link(partPath("micromamba/prefix/bin/micromamba"), QDir::homePath() + "/bin/micromamba");
    QFile::link(partPath("uv/bin/uv"), QDir::homePath() + "/bin/uv");
    qputenv("PATH", (QDir::homePath() + "/bin:").toUtf8() + qgetenv("PATH"));
    return QFile::exists(partPath("slice.done"));
}

QJsonObject configWithParts(const QString &mergePatch)
{
    return mergePatched(
        patchOf({{key::cudaPath, partPath("cuda")}, {key::bazelPath, partPath("bazel/bin/bazel")}}),
        objectOf(mergePatch));
}

QStringList processesMentioning(const QString &text)
{
    QStringList found;
    for (const QString &folder : matchingPaths("/proc", "[0-9]*")) {
        const QString command = readTextIfAny(folder + "/cmdline").replace(QChar::Null, u' ');
        if (!command.isEmpty()
            && (command.contains(text) || QFile::symLinkTarget(folder + "/cwd").startsWith(text)))
            found << command;
    }
    return found;
}

bool waitForLog(const Sandbox &sandbox, const QString &id, const QString &text)
{
    const BuildStore builds(sandbox.installation().folders);
    while (!readTextIfAny(builds.logPath(id)).contains(text)) {
        if (isFinished(builds.load(id).state))
            return false;
        QTest::qWait(50);
    }
    return true;
}

QStringList deviceCodeIn(const QString &path)
{
    static const QRegularExpression image(R"((ELF|PTX) file .*sm_(\w+)\.)");
    QStringList found;
    for (const auto &match : image.globalMatch(
             run({.argv = {partPath("cuda/bin/cuobjdump"), "--list-elf", "--list-ptx", path}}).text()))
        found << (match.captured(1) == "ELF" ? "sm_" : "compute_") + match.captured(2);
    return found;
}

} // namespace tfb::test
