#include "gui/builds/CleanUpDialog.h"

#include "run/CleanUp.h"

#include <QMessageBox>
#include <QPushButton>

namespace tfb::gui {
namespace {

void say(Session &session, const QString &message)
{
    session.report({{.kind = "clean-up", .severity = Severity::Note, .message = message}});
}

void startCleanUp(Session &session, bool thorough)
{
    say(session, Tr::tr("Cleaning up…"));
    inBackground(
        &session,
        [folders = session.app().installation.folders, thorough] { return cleanUp(folders, thorough), true; },
        [&session](bool) { say(session, Tr::tr("The clean-up has finished.")); }, session.reporter());
}

void ask(QWidget *parent, Session &session, const QList<DiskUse> &parts)
{
    QStringList lines = mapped(parts, [](const DiskUse &part) {
        return part.title + ": " + QLocale().formattedDataSize(part.bytes);
    });
    lines << QString()
          << Tr::tr("Without its workspace, a build still reuses what was compiled. Removing all also takes "
                    "TF Builder’s "
                    "Docker volume and images. Wheels and logs are kept.");
    auto *box = new QMessageBox(QMessageBox::Question, Tr::tr("Clean Up"), lines.join(u'\n'),
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    for (const bool thorough : {false, true}) {
        const QPushButton *button = box->addButton(
            thorough ? Tr::tr("Remove &All") : Tr::tr("Remove &Workspaces"), QMessageBox::AcceptRole);
        QObject::connect(button, &QPushButton::clicked, &session,
                         [&session, thorough] { startCleanUp(session, thorough); });
    }
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

} // namespace

void offerCleanUp(QWidget *parent, Session &session)
{
    say(session, Tr::tr("Measuring…"));
    const auto measured = [parent, &session](const QList<DiskUse> &parts) {
        session.report({});
        ask(parent, session, parts);
    };
    inBackground(
        parent, [folders = session.app().installation.folders] { return measureDiskUse(folders); }, measured,
        session.reporter());
}

} // namespace tfb::gui
