#include "support/Mocks.h"

#include "python/Distributions.h"
#include "python/Moves.h"
#include "python/Transaction.h"

#include <QRandomGenerator>

class TransactionTest : public QObject
{
    Q_OBJECT

    using Tree = QMap<QString, QString>;

    static Tree randomTree(QRandomGenerator &random, const QString &content)
    {
        Tree tree;
        for (int count = random.bounded(25); count > 0; --count) {
            QString path;
            for (int depth = random.bounded(4); depth > 0; --depth)
                path += QStringList{"a/", "b c/", "日/"}.at(random.bounded(3));
            tree.insert(path + QStringList{"x", ".y", "z,\""}.at(random.bounded(3)), content);
        }
        return tree;
    }

    static void write(const QString &folder, const Tree &tree)
    {
        makeFolder(folder);
        for (auto file = tree.cbegin(); file != tree.cend(); ++file) {
            makeFolder(folderOf(folder + u'/' + file.key()));
            QFile out(folder + u'/' + file.key());
            QVERIFY(out.open(QIODevice::WriteOnly));
            out.write(file.value().toUtf8());
        }
    }

    static Tree read(const QString &folder)
    {
        Tree tree;
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QString path = files.next();
                !path.contains("/.tfbuilder/") && !path.endsWith("/RECORD"))
                tree.insert(path.mid(folder.size() + 1), readText(path));
        }
        return tree;
    }

private slots:
    void randomChangesCommitUndoAndRecoverFromAKillAtAnyRename()
    {
        const Sandbox sandbox;
        for (quint32 seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            const Environment environment{.path = sandbox.path(QString::number(seed)),
                                          .python = Version(3, 12)};
            const Tree before = randomTree(random, "old");
            const Tree incoming = randomTree(random, "new");
            write(environment.path, before);
            Tree after = before;
            QStringList doomed{sandbox.write("outside"), environment.path + "/absent/file"};
            for (auto file = before.cbegin(); file != before.cend(); ++file) {
                if (random.bounded(4) > 0) {
                    doomed << environment.path + u'/' + file.key();
                    after.remove(file.key());
                }
            }
            after.insert(incoming);

            {
                Transaction transaction(environment);
                write(transaction.stage(), incoming);
                const PythonDistribution added{.metadata = transaction.staged(environment.packages())
                                                           + "/new-1.dist-info"};
                writeFile(added.metadata + "/RECORD", {});
                added.record(filesBelow(transaction.stage()));
                transaction.commit(doomed);
            }
            QCOMPARE(read(environment.path), after);
            Transaction(environment).undo();
            QCOMPARE(read(environment.path), before);
            QVERIFY(!QFile::exists(environment.ourFolder()) && QFile::exists(sandbox.path("outside")));

            const QString next = environment.ourFolder() + "/next";
            write(next + "/stage", incoming);
            const QList<Move> moves = planMoves(environment.path, doomed, next + "/stage", next + "/aside");
            writeFile(next + "/journal.json",
                      compactJson(QJsonObject{{"moves", toJson(moves)}}).remove(environment.path).toUtf8());
            for (const Move &move : moves.mid(0, random.bounded(moves.size() + 1)))
                move.carryOut();
            QVERIFY(Transaction::recover(environment));
            QCOMPARE(read(environment.path), before);
        }
    }

    void aRepairAfterAKillStands()
    {
        for (const bool isReinstalled : {true, false}) {
            const Sandbox sandbox;
            const Environment environment{.path = sandbox.path("env")};
            const QString packages = environment.packages();
            const QString next = environment.ourFolder() + "/next";
            const QString staged = next + "/stage" + packages.mid(environment.path.size());
            write(packages, {{"tensorflow/a", "old"}, {"other/a", "old"}});
            write(staged, {{"tensorflow/a", "new"}});
            const QList<Move> moves =
                planMoves(environment.path, {packages + "/tensorflow"}, next + "/stage", next + "/aside");
            writeFile(next + "/journal.json",
                      compactJson(QJsonObject{{"moves", toJson(moves)}}).remove(environment.path).toUtf8());
            for (const Move &move : moves)
                move.carryOut();

            QTest::qWait(20);
            removeFolders({packages + "/tensorflow"});
            if (isReinstalled)
                write(packages, {{"tensorflow/a", "repaired"}, {"tensorflow-2.dist-info/RECORD", ""}});
            const Tree repaired = read(environment.path);
            Transaction::recover(environment);
            QCOMPARE(read(environment.path), repaired);
            QCOMPARE(mapped(filesBelow(environment.ourFolder()), readText), QStringList{"old"});
        }
    }

    void aFolderThatAKillLeftSplitIsJoinedAtEitherEnd()
    {
        for (const bool goesBack : {true, false}) {
            const Sandbox sandbox;
            const Move move{sandbox.path("from"), sandbox.path("to")};
            write(move.from, {{"a/left", "1"}, {"b", "2"}});
            write(move.to, {{"a/moved", "3"}, {"c", "4"}});
            makeFolder(move.to + "/.tfbuilder-moving");
            makeFolder(move.to + "/a/.tfbuilder-moving");
            const Move rest = goesBack ? move.reversed() : move;
            rest.carryOut();
            QCOMPARE(read(rest.to), (Tree{{"a/left", "1"}, {"a/moved", "3"}, {"b", "2"}, {"c", "4"}}));
            QVERIFY(!isThere(rest.from) && matchingPaths(rest.to, "{,a/}.tfbuilder-moving").isEmpty());
        }
    }

    void oneAtATime()
    {
        const Sandbox sandbox;
        const Transaction first({.path = sandbox.path()});
        VERIFY_CONTAINS(errorOf([&] { Transaction({.path = sandbox.path()}); }), "already at work");
    }
};

TFB_TEST(TransactionTest);
#include "TransactionTest.moc"
