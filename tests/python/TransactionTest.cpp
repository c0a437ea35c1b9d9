#include "support/Mocks.h"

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
            if (const QString path = files.next(); !path.contains("/.tfbuilder/"))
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
            const Environment environment{.path = sandbox.path(QString::number(seed))};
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

    void oneAtATime()
    {
        const Sandbox sandbox;
        const Transaction first({.path = sandbox.path()});
        VERIFY_CONTAINS(errorOf([&] { Transaction({.path = sandbox.path()}); }), "already at work");
    }
};

TFB_TEST(TransactionTest);
#include "TransactionTest.moc"
