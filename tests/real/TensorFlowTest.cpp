// Official TensorFlow from PyPI and conda-forge, in real environments.

#include "support/Parts.h"

class TensorFlowTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QString wheel(const QString &pattern)
    {
        return matchingPaths(partPath("wheels"), pattern).value(0);
    }

    QString listingOf(const QString &folder) const
    {
        return m_sandbox
            .shell("cd " + folder
                   + "; find . -name __pycache__ -prune -o ! -type d ! -name '*.pyc' -printf '%p %s %T@ "
                     "%l\\n' | sort | md5sum")
            .text();
    }

    void makeConda(const QString &folder, const QStringList &packages) const
    {
        const Outcome made =
            run({.argv = QStringList{"micromamba", "create", "--yes", "--quiet", "--override-channels",
                                     "--channel=conda-forge", "--prefix", m_sandbox.path(folder)}
                         + packages,
                 .env = {{"MAMBA_ROOT_PREFIX", m_sandbox.path("mamba")}}});
        QVERIFY2(made.succeeded(), qPrintable(made.text()));
    }

    static bool isVerified(const Answer &answer)
    {
        const QStringList passed =
            mapped(filtered(fromJson<QList<DeviceCheck>>(answer.json().value("checks")),
                            [](const DeviceCheck &check) { return check.result == CheckResult::Passed; }),
                   &DeviceCheck::name);
        return answer.code == 0 && passed.contains("training step") && passed.contains("Keras model");
    }

private slots:
    void initTestCase() { REQUIRE_PARTS(); }

    void inspectionFindsAllThatCuobjdumpAndReadelfDo()
    {
        const QString path = wheel("tensorflow_gpu-1.12*");
        const WheelInfo info = inspectWheel(path, m_sandbox.path("scratch"));
        QVERIFY(m_sandbox.shell("unzip -qj " + path + " '*.so' -d libraries -x '*/contrib/*'").succeeded());
        QStringList found;
        for (const QString &library : matchingPaths(m_sandbox.path("libraries"), "*"))
            found += deviceCodeIn(library);
        QVERIFY(!found.isEmpty());
        QCOMPARE(sortedUnique(info.capabilities), sortedUnique(found));
        QCOMPARE(info.glibc,
                 versionIn(
                     m_sandbox.shell("readelf -V libraries/* | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1")
                         .text()));
        QCOMPARE(info.cuda, Version(9, 0));
        QCOMPARE(info.cudnn, Version(7));

        const WheelInfo cpuOnly = inspectWheel(wheel("tensorflow_cpu-2.16*"), m_sandbox.path("scratch"));
        QVERIFY(cpuOnly.holdsTensorFlow && cpuOnly.capabilities.isEmpty() && cpuOnly.cuda.isNull());
    }

    void aVenvGetsAWheelVerifiesItAndGoesBack()
    {
        // Debian 13's own Python is too new for the wheel.
        makeConda("python", {"python=3.11"});
        QVERIFY(m_sandbox.shell("python/bin/python -m venv venv").succeeded());
        const QString before = listingOf("venv");
        // With no uv on PATH, it gets its own.
        const Answer installed = m_sandbox.cli({"install", wheel("tensorflow_cpu-2.16*"), "venv", "--json"},
                                               {{"PATH", "/usr/bin:/bin"}});
        QVERIFY2(isVerified(installed), installed.tail());
        QCOMPARE(installed.json().value("result"), "cpuOnly");
        QVERIFY(QFile::exists(m_sandbox.path("home/cache/installer/uv")));
        VERIFY_FINE(m_sandbox.cli({"undo", "venv"}));
        QCOMPARE(listingOf("venv"), before);
    }

    void anOldCondaEnvironmentLosesCondasTensorFlowAndGetsCuda()
    {
        makeConda("conda", {"python=3.7", "pip", "tensorflow=1.14"});
        const QString before = listingOf("conda");
        const Answer installed = m_sandbox.cli({"install", wheel("tensorflow-2.3*"), "conda", "--json"});
        QVERIFY2(isVerified(installed), installed.tail());
        QCOMPARE(matchingPaths(m_sandbox.path("conda"), "conda-meta/tensorflow{,-base}-1*"), QStringList());
        for (const Change &change : fromJson<QList<Change>>(installed.json().value("changes")))
            QCOMPARE(matchingPaths(m_sandbox.path("conda"),
                                   "conda-meta/" + change.name + u'-' + change.before + "-*"),
                     QStringList());

        VERIFY_FINE(m_sandbox.cli({"clean", "--all"}));
        const Outcome loaded =
            run({.argv = {m_sandbox.path("conda/bin/python"), "-Bc",
                          "import tensorflow, ctypes; print(ctypes.CDLL('libcudnn.so.7').cudnnGetVersion() "
                          "// 100, tensorflow.__version__)"},
                 .inheritsEnvironment = false});
        QCOMPARE(loaded.output, "76 2.3.1\n");
        VERIFY_CONTAINS(loaded.errors, "Successfully opened dynamic library libcudart.so.10.1");

        VERIFY_FINE(m_sandbox.cli({"undo", "conda"}));
        QCOMPARE(listingOf("conda"), before);
    }
};

TFB_TEST(TensorFlowTest);
#include "TensorFlowTest.moc"
