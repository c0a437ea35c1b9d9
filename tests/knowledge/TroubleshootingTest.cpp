// Keeps the manual's troubleshooting page equal to the catalogue. TFBUILDER_UPDATE=1 rewrites the page.

#include "support/Test.h"

#include "knowledge/Failures.h"

class TroubleshootingTest : public QObject
{
    Q_OBJECT

    static QString page()
    {
        const QList<std::pair<QString, QString>> stages{
            {"detect", "The driver"},  {"docker", "Docker"},     {"configure", "Configuring"},
            {"fetch", "Downloading"},  {"compile", "Compiling"}, {"package", "Packaging"},
            {"install", "Installing"}, {"import", "Running"}};
        QString text = "# Troubleshooting\n\n<!-- Generated from resources/data/failures.json: see "
                       "development.md. -->\n\n"
                       "`tfbuilder-cli diagnose FILE` names the kind of failure in any log, and the window "
                       "does so when it opens one.\n";
        for (const auto &[stage, title] : stages) {
            text += "\n## " + title + u'\n';
            for (const Failure &failure : table<Failure>()) {
                if (failure.stage != stage)
                    continue;
                text += "\n### " + failure.kind + "\n\n" + failure.message + "\n\n- **Remedy:** "
                        + failure.remedy + (failure.command ? " `" + *failure.command + u'`' : QString())
                        + u'\n';
                if (!failure.prevention.isEmpty())
                    text += "- **In TF Builder:** " + failure.prevention + u'\n';
            }
        }
        return text;
    }

private slots:
    void thePageIsUpToDate()
    {
        if (qEnvironmentVariableIsSet("TFBUILDER_UPDATE"))
            writeFile(TFBUILDER_SOURCE_DIR "/docs/troubleshooting.md", page().toUtf8());
        QCOMPARE(page().count("\n### "), table<Failure>().size());
        QCOMPARE(readText(":/docs/troubleshooting.md"), page());
    }
};

TFB_TEST(TroubleshootingTest);
#include "TroubleshootingTest.moc"
