#include "support/Mocks.h"

class LibraryTest : public QObject
{
    Q_OBJECT

private slots:
    void wheelsOfOneNameAreKeptApartAndEachOnlyOnce()
    {
        const Sandbox sandbox;
        const Library library(sandbox.installation().folders);
        const QString original = makeWheel(sandbox, "tensorflow", "tensorflow", "a = 1");
        QFile::copy(original, sandbox.path("renamed (1).whl"));
        const Artifact first =
            library.addWheel(sandbox.path("renamed (1).whl"), objectOf("{'config': {'name': 'mine'}}"));
        library.addWheel(original);
        const Artifact second = library.addWheel(makeWheel(sandbox, "tensorflow", "tensorflow", "a = 2"));

        QCOMPARE(library.list().artifacts.size(), 2);
        QCOMPARE(first.sha256, sha256OfFile(original));
        QCOMPARE(library.find(first.sha256.left(8)).configName, "mine");
        QCOMPARE(library.exportTo(first, sandbox.path("out")),
                 sandbox.path("out/tensorflow-2.14.1-py3-none-any.whl"));
        VERIFY_CONTAINS(errorOf([&] { library.exportTo(second, sandbox.path("out")); }), "different file");

        library.remove(first);
        QCOMPARE(mapped(library.list().artifacts, &Artifact::sha256), QStringList{second.sha256});
        QCOMPARE(matchingPaths(QDir::homePath(), ".local/share/Trash/files/*/*.whl").size(), 1);
    }

    void whatIsNoWheelIsRefused()
    {
        const Sandbox sandbox;
        const Library library(sandbox.installation().folders);
        const QString wheel = makeWheel(sandbox, "tensorflow", "tensorflow", "a = 1");
        sandbox.shell("head -c 400 " + wheel
                      + " >cut.whl; head -c 80000000 /dev/zero >big; zip -q bomb.whl big; mkdir in; echo a "
                        ">f; zip -q plain.whl f; cd in; zip -q ../slip.whl ../f");
        const Variables refusals{{"cut.whl", "not a complete zip"},
                                 {"f", "not a complete zip"},
                                 {"plain.whl", "name, version and tags"},
                                 {"slip.whl", "outside"},
                                 {"bomb.whl", "200 times"},
                                 {"absent", "does not exist"}};
        for (auto refusal = refusals.cbegin(); refusal != refusals.cend(); ++refusal)
            VERIFY_CONTAINS(errorOf([&] { library.addWheel(sandbox.path(refusal.key())); }), refusal.value());
        QVERIFY(library.list().artifacts.isEmpty() && library.list().problems.isEmpty());
    }

    void needsAreReadAsReadelfReadsThem()
    {
        const Sandbox sandbox;
        const QString wheel = makeWheel(sandbox, "tensorflow", "tensorflow", {});
        sandbox.write("a.cpp", "#include <string>\n#include <cstdlib>\nstd::string f(const char *n) { return "
                               "secure_getenv(n); }");
        QVERIFY(sandbox.shell("g++ -shared -fPIC a.cpp -o a.so; zip -q " + wheel + " a.so").succeeded());
        const auto newest = [&](const QString &prefix) {
            return versionIn(
                sandbox.shell("readelf -V a.so | grep -o '" + prefix + "_[0-9.]*' | sort -V | tail -n 1")
                    .text());
        };

        const WheelInfo info = inspectWheel(wheel, sandbox.path("scratch"));
        QCOMPARE(info.glibc, newest("GLIBC"));
        QCOMPARE(info.libstdcxx, newest("GLIBCXX"));
        VERIFY_CONTAINS(info.neededLibraries, "libstdc++.so.6");
        QVERIFY(info.capabilities.isEmpty() && info.cuda.isNull());
    }
};

TFB_TEST(LibraryTest);
#include "LibraryTest.moc"
