// Real uv and pip on small wheels, from an index that the library exports.

#include "support/Mocks.h"
#include "support/Parts.h"

#include "wheels/Sharing.h"

#include <QProcess>
#include <QRandomGenerator>

class InstallersTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    App m_app{m_sandbox.installation()};

    Artifact add(const MockWheel &wheel) const { return m_app.library.addWheel(makeWheel(m_sandbox, wheel)); }

    /// The index has no uv to get, so without one on PATH it is pip.
    Variables settingsFor(const QString &installer) const
    {
        return {{"PIP_INDEX_URL", "file://" + m_sandbox.path("index")},
                {"PIP_EXTRA_INDEX_URL", ""},
                {"PIP_FIND_LINKS", ""},
                {"PATH", installer == "uv" ? qEnvironmentVariable("PATH") : "/usr/bin:/bin"}};
    }

    QString contentsOf(const QString &folder) const
    {
        return m_sandbox
            .shell("cd " + folder
                   + "; find . \\( -path ./.tfbuilder -o -path ./.lock \\) -prune -o -printf '%p %y %l\\n' "
                     "-type f -exec md5sum {} + "
                     "| sort")
            .text();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        exportIndex({add({.name = "numpy", .package = "numpy", .version = "1.26", .code = "v = 1"}),
                     add({.name = "numpy", .package = "numpy", .version = "2.0", .code = "v = 2"}),
                     add({.name = "Other.Thing", .package = "other", .version = "1", .code = "v = 1"}),
                     add({.name = "Other.Thing", .package = "other", .version = "2+local", .code = "v = 2"})},
                    m_sandbox.path("index"));
    }

    void dependenciesArePinnedFailuresChangeNothingAndUndoNeedsNoIndex_data()
    {
        QTest::addColumn<QString>("installer");
        QTest::newRow("uv") << "uv";
        QTest::newRow("pip") << "pip";
    }

    void dependenciesArePinnedFailuresChangeNothingAndUndoNeedsNoIndex()
    {
        QFETCH(const QString, installer);
        const Variables settings = settingsFor(installer);
        const QString python = installer + "/bin/python -B";
        QVERIFY(m_sandbox
                    .shell("python3 -m venv " + installer + "; " + python + " -m pip install -q --index-url "
                           + settings["PIP_INDEX_URL"] + " numpy other-thing==1")
                    .succeeded());
        const QString before = contentsOf(installer);
        const auto install = [&](const QStringList &requirements, const QStringList &options) {
            const QString hash = add({.code = "def main(): print('script')",
                                      .requirements = requirements,
                                      .prepare = "printf '[console_scripts]\\ntool = tensorflow:main\\n' "
                                                 ">$(echo *.dist-info)/entry_points.txt"})
                                     .sha256;
            return m_sandbox.cli(QStringList{"install", hash, installer, "--no-verify", "--json"} + options,
                                 settings);
        };

        QCOMPARE(install({"numpy", "absent"}, {}).code, 1);
        const Answer foreseen = install({"numpy", "other-thing"}, {"--dry-run"});
        QCOMPARE(compactJson(foreseen.json().value("changes")),
                 "[{\"after\":\"1.26\",\"before\":\"2.0\",\"name\":\"numpy\"},{\"after\":\"2.14.1\","
                 "\"before\":\"\",\"name\":\"tensorflow\"}]");
        QCOMPARE(foreseen.errors.contains("/uv pip install"), installer == "uv");
        QCOMPARE(contentsOf(installer), before);
        QVERIFY(!QFile::exists(m_sandbox.path(installer + "/.tfbuilder")));

        VERIFY_FINE(install({"numpy", "other-thing"}, {}));
        QCOMPARE(m_sandbox
                     .shell(python + " -c 'import numpy, other; print(numpy.v, other.v)'; " + installer
                            + "/bin/tool; " + python + " -m pip check")
                     .text(),
                 "1 1\nscript\nNo broken requirements found.");
        QVERIFY2(m_sandbox.shell("find " + installer + " -type f -links +1").text().isEmpty(),
                 "A file is shared with a cache.");
        QCOMPARE(install({"absent"}, {}).code, 1);
        VERIFY_FINE(m_sandbox.cli({"undo", installer}, {{"PIP_INDEX_URL", "file:///none"}}));
        QCOMPARE(contentsOf(installer), before);
    }

    void oldPythonsInstallAndVerifyWhateverTheUsersVariables()
    {
        for (const QString &version : QStringList{"2.7", "3.6"}) {
            VERIFY_FINE(m_sandbox.cli({"envs", "create", version, "--conda", "--python", version},
                                      {{"MAMBA_ROOT_PREFIX", m_sandbox.path("mamba")}}));
            const QString wheel = makeWheel(m_sandbox, {.name = "tfbuilder_rehearsal",
                                                        .package = "tfbuilder_rehearsal",
                                                        .code = "import six\ndef gpu_count(): return 0",
                                                        .tag = "py" + version.left(1) + "-none-any",
                                                        .requirements = {"six"}});
            const Answer installed =
                m_sandbox.cli({"install", wheel, version, "--json"}, {{"PYTHONHOME", "/none"}});
            VERIFY_FINE(installed);
            QCOMPARE(installed.json().value("result"), "cpuOnly");
            QCOMPARE(installed.errors.contains("/uv pip install"), version == "3.6");
        }
    }

    void twoBuildsOfOneNameAndAgeAreNeverConfused()
    {
        QVERIFY(m_sandbox
                    .shell("python3 -m venv --without-pip twins; cp "
                           + makeWheel(m_sandbox, {.code = "print('a')"}) + " a.whl; cp "
                           + makeWheel(m_sandbox, {.code = "print('b')"})
                           + " b.whl; touch -d 2020-01-01 a.whl b.whl")
                    .succeeded());
        for (const char *name : {"a", "b", "a"}) {
            VERIFY_FINE(m_sandbox.cli({"install", name + QString(".whl"), "twins", "--no-verify"},
                                      settingsFor("uv")));
            QCOMPARE(m_sandbox.shell("twins/bin/python -Bc 'import tensorflow'").text(), name);
        }
    }

    void aKilledInstallLeavesTheOldWheelOrTheNew()
    {
        const Variables settings = settingsFor("uv");
        QVERIFY(m_sandbox.shell("python3 -m venv --without-pip killed").succeeded());
        const QString many = "for i in $(seq 300); do touch tensorflow/$i.py; done";
        const QStringList wheels{add({.code = "a", .prepare = many}).sha256,
                                 add({.code = "b", .requirements = {"numpy"}, .prepare = many}).sha256};
        QStringList states;
        QElapsedTimer clock;
        for (const QString &hash : wheels) {
            clock.start();
            VERIFY_FINE(m_sandbox.cli({"install", hash, "killed", "--no-verify"}, settings));
            states << contentsOf("killed");
        }
        const auto longestMs = static_cast<int>(clock.elapsed() / 2);

        QRandomGenerator random(5);
        int untouched = 0;
        for (int round = 0; round < 25; ++round) {
            if (contentsOf("killed") == states[1])
                VERIFY_FINE(m_sandbox.cli({"undo", "killed"}));
            QProcess install;
            install.start("env", {"TFBUILDER_HOME=" + m_sandbox.path("home"),
                                  "PIP_INDEX_URL=" + settings["PIP_INDEX_URL"], m_app.installation.program,
                                  "install", wheels[1], m_sandbox.path("killed"), "--no-verify"});
            QThread::msleep(random.bounded(longestMs * 2));
            install.kill();
            install.waitForFinished();
            QTRY_COMPARE(processesMentioning(m_sandbox.path("killed")), QStringList());
            m_app.environments.list();
            QVERIFY(states.contains(contentsOf("killed")));
            untouched += contentsOf("killed") == states[0] ? 1 : 0;
        }
        QVERIFY(untouched > 0);
        VERIFY_FINE(m_sandbox.cli({"install", wheels[1], "killed", "--no-verify"}, settings));
        QCOMPARE(contentsOf("killed"), states[1]);
    }
};

TFB_TEST(InstallersTest);
#include "InstallersTest.moc"
