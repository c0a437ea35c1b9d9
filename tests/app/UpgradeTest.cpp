// Files that released versions wrote.

#include "support/Test.h"

class UpgradeTest : public QObject
{
    Q_OBJECT

    /// Later releases may add fields, at any depth.
    static void verifyWhole(const QJsonValue &loaded, const QJsonValue &stored)
    {
        const QJsonObject fields = stored.toObject();
        for (auto field = fields.constBegin(); field != fields.constEnd(); ++field) {
            if (field.key() != "format")
                verifyWhole(loaded[field.key()], field.value());
        }
        QCOMPARE(loaded.toArray().size(), stored.toArray().size());
        for (qsizetype index = 0; index < stored.toArray().size(); ++index)
            verifyWhole(loaded[index], stored[index]);
        if (!stored.isObject() && !stored.isArray())
            QCOMPARE(loaded, stored);
    }

private slots:
    void aRecordAndAWheelOfTheFirstVersionOpenWhole()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        const QJsonObject record = readJsonFile(":/tests/stored-by-0.1.0/record.json");
        writeJsonFile(app.builds.pathOf("20", "record.json"), record);
        verifyWhole(toJson(app.builds.load("20")), record);

        QJsonObject entry = readJsonFile(":/tests/stored-by-0.1.0/entry.json");
        writeJsonFile(sandbox.path("home/data/library/" + entry["sha256"].toString() + "/entry.json"), entry);
        const Artifact wheel = app.library.list().artifacts.value(0);
        QCOMPARE(fileNameOf(wheel.path), fileNameOf(entry.take("path").toString()));
        verifyWhole(toJson(wheel), entry);
    }
};

TFB_TEST(UpgradeTest);
#include "UpgradeTest.moc"
