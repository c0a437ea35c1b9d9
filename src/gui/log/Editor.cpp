#include "gui/log/Editor.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <QProcess>
#include <QStandardPaths>

namespace tfb::gui {

void openInEditor(const FilePlace &place)
{
    const QString line = QString::number(place.line);
    const QString joined = place.path + u':' + line;
    QList<QStringList> commands{{"code", "--goto", joined},
                                {"codium", "--goto", joined},
                                {"qtcreator", "-client", joined},
                                {"subl", joined},
                                {"kate", "--line", line, place.path},
                                {"kwrite", "--line", line, place.path},
                                {"mousepad", "--line", line, place.path}};
    for (const QString &name :
         QStringList{"gedit", "gnome-text-editor", "xed", "pluma", "geany", "gvim", "emacs"})
        commands << QStringList{name, u'+' + line, place.path};
    const QString preferred = fileNameOf(QProcess::splitCommand(qEnvironmentVariable("VISUAL")).value(0));
    std::stable_partition(commands.begin(), commands.end(),
                          [&](const QStringList &command) { return command.first() == preferred; });

    for (const QStringList &command : std::as_const(commands)) {
        if (const QString program = QStandardPaths::findExecutable(command.first());
            !program.isEmpty() && QProcess::startDetached(program, command.mid(1)))
            return;
    }
    throw Error(Tr::tr("No text editor was found to open %1.").arg(joined));
}

} // namespace tfb::gui
