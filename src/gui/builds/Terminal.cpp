#include "gui/builds/Terminal.h"

#include "base/Error.h"
#include "base/Process.h"
#include "base/Tr.h"

#include <QProcess>

namespace tfb::gui {

void openTerminal(const QStringList &argv)
{
    static const QList<QStringList> terminals{{"xdg-terminal-exec"},    {"x-terminal-emulator", "-e"},
                                              {"konsole", "-e"},        {"gnome-terminal", "--"},
                                              {"xfce4-terminal", "-x"}, {"xterm", "-e"}};
    for (const QStringList &terminal : terminals) {
        if (QProcess::startDetached(terminal.first(), terminal.mid(1) + argv))
            return;
    }
    throw Error(Tr::tr("No terminal program was found. Run this in one: %1").arg(shellLine(argv)));
}

} // namespace tfb::gui
