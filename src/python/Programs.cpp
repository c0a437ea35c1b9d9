#include "python/Programs.h"

#include "base/Interruption.h"
#include "base/Tr.h"
#include "logs/Diagnose.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

namespace tfb {

namespace {

// pip and uv do it themselves, but not in an address that they fail to parse.
QByteArray withoutPasswords(const QByteArray &bytes)
{
    static const QRegularExpression password(R"((://[^/:\s]*:)[^\s@]+@)");
    return bytes.contains('@') ? QString::fromLatin1(bytes).replace(password, "\\1****@").toLatin1() : bytes;
}

/// uv explains over several lines, and pip in its last but one.
QString lastWordsIn(const QByteArray &output)
{
    static const QRegularExpression start(R"(^(?:error: |\s*×|ERROR: (?!No matching|ResolutionImpossible)))",
                                          QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(output);
    const qsizetype position = text.lastIndexOf(start);
    return position < 0 ? QString() : text.mid(position).simplified().left(600);
}

} // namespace

QByteArray runShown(const Command &command, const OutputSink &onOutput)
{
    QByteArray output;
    onOutput(withoutPasswords("$ " + shellLine(command.argv).toUtf8() + '\n'));
    const auto take = [&](const QByteArray &bytes) {
        output += bytes;
        onOutput(withoutPasswords(bytes));
    };
    const Outcome outcome = run(command, {.onOutput = take, .stopRequested = wasInterrupted});
    if (outcome.succeeded())
        return output;
    output = withoutPasswords(output);
    const Findings causes = diagnose(output);
    const bool wasStopped = outcome.ending == Outcome::Stopped;
    if (hasError(causes) && causes.first().kind != "unknown" && causes.first().certainty == Certainty::Certain
        && !wasStopped)
        throw InstallerError(causes);
    const QString words = wasStopped ? QString() : lastWordsIn(output);
    const QString failure = Tr::tr("The installer failed: %1.").arg(outcome.summary().text());
    throw InstallerError({{.kind = "unknown", .message = (failure + u' ' + words).trimmed()}});
}

Command isolated(Command command)
{
    // Removed, since before 3.7 Python takes an empty PYTHONHOME at its word.
    const QProcessEnvironment users = QProcessEnvironment::systemEnvironment();
    Variables env = inheritedVariables(users.keys());
    for (const char *name : {"PYTHONHOME", "PYTHONPATH", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"})
        env.remove(name);
    env.insert({{"PYTHONNOUSERSITE", "1"},
                {"PYTHONDONTWRITEBYTECODE", "1"},
                {"PIP_USER", "no"},
                {"PIP_REQUIRE_VIRTUALENV", "no"},
                {"PIP_DISABLE_PIP_VERSION_CHECK", "1"}});
    env.insert(command.env);
    command.env = env;
    command.inheritsEnvironment = false;
    return command;
}

} // namespace tfb
