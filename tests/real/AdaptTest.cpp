// Adapting with NVIDIA's ptxas and nvFatbin, checked by NVIDIA's other tools and by pip.

#include "support/MockIndex.h"
#include "support/Parts.h"

#include "base/FileLock.h"
#include "official/ReadyCaches.h"
#include "wheels/Binary.h"
#include "wheels/Fatbin.h"

class AdaptTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QString tool(const QString &name) { return partPath("binary_tools/bin/" + name); }

    QString machineWith(const QString &capability, const QString &driver = "575.51.03") const
    {
        return m_sandbox.write("machine.json",
                               QString(R"({"gpus": [{"capability": "%1"}], "driver": {"version": "%2"}})")
                                   .arg(capability, driver));
    }

    /// Like TensorFlow 2.17, whose PTX says sm_90a.
    MockWheel smallWheel(const QString &more = "true") const
    {
        return {.version = "2.17.1",
                .code = "import tensorflow.build_info",
                .requirements = {"nvidia-cudnn-cu12==8.9.7.29; extra == 'and-cuda'",
                                 "nvidia-cuda-nvcc-cu12==12.3.107; extra == 'and-cuda'"},
                .prepare = "cp ../libkernels.so tensorflow; echo \"cuda_version = '12.3'; cudnn_version = "
                           "'8'\" >tensorflow/build_info.py; "
                           + more};
    }

    Answer adapt(const QString &wheel, const QString &capability = "12.0") const
    {
        return m_sandbox.cli({"wheel", "adapt", wheel, "--machine", machineWith(capability), "--json"});
    }

    static QString resultOf(const Answer &answer)
    {
        return answer.json().value("artifacts")[0]["path"].toString();
    }

    /// The members that the RECORD gets wrong, by Python's own reading.
    QString faultsInRecordOf(const QString &wheel) const
    {
        const QString script = m_sandbox.write(
            "record.py",
            "import base64, csv, hashlib, sys, zipfile\nwheel = zipfile.ZipFile(sys.argv[1])\n"
            "[record] = [name for name in wheel.namelist() if name.endswith('.dist-info/RECORD')]\n"
            "rows = {row[0]: row[1:] for row in csv.reader(wheel.read(record).decode().splitlines())}\n"
            "names = {name for name in wheel.namelist() if not name.endswith('/')}\nprint(*(names ^ "
            "set(rows)))\n"
            "for name in names - {record}:\n    data = wheel.read(name)\n"
            "    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip('=')\n"
            "    if rows[name] != ['sha256=' + digest, str(len(data))]: print(name)\n");
        return run({.argv = {"/usr/bin/python3", script, wheel}}).text();
    }

