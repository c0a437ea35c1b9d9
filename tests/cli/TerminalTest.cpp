// The command line on a real terminal, which script(1) provides.

#include "cli/Commands.h"
#include "support/Builds.h"

#include <QProcess>

class TerminalTest : public QObject
{
    Q_OBJECT

    static QStringList onTerminal(const Sandbox &sandbox, const QString &variables,
                                  const QStringList &arguments)
    {
        const QString home = "TFBUILDER_HOME=" + shellQuoted(sandbox.path("home"));
        return {"-qec",
                "exec env TERM=xterm NO_COLOR= " + home + u' ' + variables + u' '
                    + shellLine(QStringList{sandbox.installation().program} + arguments),
                "/dev/null"};
    }

private slots:
    void coloursAreOnlyForATerminalThatWantsThem()
    {
        const Sandbox sandbox;
        const QStringList diagnose{"diagnose", sandbox.write("log", "No space left on device\n")};
        const auto isColoured = [&](const QString &variables) {
            return run({.argv = QStringList{"script"} + onTerminal(sandbox, variables, diagnose)})
                .output.contains("\x1b[1;31merror");
        };
        QVERIFY(isColoured({}));
        QVERIFY(!isColoured("NO_COLOR=1"));
        QVERIFY(!sandbox.cli(diagnose).output.contains(u'\x1b'));
    }

    void aBuildShowsABarAndCtrlCCancelsIt()
    {
        const Sandbox sandbox;
        const auto block = blockBuilds(sandbox);
        QProcess terminal;
        terminal.start(
            "script", onTerminal(sandbox, {},
                                 {"build", sandbox.writeConfig(objectOf("{'tensorflow': {'path': '/none'}}")),
                                  "--force"}));
        QByteArray seen;
        QTRY_VERIFY_WITH_TIMEOUT(
            seen.append(terminal.readAll()).contains("[....................] 0/0 Queued"), 30'000);
        terminal.write("\x03");
        QVERIFY(terminal.waitForFinished());
        QCOMPARE(terminal.exitCode(), 1);
        QCOMPARE(BuildStore(sandbox.installation().folders).load("1").state, State::Cancelled);
    }

    void bashCompletesCommandsOptionsAndNames()
    {
        const Sandbox sandbox;
        sandbox.write("completion", readText(":/packaging/completion.bash"));
        VERIFY_FINE(sandbox.cli({"config", "copy", "preset:latest", "my own"}));
        const auto offers = [&](const QString &line) {
            return run({.argv =
                            {"bash", "-c",
                             R"(. ./completion; COMP_LINE=$1 COMP_POINT=${#1}; _tfbuilder_cli "$0"; echo "${COMPREPLY[@]}")",
                             sandbox.installation().program, "tfbuilder-cli " + line},
                        .env = sandbox.environment(),
                        .cwd = sandbox.path()})
                .text();
        };
        QCOMPARE(offers("bui"), "build builds");
        QCOMPARE(offers("wheel re"), "rebuild reindex remove");
        QCOMPARE(offers("build x --d"), "--detach");
        QCOMPARE(offers("build --force m"), "my\\ own");
        QCOMPARE(offers("check preset:reh"), "rehearsal");
    }

    void everyCommandsExampleIsOneThatItAccepts()
    {
        for (const cli::CliCommand &command : cli::allCommands()) {
            if (command.summary.isEmpty())
                continue;
            QCommandLineParser parser;
            const QStringList words =
                run({.argv = {"sh", "-c",
                              "printf '%s\\n' "
                                  + cli::exampleOf(command).section(" >", 0, 0).section(" <", 0, 0)}})
                    .text()
                    .split(u'\n');
            QCOMPARE(errorOf([&] { cli::parseOperands(command, words, parser); }), QString());
        }
    }
};

TFB_TEST(TerminalTest);
#include "TerminalTest.moc"
