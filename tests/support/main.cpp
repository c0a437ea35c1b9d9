#include "base/Language.h"
#include "support/Test.h"

#include <QApplication>

namespace tfb::test {
namespace {

using Factory = std::function<std::unique_ptr<QObject>()>;

QMap<QByteArray, Factory> &testClasses()
{
    static QMap<QByteArray, Factory> classes;
    return classes;
}

bool skipped = false;

// No test may see the developer's files, tools, desktop or Docker engine.
void isolate(const QString &home)
{
    for (const char *name :
         {"CONDA_PREFIX", "CUDA_HOME", "CUDA_PATH", "DOCKER_CONFIG", "DOCKER_CONTEXT", "LANGUAGE",
          "LIBRARY_PATH", "MAMBA_ROOT_PREFIX", "PYENV_ROOT", "TFBUILDER_WORK_DIR", "VIRTUAL_ENV",
          "WORKON_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qunsetenv(name);
    const QMap<QByteArray, QString> values{
        {"HOME", home},
        {"XDG_RUNTIME_DIR", home},
        {"TFBUILDER_HOME", home + "/tfbuilder"},
        {"DOCKER_HOST", "unix://" + home + "/no-engine"},
        {"DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home + "/no-bus"},
        {"DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + home + "/no-bus"},
        {"PATH", "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin"},
        {"LC_ALL", "C.UTF-8"},
        {"GIT_AUTHOR_NAME", "test"},
        {"GIT_COMMITTER_NAME", "test"},
        {"EMAIL", "test@localhost"},
        {"QT_QPA_PLATFORM", qEnvironmentVariable("TFBUILDER_TEST_PLATFORM", "offscreen")},
        {"QTEST_FUNCTION_TIMEOUT", "1500000"}};
    for (auto value = values.cbegin(); value != values.cend(); ++value)
        qputenv(value.key().constData(), value.value().toUtf8());
    makeFolder(home + "/.local/share");
}

} // namespace

bool registerTest(const char *name, const Factory &make) noexcept
{
    testClasses().insert(name, make);
    return true;
}

void noteSkipped()
{
    skipped = true;
}

} // namespace tfb::test

int main(int argc, char *argv[])
{
    constexpr int ctestSkipCode = 77;
    if (argc < 2 || !testClasses().contains(argv[1])) {
        qCritical("Usage: tfbuilder-tests CLASS [FUNCTION...]\n%s",
                  testClasses().keys().join('\n').constData());
        return 2;
    }
    const QTemporaryDir home;
    isolate(home.path());
    const QApplication application(argc, argv);
    useLanguage("en");
    const int failures = QTest::qExec(testClasses().value(argv[1])().get(), QApplication::arguments().mid(1));
    return failures == 0 && skipped ? ctestSkipCode : std::min(failures, 1);
}
