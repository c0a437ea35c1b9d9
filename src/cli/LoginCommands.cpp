#include "cli/Commands.h"

#include "cli/Text.h"

#include <termios.h>
#include <unistd.h>

namespace tfb::cli {
namespace {

QString readSecret()
{
    termios usual{};
    const bool onTerminal = ::tcgetattr(STDIN_FILENO, &usual) == 0;
    if (onTerminal) {
        termios silent = usual;
        silent.c_lflag = (silent.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
        ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
        print(stderr, Tr::tr("Password, token or header: ").toUtf8());
    }
    const QString secret = QTextStream(stdin).readLine();
    if (onTerminal)
        ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return secret;
}

ExitCode listLogins(const Invocation &call)
{
    const QList<Login> logins = call.app.logins.list();
    const auto row = [](const Login &login) {
        return QStringList{nameOf(login.service), login.host, login.user, login.secretVariable()};
    };
    call.answer({{"logins", toJson(logins)}}, tableText(mapped(logins, row)));
    return Fine;
}

ExitCode addLogin(const Invocation &call)
{
    const Login login = Login::parse(call.operand(0), call.operand(1), call.operand(2));
    const bool isKept = call.app.logins.save(login, readSecret());
    call.answer(
        {{"login", toJson(login)}, {"inKeychain", isKept}, {"variable", login.secretVariable()}},
        isKept
            ? Tr::tr("The secret is in the keychain.")
            : Tr::tr("The secret is not in a keychain. Set %1 when you build.").arg(login.secretVariable()));
    return Fine;
}

ExitCode removeLogin(const Invocation &call)
{
    call.app.logins.remove(Login::parse(call.operand(0), call.operand(1)));
    return listLogins(call);
}

} // namespace

QList<CliCommand> loginCommands()
{
    return {
        {"login list", {}, Tr::tr("List the logins, without their secrets."), {}, {}, listLogins},
        {"login add",
         "SERVICE HOST [USER]",
         Tr::tr("Keep a login for a registry, git, proxy or cache. The secret is read from standard input."),
         {},
         "registry registry.example.org me",
         addLogin},
        {"login remove",
         "SERVICE HOST",
         Tr::tr("Forget a login."),
         {},
         "registry registry.example.org",
         removeLogin},
    };
}

} // namespace tfb::cli
