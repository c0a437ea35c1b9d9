// Failures that real tools are made to commit, diagnosed from what they print.

#include "support/Parts.h"
#include "support/Servers.h"

class ProvokedTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    QString config(const QString &patch) const
    {
        const QJsonObject base = configWithParts(
            "{'name': 'mine', 'tensorflow': {'version': 'rehearsal'}, 'cuda': {'capabilities': '8.6'}}");
        return m_sandbox.writeConfig(mergePatched(base, objectOf(patch)));
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        VERIFY_FINE(m_sandbox.cli({"build", config("{}")}));
    }

    void eachIsNamed_data()
    {
        QTest::addColumn<QString>("kind");
        static const QRegularExpression label("\n([a-z0-9-]+)\\)");
        const QString script = readText(":/tests/provocations.sh");
        for (const auto &match : label.globalMatch(script))
            QTest::newRow(qPrintable(match.captured(1))) << match.captured(1);
    }

    void eachIsNamed()
    {
        QFETCH(const QString, kind);
        if (kind.startsWith("docker") && QStandardPaths::findExecutable("docker").isEmpty()) {
            noteSkipped();
            QSKIP("scripts/test installs Docker only for root.");
        }
        const QString script = m_sandbox.write("provoke", readText(":/tests/provocations.sh"));
        const Answer shell =
            m_sandbox.cli({"shell", "1"}, {}, shellLine({script, kind, QString::number(freePort())}));
        QVERIFY2(shell.code != 0, shell.tail().constData());
        const Findings findings =
            m_sandbox.cli({"diagnose", m_sandbox.write("log", shell.output), "--json"}).findings();
        QVERIFY2(findings.value(0).kind == kind, findings.value(0).kind.toUtf8() + '\n' + shell.tail());
    }

    void aFixIsAppliedSavedAndResumed()
    {
        m_sandbox.cli({"shell", "1"}, {}, "bazel shutdown");
        // Otherwise what the provocations broke in the workspace would become a patch of the configuration.
        VERIFY_FINE(m_sandbox.cli({"clean"}));
        VERIFY_FINE(m_sandbox.cli({"config", "import", config("{'cuda': {'capabilities': '3.5'}}")}));
        const Answer failed = m_sandbox.cli({"build", "mine", "--force", "--json"});
        const QString id = failed.json().value("id").toString();
        QCOMPARE(failed.findings().value(0).kind, "gpu-arch-unsupported");
        const QString report = m_sandbox.cli({"diagnose", id, "--report"}).output;
        for (const char *part : {"Unsupported gpu architecture", "## Machine", "\"3.5\"", "./configure"})
            VERIFY_CONTAINS(report, part);

        VERIFY_FINE(m_sandbox.cli({"resume", id, "--fix"}));
        QVERIFY(!ConfigStore(m_sandbox.installation().folders).load("mine").has(key::cudaCapabilities));
    }
};

TFB_TEST(ProvokedTest);
#include "ProvokedTest.moc"
