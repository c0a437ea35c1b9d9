// What could end a build from outside: a logout, or Windows.

#include "machine/Probes.h"

#include "base/Files.h"

#include <QRegularExpression>

namespace tfb {
namespace {

void probeLogout(const System &system, const QString &membership, LoginSession &session)
{
    static const QRegularExpression userSlice(R"(/user-(\d+)\.slice/(user@)?)");
    const QRegularExpressionMatch slice = userSlice.match(membership);
    if (!slice.hasMatch())
        return;
    const QList<Outcome> answers =
        system.run({{"loginctl", "show-user", slice.captured(1), "--property=Linger"},
                    {"busctl", "get-property", "org.freedesktop.login1", "/org/freedesktop/login1",
                     "org.freedesktop.login1.Manager", "KillUserProcesses"}});
    session.endsItsProcesses = slice.hasCaptured(2) || answers[1].text() == "b true";
    session.lingers = answers[0].text() == "Linger=yes";
}

} // namespace

Machine probeSession(const System &system)
{
    const QStringList texts = system.read({"/proc/self/cgroup", "/proc/sys/kernel/osrelease"});
    LoginSession session{.isWsl = texts[1].contains("microsoft", Qt::CaseInsensitive)};
    probeLogout(system, texts[0], session);
    if (session.isWsl) {
        const QStringList lines =
            system.run({{"df", "--output=avail", "--block-size=1M", LoginSession::windowsDrive}})
                .constFirst()
                .text()
                .split(u'\n');
        if (lines.size() == 2)
            session.windowsFreeMiB = lines.last().trimmed().toLongLong();
    }
    return {.session = session};
}

} // namespace tfb
