// Keeps the manual's tables of releases equal to the evidence. TFBUILDER_UPDATE=1 rewrites them.

#include "support/Mocks.h"

class ReleasesPageTest : public QObject
{
    Q_OBJECT

    /// On a machine with a V100, Docker and conda, but no compiler or CUDA.
    static Resolved defaultOf(const QString &version)
    {
        return resolve(situationOf(configOf("{'tensorflow': {'version': '" + version + "'}}"),
                                   desktop("{'gpus': [{'capability': '7.0'}], 'compilers': []}")));
    }

    static QString compilersOf(const Version &gcc, const Version &clang, const QString &device)
    {
        return (clang.isNull() ? "GCC " + truncated(gcc, 1).toString()
                               : "Clang " + truncated(clang, 1).toString())
               + (device == "nvcc" && !clang.isNull() ? " and nvcc" : "");
    }

    static QString rowOf(const QString &version)
    {
        const Resolved resolved = defaultOf(version);
        const Release &release = resolved.release;
        const Pairing chosen = resolved.pairing();
        const Evidence evidence = evidenceOf(resolved);
        const auto range = [](QString text) { return text.replace("..", "–"); };
        return "| "
               + QStringList{version,
                             release.python.first().toString()
                                 + (release.python.size() > 1 ? "–" + release.python.last().toString()
                                                              : QString()),
                             release.bazel.toString(),
                             majorMinor(chosen.cuda).toString(),
                             range(release.cudaRange),
                             majorMinor(resolved.cuda.value_or(CudaStack()).cudnn.version).toString(),
                             compilersOf(chosen.gcc, chosen.clang, chosen.device),
                             evidence == Evidence::Untested && chosen.cuda < Version(11, 2)
                                 ? "none: no registry has this nvcc"
                                 : nameOf(evidence)}
                     .join(" | ")
               + " |\n";
    }

    static QString provenOf(const Release &release)
    {
        QMap<Version, QStringList> compilers;
        for (const Proof &proof : upstream().proofs) {
            if (proof.release == release.minor)
                compilers[proof.cuda] << compilersOf(proof.gcc, proof.clang, proof.device);
        }
        const QStringList parts = mapped(compilers.keys(), [&](const Version &cuda) -> QString {
            return "**" + cuda.toString() + "** " + sortedUnique(compilers.value(cuda)).join(", ");
        });
        return parts.isEmpty() ? QString()
                               : "| " + release.minor.toString() + " | " + parts.join("; ") + " |\n";
    }

private slots:
    void everyDefaultFrom25OnHasMetTheCompiler()
    {
        for (const Release &release : upstream().releases) {
            if (release.minor >= Version(2, 5))
                QVERIFY2(evidenceOf(defaultOf(release.minor.toString())) <= Evidence::SamplesCompiled,
                         qPrintable(release.tag));
        }
    }

    void thePageIsUpToDate()
    {
        QString tables = "<!-- Generated from the evidence: see development.md. -->\n\n"
                         "| Release | Python | Bazel | CUDA | CUDA accepted | cuDNN | Compiler | Evidence "
                         "|\n|---|---|---|---|---|---|---|---|\n";
        for (const Release &release : upstream().releases)
            tables += rowOf(release.minor.toString());
        tables += rowOf("nvidia-1.15")
                  + "\n| Release | Samples were compiled with CUDA, and these compilers |\n|---|---|\n"
                  + mapped(upstream().releases, provenOf).join(QString())
                  + "\n<!-- End of what is generated. -->";

        const QString path = TFBUILDER_SOURCE_DIR "/docs/releases.md";
        static const QRegularExpression generated("(?s)<!-- Generated.*generated\\. -->");
        if (qEnvironmentVariableIsSet("TFBUILDER_UPDATE"))
            writeFile(path, readText(path).replace(generated, tables).toUtf8());
        QCOMPARE(generated.match(readText(":/docs/releases.md")).captured(), tables);
    }
};

TFB_TEST(ReleasesPageTest);
#include "ReleasesPageTest.moc"
