// A whole state folder and an environment, as 0.2.0 left them. store-state.sh made the archive.

#include "support/Parts.h"

#include "base/Preferences.h"

#include <QDirIterator>

class StoredStateTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    /// The path of the first stored value that is lost or changed; empty if there is none. More may be added.
    static QString firstLoss(const QJsonValue &stored, const QJsonValue &loaded, const QString &path)
    {
        QStringList losses;
        if (stored.isObject()) {
            const QStringList keys = stored.toObject().keys();
            for (const QString &key : keys)
                losses << firstLoss(stored[key], loaded[key], path + u'.' + key);
        } else if (stored.isArray() && stored.toArray().size() == loaded.toArray().size()) {
            for (qsizetype index = 0; index < stored.toArray().size(); ++index)
                losses << firstLoss(stored[index], loaded[index], path + u'.' + QString::number(index));
        } else if (stored != loaded) {
            return path;
        }
        losses.removeAll(QString());
        return losses.value(0);
    }

    QStringList installedCode() const
    {
        return deviceCodeIn(m_sandbox.shell("find \"$PWD\"/venv/lib -name '*.so'").text());
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        copyFile(":/tests/stored-by-0.2.0.tar.xz", m_sandbox.path("stored.tar.xz"));
        QVERIFY(m_sandbox.shell("tar --extract --file stored.tar.xz").succeeded());
        m_sandbox.link("cuda", partPath("cuda"));
        // It holds absolute paths.
        for (QDirIterator files(m_sandbox.path(), QDir::Files | QDir::NoSymLinks,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            if ((path.endsWith(".json") && !path.contains("/venv/")) || path.contains("/said/")) {
                writeFile(path,
                          readBytes(path)
                              .replace("/tmp/tfbuilder-stored-state", QDir(m_sandbox.path()).path().toUtf8())
                              .replace("/var/cache/tfbuilder-tests/", partPath({}).toUtf8()));
            }
        }
    }

    void everythingOpensWhole() const
    {
        const QStringList answers = matchingPaths(m_sandbox.path("said"), "*");
        QCOMPARE(answers.size(), 8);
        for (const QString &path : answers) {
            const Answer answer = m_sandbox.cli(fileNameOf(path).split(u' ') << "--json");
            QCOMPARE(firstLoss(readJsonFile(path), answer.json(), fileNameOf(path)), QString());
        }
        VERIFY_FINE(m_sandbox.cli({"wheel", "verify"}));
        VERIFY_CONTAINS(m_sandbox.cli({"envs"}).output, m_sandbox.path("venv"));
        VERIFY_CONTAINS(m_sandbox.cli({"compare", "1", "2"}).output, "7.5");
        VERIFY_CONTAINS(m_sandbox.cli({"log", "3"}).output, "--no-such-option");
        QCOMPARE(Preferences::read(m_sandbox.installation().folders).cacheLimitGiB, 50);
    }

    void itsSentencesStayInTheEnglishThatTheyHold() const
    {
        const QString cause =
            readJsonFile(m_sandbox.path("said/builds 3")).value("findings")[0]["message"].toString();
        QVERIFY(!cause.isEmpty());
        VERIFY_CONTAINS(
            m_sandbox.cli({"builds", "3"}, {{"LANGUAGE", "ru"}, {"LC_ALL", "ru_RU.UTF-8"}}).output, cause);
    }

    void itsLastInstallIsUndone() const
    {
        if (!QFile::exists(m_sandbox.path("venv/bin/python")))
            QSKIP("The environment is one of Debian 12's Python.");
        VERIFY_CONTAINS(installedCode(), "sm_75");
        VERIFY_FINE(m_sandbox.cli({"undo", m_sandbox.path("venv")}));
        VERIFY_CONTAINS(installedCode(), "sm_86");
    }

    void itsCancelledBuildIsResumed() const
    {
        const Answer resumed = m_sandbox.cli({"resume", "4", "--json"});
        VERIFY_FINE(resumed);
        QCOMPARE(resumed.json().value("id"), "5");
        const QString wheel = resumed.json().value("artifacts")[0]["path"].toString();
        QCOMPARE(inspectWheel(wheel, m_sandbox.path("scratch")).capabilities, QStringList{"sm_75"});
    }
};

TFB_TEST(StoredStateTest);
#include "StoredStateTest.moc"
