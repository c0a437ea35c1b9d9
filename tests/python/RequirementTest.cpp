// Versions and markers, against the packaging library inside pip.

#include "support/Test.h"

#include "python/PackageVersion.h"
#include "python/Requirement.h"

#include <QRandomGenerator>

class RequirementTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random{17};

    QString oneOf(const QStringList &choices) { return choices.at(m_random.bounded(choices.size())); }
    QString release()
    {
        return oneOf({"1", "2", "10"}) + oneOf({".0", ".9", ".10"}) + oneOf({"", ".0", ".1", ".1.4"});
    }

    QString clause()
    {
        const QString relation = oneOf({"==", "!=", "<", "<=", ">", ">=", "~="});
        const bool isEquality = relation == "==" || relation == "!=";
        // pip's older releases depart from the standard when ">" or a long prefix meets a pre-release.
        if (relation == ">")
            return relation + release();
        if (isEquality && m_random.bounded(3) == 0)
            return relation + release().section(u'.', 0, m_random.bounded(2)) + ".*";
        return relation + release() + (isEquality ? oneOf({"", "+cu12"}) : oneOf({"", "", "rc1", ".dev0"}));
    }

    QString marker(int depth)
    {
        if (depth > 0 && m_random.bounded(3) > 0)
            return u'(' + marker(depth - 1) + oneOf({" and ", " or "}) + marker(depth - 1) + u')'
                   + oneOf({"", " or " + marker(0)});
        return oneOf({"python_version" + oneOf({"<", " >= ", "==", " != "})
                          + oneOf({"'3.9'", "\"3.11\"", "'3'", "'3.12'"}),
                      "python_full_version < '3.11.10'", "sys_platform != 'win32'",
                      "platform_system == \"Darwin\"", "'linux' in sys_platform", "os_name not in 'nt java'",
                      "extra == 'and_cuda'", "extra == \"test\""});
    }

    static QStringList answersOfPip(const QString &expression, const QStringList &lines)
    {
        const Sandbox sandbox;
        sandbox.shell("python3 -m venv env");
        const QString code = "import sys\nfrom pip._vendor.packaging.requirements import Requirement as R\n"
                             "for line in sys.stdin.read().splitlines(): print("
                             + expression + u')';
        return run({.argv = {sandbox.path("env/bin/python"), "-c", code},
                    .input = lines.join(u'\n').toUtf8()})
            .text()
            .split(u'\n');
    }

private slots:
    void specifiersAgreeWithPip()
    {
        QStringList lines;
        while (lines.size() < 3000)
            lines << release() + oneOf({"", "", "rc1", "a2", ".post1", ".dev3", "+cu12"}) + " name" + clause()
                         + oneOf({"", u',' + clause()});
        const QStringList expected =
            answersOfPip("R(line.split()[1]).specifier.contains(line.split()[0], prereleases=True)", lines);
        QCOMPARE(expected.size(), lines.size());
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const QString specifier = Requirement::parseAll({lines[i].section(u' ', 1)}).value(0).specifier;
            QVERIFY2(versionMeets(lines[i].section(u' ', 0, 0), specifier) == (expected[i] == "True"),
                     qPrintable(lines[i]));
        }
    }

    void markersAgreeWithPip()
    {
        QStringList lines;
        while (lines.size() < 500)
            lines << "name[a,b] (>=1); " + marker(3);
        const QStringList expected =
            answersOfPip("R(line.replace('and_cuda', 'and-cuda')).marker.evaluate({'python_version': '3.11', "
                         "'python_full_version': '3.11.7', 'extra': 'and-cuda'})",
                         lines);
        QCOMPARE(expected.size(), lines.size());
        for (qsizetype i = 0; i < lines.size(); ++i)
            QVERIFY2(Requirement::parseAll({lines[i]}).value(0).holdsFor(Version(3, 11, 7), "and-cuda")
                         == (expected[i] == "True"),
                     qPrintable(lines[i]));
    }

    void linesAreReadAsInstallersWriteThem()
    {
        const QList<Requirement> read = Requirement::parseAll(
            {"NVIDIA_cublas.cu11 (==11.11.3.6) ; extra == 'and-cuda'", "numpy <2.0.0, >=1.23.5",
             "x @ https://a.invalid/x.whl ; os_name == 'nt'", "--hash=1"});
        QCOMPARE(mapped(read, &Requirement::toString),
                 (QStringList{"nvidia-cublas-cu11==11.11.3.6", "numpy<2.0.0,>=1.23.5", "x"}));
        QCOMPARE(read[0].extra(), "and-cuda");
        QCOMPARE(read[1].minimum(), Version(1, 23, 5));
    }
};

TFB_TEST(RequirementTest);
#include "RequirementTest.moc"
