// TensorFlow's own configure, .bazelrc, crosstool and kernels: see tests/slice/README.md.

#include "support/Parts.h"

class SliceTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    Answer build(const QString &patch) const
    {
        const QJsonObject base = configWithParts(
            "{'tensorflow': {'path': 'checkout'}, 'cuda': {'capabilities': ['7.5', 'compute_86']}}");
        return m_sandbox.cli({"build", m_sandbox.writeConfig(mergePatched(base, objectOf(patch))), "--json"});
    }

    QString stateOfCheckout() const
    {
        return m_sandbox.shell("find checkout -printf '%p %m %s %T@\\n' | sha256sum").text();
    }

    static bool compilesAKernel(const Answer &built)
    {
        static const QRegularExpression progress(R"(Compiling \S+\.cu\.cc)");
        return built.errors.contains(progress);
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        // A copy that the build could write to, if it tried.
        QVERIFY(m_sandbox.shell("cp -R " + shellQuoted(partPath("slice")) + " checkout").succeeded());
    }

    void realKernelsHoldExactlyTheCapabilitiesAskedFor()
    {
        const QString before = stateOfCheckout();
        const Answer built = build("{}");
        VERIFY_FINE(built);
        QVERIFY(compilesAKernel(built));
        QVERIFY(!hasError(built.findings()));
        QCOMPARE(stateOfCheckout(), before);
        VERIFY_CONTAINS(built.errors, "Preconfigured Bazel build configs");
        QVERIFY2(!built.errors.contains("Please specify") && !built.errors.contains("Do you w"),
                 "configure asked a question.");

        const QStringList objects = matchingPaths(
            m_sandbox.path(),
            "home/cache/work/toolchains/*/*/source/bazel-bin/tensorflow/_objs/gpu_kernels/*.cu.pic.o");
        QCOMPARE(objects.size(), 3);
        for (const QString &object : objects)
            QCOMPARE(sortedUnique(deviceCodeIn(object)), (QStringList{"compute_86", "sm_75", "sm_86"}));
        const Artifact wheel = Library(m_sandbox.installation().folders).list().artifacts.value(0);
        QCOMPARE(wheel.info.capabilities, (QStringList{"sm_75", "sm_86", "compute_86"}));
    }

    void withoutCudaItsConfigureAsksNothingAndOurCompilerIsUsed()
    {
        const QString compiler = m_sandbox.write("gcc", "#!/bin/sh\necho \"$@\" >>" + m_sandbox.path("calls")
                                                            + "\nexec gcc \"$@\"\n");
        const Answer built =
            build("{'cuda': {'enabled': false}, 'outputs': 'c', 'compiler': {'path': '" + compiler + "'}}");
        VERIFY_FINE(built);
        VERIFY_CONTAINS(built.errors, "Configuration finished");
        QVERIFY2(!built.errors.contains("Please specify") && !built.errors.contains("Do you w"),
                 "configure asked a question.");
        VERIFY_CONTAINS(readText(m_sandbox.path("calls")), "-c tensorflow/slice.c");
    }

    void anotherNameAndTheLibrariesCompileNoKernelAgain()
    {
        const Answer built = build("{'wheelName': 'tf_mine', 'outputs': ['wheel', 'cpp', 'c']}");
        VERIFY_FINE(built);
        QVERIFY(!compilesAKernel(built) && !built.errors.contains("Configuration finished"));
        const auto artifacts = fromJson<QList<ArtifactRecord>>(built.json().value("artifacts"));
        const QStringList paths = mapped(artifacts, &ArtifactRecord::path);
        QCOMPARE(paths.filter("/tf_mine-2.14.1-cp").size(), 1);

        m_sandbox.write("user/main.c",
                        "#include <tensorflow/slice.h>\nint main(void) { return slice_answer() - 42; }\n");
        m_sandbox.write(
            "user/CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.16)\nproject(user C)\nfind_package(tensorflow_cc REQUIRED)\n"
            "add_executable(user main.c)\ntarget_link_libraries(user TensorFlow::tensorflow_cc)\n");
        const Outcome used = m_sandbox.shell("cd user; for archive in " + shellLine(paths.filter(".tar.gz"))
                                             + R"(; do tar -xf "$archive"; done
            cmake -G Ninja -B b -DCMAKE_PREFIX_PATH="$PWD/libtensorflow_cc-2.14.1"; cmake --build b; b/user
            gcc main.c $(PKG_CONFIG_PATH=libtensorflow-2.14.1/lib/pkgconfig pkg-config --cflags --libs tensorflow)
            LD_LIBRARY_PATH=libtensorflow-2.14.1/lib ./a.out)");
        QVERIFY2(used.succeeded(), qPrintable(used.text()));
    }
};

TFB_TEST(SliceTest);
#include "SliceTest.moc"
