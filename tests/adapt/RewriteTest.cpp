// The rules for one container. The code in it is made up, since nothing here reads it.

#include "support/Test.h"

#include "adapt/Rewrite.h"
#include "wheels/Binary.h"

#include <QRandomGenerator>
#include <QtEndian>

class RewriteTest : public QObject
{
    Q_OBJECT

    /// An entry that is not packed. PTX has its suffix only in its text.
    static QByteArray entry(const QString &name, qsizetype padding = 0)
    {
        const DeviceCode code = DeviceCode::parse(name).value_or(DeviceCode());
        const QByteArray payload =
            (code.isPtx ? ".version 8.0\n.target sm_" + name.section(u'_', 1) + "\n.entry a" : name).toUtf8()
            + QByteArray(padding + 1, '\0');
        QByteArray header(64, '\0');
        qToLittleEndian<quint16>(code.isPtx ? 1 : 2, header.data());
        qToLittleEndian<quint32>(64, header.data() + 4);
        qToLittleEndian<qint64>(payload.size(), header.data() + 8);
        qToLittleEndian<qint32>(code.capability.majorVersion() * 10 + code.capability.minorVersion(),
                                header.data() + 28);
        qToLittleEndian<quint64>(!code.isPtx && code.suffix == "a" ? 0x100000 : 0, header.data() + 40);
        return header + payload;
    }

    static QByteArray container(const QStringList &names, qsizetype padding = 400)
    {
        QByteArray bytes = Fatbin::start.toByteArray() + QByteArray(8, '\0');
        for (const QString &name : names)
            bytes += entry(name, padding);
        qToLittleEndian<qint64>(bytes.size() - 16, bytes.data() + 8);
        return bytes;
    }

    struct Maker : CodeMaker
    {
        QByteArrayList assembled;

        FatbinEntry machineCode(const QByteArray &ptx, const Version &capability) override
        {
            assembled << ptx;
            return Fatbin::parse(container({DeviceCode{capability}.name()}, 0)).entries.first();
        }
        FatbinEntry ptxEntry(const QByteArray &, const Version &capability) override
        {
            return Fatbin::parse(container({DeviceCode{capability, true}.name()}, 0)).entries.first();
        }
    };

    static QList<DeviceCode> codesOf(const QByteArray &padded)
    {
        return codesIn(padded.left(Fatbin::sizeFrom(padded)));
    }

    static QString rewritten(const QStringList &names, const QList<Version> &targets, qsizetype padding = 400)
    {
        Maker maker;
        QString result;
        const QString error = errorOf([&] {
            result =
                mapped(codesOf(rewrittenFor(targets, container(names, padding), maker)), &DeviceCode::name)
                    .join(u' ');
        });
        return result + error;
    }

private slots:
    void whatATargetCanUseStaysAndTheSuffixGoes()
    {
        const QStringList generated{"sm_60", "compute_90a", "sm_80", "sm_89"};
        QCOMPARE(rewritten(generated, {Version(12, 0)}), "sm_120 compute_90");
        QCOMPARE(rewritten(generated, {Version(8, 6), Version(12, 0)}), "sm_80 sm_120 compute_90");
        QCOMPARE(rewritten({"sm_90a", "compute_90a"}, {Version(9, 0)}), "sm_90a compute_90");
        QCOMPARE(rewritten({"sm_70", "sm_90"}, {Version(12, 0)}), "sm_70 sm_90");

        Maker maker;
        rewrittenFor({Version(8, 9), Version(12, 0)}, container({"compute_90a", "compute_70"}), maker);
        QCOMPARE(maker.assembled, (QByteArrayList{".version 8.0\n.target sm_70\n.entry a",
                                                  ".version 8.0\n.target sm_90\n.entry a"}));
    }

    void whatCannotBeDoneIsRefused()
    {
        VERIFY_CONTAINS(rewritten({"sm_80", "compute_90"}, {Version(7, 5)}), "cannot be lowered to 7.5");
        VERIFY_CONTAINS(rewritten({"compute_90"}, {Version(12, 0)}, 0), "there is room for");
        QByteArray unknown = container({"sm_80", "compute_80"});
        unknown[16] = 8;
        Maker maker;
        VERIFY_CONTAINS(errorOf([&] { rewrittenFor({Version(12, 0)}, unknown, maker); }), "unknown kind");
    }

    void aWheelServesOnlyWhatEveryContainerDoes()
    {
        const auto common = [](const QList<QStringList> &all) {
            return codeInEvery(
                       mapped(all, [](const QStringList &names) { return codesOf(container(names)); }))
                .join(u' ');
        };
        QCOMPARE(common({{"sm_80", "sm_90", "compute_90"}, {"sm_80", "compute_90a"}}), "sm_80 compute_90a");
        QCOMPARE(common({{"sm_80", "compute_70"}, {"sm_86", "compute_80"}}), "compute_80 sm_86");
    }

    void damageIsRefusedOrLeavesAWholeContainerOfTheSameSize()
    {
        QRandomGenerator random(18);
        int refused = 0;
        for (int round = 0; round < 5000; ++round) {
            QByteArray bytes = container({"sm_70", "sm_80", "compute_90a"}, 90);
            for (int count = random.bounded(1, 6); count > 0; --count)
                bytes[random.bounded(bytes.size())] = static_cast<char>(random.bounded(256));
            Maker maker;
            QByteArray result;
            if (!errorOf([&] { result = rewrittenFor({Version(12, 0)}, bytes, maker); }).isEmpty()) {
                ++refused;
                continue;
            }
            QCOMPARE(result.size(), bytes.size());
            QVERIFY(result == bytes || hasMachineCodeFor(codesOf(result), Version(12, 0)));
        }
        QVERIFY(refused > 500 && refused < 4500);
    }
};

TFB_TEST(RewriteTest);
#include "RewriteTest.moc"
