#include "support/Mocks.h"

#include "machine/LocalSystem.h"

class SoftwareTest : public QObject
{
    Q_OBJECT

    static QStringList toolkitsIn(const Sandbox &root)
    {
        return sortedUnique(
            mapped(known(probeCuda(LocalSystem(root.path()), {}).toolkits), [](const Toolkit &toolkit) {
                return (QStringList{toolkit.path, toolkit.version.toString(),
                                    toolkit.canBuild ? "builds" : "runs"}
                        + toolkit.lacks)
                    .join(u' ');
            }));
    }

    static QStringList described(const std::optional<QList<Installed>> &libraries)
    {
        QStringList texts = mapped(known(libraries), [](const Installed &library) {
            return library.path + u' ' + library.version.toString();
        });
        texts.sort();
        return texts;
    }

private slots:
    void linksToOneToolkitCountOnce()
    {
        const Sandbox root;
        MockToolkit{Version(12, 2), "usr/local/cuda-12.2/bin",
                    "usr/local/cuda-12.2/targets/x86_64-linux/include",
                    "usr/local/cuda-12.2/targets/x86_64-linux/lib", "usr/local/cuda-12.2/nvvm/libdevice"}
            .writeTo(root);
        root.link("usr/local/cuda-12.2/include", "targets/x86_64-linux/include");
        root.link("usr/local/cuda-12.2/lib64", "targets/x86_64-linux/lib");
        root.link("etc/alternatives/cuda", "/usr/local/cuda-12.2");
        root.link("usr/local/cuda", "/etc/alternatives/cuda");
        root.link("usr/local/cuda-12", "../../etc/alternatives/cuda");
        root.link("usr/local/cuda-loop", "/usr/local/cuda-loop");
        QCOMPARE(known(probeCuda(LocalSystem(root.path()), {}).toolkits).size(), 1);
        QCOMPARE(toolkitsIn(root), QStringList{"/usr/local/cuda-12.2 12.2 builds"});
    }

    void everyLayoutIsFound()
    {
        const Sandbox root;
        const QString home = QDir::homePath();
        MockToolkit{Version(11, 8), "usr/lib/nvidia-cuda-toolkit/bin", "usr/include",
                    "usr/lib/x86_64-linux-gnu", "usr/lib/nvidia-cuda-toolkit/libdevice"}
            .writeTo(root);
        root.write("usr/lib/cuda/version.txt", "CUDA Version 11.8.0");
        MockToolkit::nvidia("opt/cuda", Version(13, 0)).writeTo(root);
        const QString conda = home + "/miniforge3/envs/new";
        MockToolkit{Version(12, 4), conda + "/bin", conda + "/targets/x86_64-linux/include",
                    conda + "/targets/x86_64-linux/lib", conda + "/nvvm/libdevice"}
            .writeTo(root);
        root.write(conda + "/conda-meta/history");
        root.write(home + "/miniforge3/envs/old/conda-meta/cudatoolkit-11.2.2-hbe64b41_10.json");
        root.write(home + "/.local/lib/python3.11/site-packages/nvidia/cuda_runtime/include/cuda.h",
                   "#define CUDA_VERSION 12030");
        root.write("usr/local/cuda-10.0/version.txt", "CUDA Version 10.0.130\n");
        root.write("usr/local/cuda-11.4/version.json", R"({"cuda": {"version": "11.4.20210728"}})");
        root.write("usr/local/cuda-12.6/lib64/libcudart.so.12.6.77");
        root.write("usr/local/cuda-12.8/bin/nvcc", "#!/bin/sh");
        root.write("usr/local/cuda-12.8/include/cuda.h", "#define CUDA_VERSION 12080");

        const QString bare =
            "/usr/local/cuda-12.8 12.8 builds cublas_api.h cufft.h curand.h cusolverDn.h cusparse.h cupti.h "
            "libcublas.so libcufft.so libcurand.so libcusolver.so libcusparse.so libcupti.so nvml.h";
        QCOMPARE(toolkitsIn(root),
                 sortedUnique(QStringList{"/usr 11.8 builds", "/opt/cuda 13.0 builds", conda + " 12.4 builds",
                                          home + "/miniforge3/envs/old 11.2 runs",
                                          home + "/.local/lib/python3.11/site-packages/nvidia 12.3 runs",
                                          "/usr/local/cuda-10.0 10.0 runs", "/usr/local/cuda-11.4 11.4 runs",
                                          "/usr/local/cuda-12.6 12.6 runs", bare}));
    }

    void cublasOutsideTheToolkitStillCounts()
    {
        const Sandbox root;
        MockToolkit toolkit = MockToolkit::nvidia("usr/local/cuda-10.1", Version(10, 1));
        toolkit.cublasHeaders = "usr/include";
        toolkit.cublasLibraries = "usr/lib64";
        toolkit.writeTo(root);
        QCOMPARE(toolkitsIn(root), QStringList{"/usr/local/cuda-10.1 10.1 builds"});
    }

