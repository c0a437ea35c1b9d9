#include "support/Mocks.h"
#include "wheels/Sharing.h"

class LibraryTest : public QObject
{
    Q_OBJECT

    static Provenance recordOf(const QString &json) { return fromJson<Provenance>(objectOf(json)); }

private slots:
    void wheelsOfOneNameAreKeptApartAndEachOnlyOnce()
    {
        const Sandbox sandbox;
        const Library library(sandbox.installation().folders);
        const QString original = makeWheel(sandbox, {.code = "a = 1"});
        QFile::copy(original, sandbox.path("renamed (1).whl"));
        const Artifact first =
            library.addWheel(sandbox.path("renamed (1).whl"), recordOf("{'config': {'name': 'mine'}}"));
        library.addWheel(original);
        const Artifact second = library.addWheel(makeWheel(sandbox, {.code = "a = 2"}));

        QCOMPARE(library.list().artifacts.size(), 2);
        QCOMPARE(first.sha256, sha256OfFile(original));
        QCOMPARE(library.find(first.sha256.left(8)).configName, "mine");
        QCOMPARE(exportWheel(first, {}, sandbox.path("out")),
                 sandbox.path("out/tensorflow-2.14.1-py3-none-any.whl"));
        VERIFY_CONTAINS(errorOf([&] { exportWheel(second, {}, sandbox.path("out")); }), "different file");

        library.remove(first);
        QCOMPARE(mapped(library.list().artifacts, &Artifact::sha256), QStringList{second.sha256});
        QCOMPARE(matchingPaths(QDir::homePath(), ".local/share/Trash/files/*/*.whl").size(), 1);
    }

    void theRecordTravelsWithAnExportButIsNotTrusted()
    {
        const Sandbox here;
        const Sandbox there;
        const Library library(here.installation().folders);
        const Artifact made = library.addWheel(
            makeWheel(here, {}),
            recordOf("{'build': '4', 'cpu': ['avx2'], 'runtime': 'a', 'config': "
                     "{'name': 'mine', 'tensorflow': {'version': '2.16'}, 'environment': {'CC': 'b'}}}"));
        const QString exported = App(here.installation()).exportWheel(made, there.path());
        const auto added = fromJson<Artifact>(there.cli({"wheel", "add", exported, "--json"}).json());
        QCOMPARE(added.configName, "mine");
        QCOMPARE(added.info.cpu, QStringList{"avx2"});
        QCOMPARE(added.runtimeFolder, QString());
        const Answer refused = there.cli({"wheel", "rebuild", added.sha256, "--json"});
        QCOMPARE(refused.code, 1);
        QCOMPARE(refused.findings().value(0).key, "environment");

        copyFile(makeWheel(here, {.code = "another"}), exported);
        QCOMPARE(there.cli({"wheel", "add", exported, "--json"}).json().value("configName"), "");
    }

    void anIndexRefusesTwoOfOneNameAndOthersPages()
    {
        const Sandbox sandbox;
        const QString one = makeWheel(sandbox, {.code = "1"});
        VERIFY_CONTAINS(sandbox.cli({"wheel", "index", "out", one, makeWheel(sandbox, {.code = "2"})}).errors,
                        "only one");
        QVERIFY(!QFile::exists(sandbox.path("out")));
        sandbox.write("site/index.html", "my page");
        VERIFY_CONTAINS(sandbox.cli({"wheel", "index", "site", one}).errors, "different file");
    }

    void damageIsFoundAndMended()
    {
        const Sandbox sandbox;
        const Library library(sandbox.installation().folders);
        const QString original = makeWheel(sandbox, {});
        const Artifact wheel =
            library.annotate(library.addWheel(original, recordOf("{'config': {'name': 'mine'}}")), "a note");
        writeFile(wheel.path, "rotten");
        QCOMPARE(sandbox.cli({"wheel", "verify"}).code, 1);
        QCOMPARE(library.addWheel(original).note, "a note");
        VERIFY_FINE(sandbox.cli({"wheel", "verify"}));

        const QString entry = folderOf(wheel.path) + "/entry.json";
        writeFile(entry, "{");
        QCOMPARE(library.list().problems.size(), 1);
        VERIFY_FINE(sandbox.cli({"wheel", "reindex"}));
        QCOMPARE(library.find(wheel.sha256).configName, "mine");
        writeFile(entry, "{\"format\": 2}");
        QCOMPARE(library.reindex().size(), 1);
        QCOMPARE(readText(entry), "{\"format\": 2}");
    }

    void onlyOlderBuildsOfTheSameConfigurationWithoutANoteMakeRoom()
    {
        const Sandbox sandbox;
        const Library library(sandbox.installation().folders);
        const auto add = [&](const QString &version, const QString &config) {
            return library.addWheel(
                makeWheel(sandbox, {.version = version}),
                recordOf("{'build': '" + version + "', 'config': {'name': '" + config + "'}}"));
        };
        library.annotate(add("1", "a"), "keep");
        add("2", "b");
        // From a day when the clock was wrong.
        const QString entry = folderOf(add("3", "a").path) + "/entry.json";
        writeJsonFile(entry, mergePatched(readJsonFile(entry), {{"added", "2099-01-01T00:00:00.000Z"}}));
        add("4", "a");
        library.keepNewest(add("5", "a"), 2);
        QCOMPARE(mapped(library.list().artifacts, [](const Artifact &left) { return left.info.version; }),
                 (QStringList{"5", "4", "2", "1"}));
    }

    void whatIsNoWheelIsRefused()
    {
        const Sandbox sandbox;
        const Library library(sandbox.installation().folders);
        const QString wheel = makeWheel(sandbox, {.code = "a = 1"});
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
        const QString wheel = makeWheel(sandbox, {});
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
