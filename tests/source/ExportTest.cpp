#include "support/Mocks.h"

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPresetGivesAWholeScript()
    {
        const Sandbox sandbox;
        for (const Config &preset : presets()) {
            for (const ExportForm form : {ExportForm::Script, ExportForm::Dockerfile}) {
                const Situation situation = situationOf(configForExport(preset, form));
                QString text = exportText(situation, form);
                if (const qsizetype start = text.indexOf("RUN printf '%s\\n' \\\n    '#!"); start >= 0) {
                    const QString writing = text.mid(start + 4).section(" > /build.sh\n", 0, 0);
                    text = run({.argv = {"sh"}, .input = writing.toUtf8()}).text();
                }
                QVERIFY2(run({.argv = {"sh", "-n", sandbox.write("build.sh", text)}}).succeeded(),
                         qPrintable(preset.name()));
                VERIFY_CONTAINS(text, "./configure");
                for (const char *leftover : {"/state", "tfbuilder-cli", "FINGERPRINT", "TFBUILDER-WORK"})
                    QVERIFY2(!text.contains(leftover), qPrintable(preset.name() + u' ' + leftover));
            }
        }
    }

    void theUsersFilesAreMountedAndStayText()
    {
        const Config config =
            configOf("{'tensorflow': {'version': '2.16', 'patches': ['/my $HOME/a: b.patch']}}");
        const Situation situation = situationOf(configForExport(config, ExportForm::Compose));
        VERIFY_CONTAINS(exportText(situation, ExportForm::Compose), "source: \"/my $$HOME/a: b.patch\"");
        VERIFY_CONTAINS(
            exportText(situation, ExportForm::Script),
            "'--mount=type=bind,readonly,\"source=/my $HOME/a: b.patch\",\"target=/my $HOME/a: b.patch\"'");
    }
};

TFB_TEST(ExportTest);
#include "ExportTest.moc"