private slots:
    void initTestCase() const
    {
        REQUIRE_PARTS();
        m_sandbox.write("kernels.cu", "__global__ void twice(float *values) { values[threadIdx.x] *= 2; }");
        const Outcome made =
            m_sandbox.shell(partPath("cuda/bin/nvcc")
                            + " -shared -Xcompiler -fPIC kernels.cu -o libkernels.so -gencode "
                              "arch=compute_60,code=sm_60 -gencode arch=compute_80,code=sm_80"
                              " -gencode arch=compute_90a,code=compute_90a");
        QVERIFY2(made.succeeded(), qPrintable(made.text()));
    }

    void nvidiasToolsAgreeAndNoOtherByteChanges() const
    {
        const QString original = makeWheel(m_sandbox, smallWheel());
        QCOMPARE(inspectWheel(original, m_sandbox.path("scratch")).capabilities,
                 (QStringList{"sm_60", "sm_80", "compute_90a"}));
        // A compile has the work folder meanwhile.
        const FileLock compiling(m_sandbox.installation().folders.workLock());
        const Answer answer = adapt(original);
        VERIFY_FINE(answer);
        VERIFY_CONTAINS(textsOf(answer.findings()).join(u' '), "6.0 (Pascal), 8.0 (Ampere) was dropped");
        const QString wheel = resultOf(answer);
        QCOMPARE(fileNameOf(wheel), "tensorflow-2.17.1+sm120-py3-none-any.whl");
        QCOMPARE(faultsInRecordOf(wheel), QString());
        const WheelInfo info = inspectWheel(wheel, m_sandbox.path("scratch"));
        QCOMPARE(toJson(Library(m_sandbox.installation().folders).find(sha256OfFile(wheel)).info),
                 toJson(info));
        QCOMPARE(info.capabilities, (QStringList{"compute_90", "sm_120"}));
        QCOMPARE(info.requirements.filter("nvcc"),
                 QStringList{"nvidia-cuda-nvcc-cu12>=12.8,<13; extra == \"and-cuda\""});

        const Outcome read = m_sandbox.shell(
            QString("set -e; unzip -qj %1 '*.so' '*/NOTICE-ADAPTED.txt' -d new; cd new; %2 -xelf all -xptx "
                    "all libkernels.so; %3 $(ls -S *.sm_120.cubin | head -n 1);"
                    "%4 -64 --compress-all --compress-mode=speed --create=made "
                    "--image3=kind=elf,sm=120,file=$(ls -S *.sm_120.cubin | head -n 1);"
                    "cat *.ptx NOTICE*")
                .arg(wheel, tool("cuobjdump"), tool("nvdisasm"), tool("fatbinary")));
        QVERIFY2(read.succeeded(), qPrintable(read.text()));
        for (const char *part : {"twice", "FADD", ".target sm_90\n", "changed by TF Builder"})
            VERIFY_CONTAINS(read.text(), part);
        QByteArray after = readBytes(m_sandbox.path("new/libkernels.so"));
        QVERIFY(after.contains(readBytes(m_sandbox.path("new/made")).mid(Fatbin::headerSize)));

        QFile before(m_sandbox.path("libkernels.so"));
        QVERIFY(before.open(QIODevice::ReadOnly));
        forEachFatbin(before, [&](qint64 offset, const QByteArray &bytes) {
            after.replace(offset, bytes.size(), bytes);
        });
        QVERIFY(after == readBytes(before.fileName()));
    }

    void theSameInputGivesTheSameBytesWhateverTheCacheHolds() const
    {
        const QString original = makeWheel(m_sandbox, smallWheel());
        const QString first = resultOf(adapt(original));
        const Answer cached = adapt(original);
        VERIFY_CONTAINS(cached.errors, "ptxas ran 0 times");
        QCOMPARE(resultOf(cached), first);
        QVERIFY(m_sandbox
                    .shell("for file in home/cache/machine-code/sm_*; do printf x | dd of=$file bs=1 "
                           "seek=200 conv=notrunc; done")
                    .succeeded());
        const Answer afresh = m_sandbox.cli({"wheel", "rebuild", fileNameOf(folderOf(first)), "--json"},
                                            {{"TZ", "Asia/Tokyo"}});
        QVERIFY(!afresh.errors.contains("ptxas ran 0 times"));
        QCOMPARE(resultOf(afresh), first);
    }

    void withPlainPipItBringsItsFlagAndAPtxasThatDropsTheSuffix() const
    {
        const QString wheel = resultOf(adapt(makeWheel(m_sandbox, smallWheel())));
        const QString code = m_sandbox.write(
            "late.ptx", ".version 8.0\n.target sm_90a\n.address_size 64\n.entry k() { ret; }\n");
        QVERIFY(!run({.argv = {tool("ptxas"), code, "-arch=sm_120", "-o", code + ".cubin"}}).succeeded());
        const Outcome used =
            m_sandbox.shell("set -e; python3 -m venv 'plain [pip]'; cd plain*; bin/python -m pip install -q "
                            + wheel + " 'nvidia-cuda-nvcc-cu12==12.8.*'; bin/python -c "
                            + shellQuoted("import os, subprocess, tensorflow; "
                                          "print(os.environ['XLA_FLAGS']); subprocess.check_call(['ptxas', '"
                                          + code + "', '-o', 'out', '-arch=sm_120'])"));
        QVERIFY2(used.succeeded(), qPrintable(used.text()));
        VERIFY_CONTAINS(used.text(), "--xla_gpu_enable_triton_gemm=false");
    }

    void whatCannotBeAdaptedGivesAReasonAndNoWheel() const
    {
        const auto reasonOf = [](const Answer &answer) {
            return answer.code == 1 && answer.json().value("artifacts").toArray().isEmpty()
                       ? answer.findings().value(0).message.text()
                       : QString::fromUtf8(answer.tail());
        };
        const QString original = makeWheel(m_sandbox, smallWheel());
        VERIFY_CONTAINS(reasonOf(adapt(original, "7.5")), "cannot be lowered to 7.5");
        VERIFY_CONTAINS(reasonOf(m_sandbox.cli({"wheel", "adapt", original, "--machine",
                                                machineWith("12.0", "550.1"), "--json"})),
                        "needs driver 570.26");
        VERIFY_CONTAINS(reasonOf(adapt(makeWheel(m_sandbox, {}))), "no code for GPUs");
        const QString damage =
            R"(perl -0777 -pe 's/(\x50\xED\x55\xBA\x01\0\x10\0.{12}).{4}/$1\xff\xff\xff\x7f/s' ../libkernels.so >tensorflow/libother.so)";
        VERIFY_CONTAINS(reasonOf(adapt(makeWheel(m_sandbox, smallWheel(damage)))),
                        "of tensorflow/libother.so cannot be adapted: it is damaged");
    }

    void getTriesTheNextQuickRouteAndThenOnlyProposesTheBuild() const
    {
        const MockIndex index(m_sandbox, "index");
        MockWheel broken = smallWheel();
        broken.version = "2.21.0";
        broken.code = "raise ImportError('broken')";
        index.add(broken);
        const Answer answer = m_sandbox.cli(
            {"get", "tried", "--machine", machineWith("12.0"), "--no-cuda", "--json"}, index.settings());
        QCOMPARE(answer.code, 1);
        QVERIFY2(answer.errors.count("CPU: import: failed") == 2, answer.tail());
        QCOMPARE(answer.json().value("route")["method"], "official");
        QCOMPARE(answer.json().value("routes")[0]["method"], "source");
        QVERIFY(!requireEnvironment(m_sandbox.path("tried")).tensorflow);
    }

    void fetchedWheelsAndMachineCodeCountAsCaches() const
    {
        const Folders folders = m_sandbox.installation().folders;
        QCOMPARE(fetchedWheelFolders(folders).size(), 1);
        VERIFY_FINE(m_sandbox.cli({"cache", "limit", "1"}));
        QVERIFY(m_sandbox
                    .shell("cd home/cache/machine-code; truncate -s 700M older old; touch -d '3 days ago' "
                           "older; touch -d '2 days ago' old")
                    .succeeded());
        trimReadyCaches(folders);
        QCOMPARE(mapped(matchingPaths(folders.cache, "machine-code/old*"), fileNameOf), QStringList{"old"});

        const qsizetype wheels = Library(folders).list().artifacts.size();
        VERIFY_FINE(m_sandbox.cli({"clean", "--all"}));
        QCOMPARE(readyCachesMiB(folders), 0);
        QCOMPARE(Library(folders).list().artifacts.size(), wheels - 1);
    }

    void anRtx50GetsTheRealRelease220() const
    {
        const Answer answer =
            m_sandbox.cli({"get", "real", "--tensorflow", "2.20", "--machine", machineWith("12.0"), "--json"},
                          {{"MAMBA_ROOT_PREFIX", m_sandbox.path("mamba")}});
        VERIFY_FINE(answer);
        QCOMPARE(answer.json().value("route")["method"], "adapt");
        VERIFY_CONTAINS(answer.errors, "CPU: Keras model: passed");
        VERIFY_CONTAINS(answer.errors, "CUDA: loading the libraries: passed");
        VERIFY_CONTAINS(kindsOf(answer.findings()), "nccl-not-adapted");

        const QString wheel =
            matchingPaths(m_sandbox.path("home"), "data/library/*/tensorflow-2.20.0+sm120-*.whl").value(0);
        QCOMPARE(faultsInRecordOf(wheel), QString());
        QCOMPARE(inspectWheel(wheel, m_sandbox.path("scratch")).capabilities,
                 (QStringList{"compute_90", "sm_120"}));
        const Outcome listed =
            m_sandbox.shell(tool("cuobjdump")
                            + " --list-elf --list-ptx "
                              "real/lib/python3.[0-9][0-9]/site-packages/tensorflow/libtensorflow_cc.so.2");
        QVERIFY(listed.text().count(".ptx") > 200);
        QCOMPARE(listed.text().count("sm_120.cubin"), listed.text().count(".ptx"));
    }
};

TFB_TEST(AdaptTest);
#include "AdaptTest.moc"