    void librariesAreReadFromTheirHeaders()
    {
        const Sandbox root;
        root.write("usr/include/x86_64-linux-gnu/cudnn_v7.h", cudnnHeader({7, 6, 5}));
        root.write("usr/include/x86_64-linux-gnu/cudnn_version_v9.h", cudnnHeader({9, 3, 0}));
        root.write("usr/include/x86_64-linux-gnu/cudnn_version.h", cudnnHeader({9, 3, 0}));
        root.link("usr/include/cudnn_version.h", "/usr/include/x86_64-linux-gnu/cudnn_version_v9.h");
        root.write("usr/local/cuda-11.2/include/cudnn.h", "#include \"cudnn_version.h\"");
        root.write("usr/local/cuda-11.2/include/cudnn_version.h", cudnnHeader({8, 1, 1}));
        root.write("usr/include/nccl.h", "#define NCCL_MAJOR 2\n#define NCCL_MINOR 18\n#define NCCL_PATCH 3");
        root.write("opt/TensorRT-5/include/NvInfer.h", "#define NV_TENSORRT_MAJOR 5 //!< major\n#define "
                                                       "NV_TENSORRT_MINOR 0\n#define NV_TENSORRT_PATCH 2");
        root.write("usr/include/x86_64-linux-gnu/NvInferVersion.h",
                   "#define TRT_MAJOR_ENTERPRISE 10\n#define TRT_MINOR_ENTERPRISE 12\n#define "
                   "TRT_PATCH_ENTERPRISE 0\n#define NV_TENSORRT_MAJOR TRT_MAJOR_ENTERPRISE");

        const Machine machine = probeCuda(LocalSystem(root.path()), {});
        QCOMPARE(described(machine.cudnn),
                 (QStringList{"/usr 7.6.5", "/usr 9.3.0", "/usr/local/cuda-11.2 8.1.1"}));
        QCOMPARE(described(machine.nccl), QStringList{"/usr 2.18.3"});
        QCOMPARE(described(machine.tensorrt), (QStringList{"/opt/TensorRT-5 5.0.2", "/usr 10.12.0"}));
    }

    void theLowestCgroupLimitCounts_data()
    {
        QTest::addColumn<Variables>("files");
        QTest::newRow("v2") << Variables{{"proc/self/cgroup", "0::/a/b\n"},
                                         {"sys/fs/cgroup/a/memory.max", "4294967296\n"},
                                         {"sys/fs/cgroup/a/b/memory.max", "max\n"},
                                         {"sys/fs/cgroup/a/b/cpu.max", "250000 100000\n"}};
        QTest::newRow("v1") << Variables{{"proc/self/cgroup", "4:memory:/a\n3:cpu,cpuacct:/\n"},
                                         {"sys/fs/cgroup/memory/a/memory.limit_in_bytes", "4294967296\n"},
                                         {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "300000\n"},
                                         {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}};
    }

    void theLowestCgroupLimitCounts()
    {
        QFETCH(const Variables, files);
        const Sandbox root;
        root.write("proc/cpuinfo", QString("processor\t: 0\nflags\t\t: sse2 avx\n").repeated(8));
        root.write("proc/meminfo", "MemTotal:       16777216 kB\n");
        QCOMPARE(probeHardware(LocalSystem(root.path())).cpu.cores, 8);
        for (auto file = files.cbegin(); file != files.cend(); ++file)
            root.write(file.key(), file.value());
        const Machine machine = probeHardware(LocalSystem(root.path()));
        QCOMPARE(machine.memoryMiB, 4096);
        QCOMPARE(machine.cpu.cores, 3);
        QCOMPARE(machine.cpu.flags, (QStringList{"sse2", "avx"}));
    }

    void theRealCompilerAndPythonAreFound()
    {
        const Machine machine =
            probePrograms(LocalSystem(), {.compilers = {"/usr/bin/gcc"}, .pythons = {"/usr/bin/python3"}});
        const Compiler gcc = known(machine.compilers).value(0);
        QCOMPARE(gcc.version.toString(), run({.argv = {"/usr/bin/gcc", "-dumpfullversion"}}).text());
        QVERIFY(gcc.compilesCxx && gcc.kind == CompilerKind::Gcc);
        QCOMPARE(known(machine.pythons).value(0).version,
                 versionIn(run({.argv = {"/usr/bin/python3", "--version"}}).text()));
        QCOMPARE(fileNameOf(machine.program("rsync")), "rsync");
    }

    void whatAFileLeavesOutIsUnknown()
    {
        const Sandbox sandbox;
        const Machine machine =
            readMachineFile(sandbox.write("m.json", R"({"gpus": [], "cpu": {"cores": 4}})"));
        QVERIFY(machine.gpus && !machine.toolkits && !machine.cpu.flags);
        VERIFY_CONTAINS(errorOf([&] { readMachineFile(sandbox.write("m.json", R"({"gpus": 3})")); }),
                        "“gpus”");
    }
};

TFB_TEST(SoftwareTest);
#include "SoftwareTest.moc"
