#include "gui/wheels/WheelActions.h"

#include "gui/common/Dialogs.h"
#include "gui/common/Look.h"
#include "wheels/Sharing.h"

namespace tfb::gui {
namespace {

Findings note(const QString &message)
{
    return {{.kind = "done", .severity = Severity::Note, .message = message}};
}

} // namespace

WheelActions::WheelActions(Session &session, QWidget *page)
    : QMenu(page)
    , m_session(session)
{
    setToolTipsVisible(true);
    m_forSelection = {addAction(tr("&Export…"), this, &WheelActions::exportFiles),
                      addAction(tr("Export as an &Index…"), this, &WheelActions::exportAsIndex),
                      addAction(tr("&Note…"), Qt::Key_F2, this, &WheelActions::annotate),
                      addAction(tr("&Verify the File"), this, &WheelActions::verify),
                      addAction(tr("Move to &Trash"), QKeySequence::Delete, this, &WheelActions::remove)};
    addSeparator();
    m_adapt = addAction(tr("A&dapt for This Machine"), this, [this] {
        m_session.whenDetected([this, wheel = m_wheels.value(0)] {
            m_session.startBuilds({App::adaptationOf(wheel, m_session.host())});
        });
    });
    m_rebuild = addAction(tr("&Rebuild"), this, [this] { rebuild({}); });
    m_rebuildAndInstall = addAction(tr("Rebuild &and Install"), this, [this] { rebuild(m_environment); });
    addSeparator();
    addAction(tr("Make the &List Again"), this, [this] {
        perform(tr("Reading the stored files…"), [](const App &app) {
            const Findings problems = app.library.reindex();
            return problems.isEmpty() ? note(tr("The list was made again.")) : problems;
        });
    });
}

void WheelActions::setSelection(const QList<Artifact> &wheels, const QString &environment)
{
    m_wheels = wheels;
    m_environment = environment;
    for (QAction *action : std::as_const(m_forSelection))
        enableUnless(action, wheels.isEmpty() ? tr("No wheel is selected.") : QString());
    enableUnless(m_adapt, wheels.value(0).info.capabilities.isEmpty()
                              ? tr("The wheel holds no code for GPUs.")
                              : QString());
    const QString noRecord =
        wheels.value(0).configName.isEmpty() ? tr("This wheel has no build record.") : QString();
    enableUnless(m_rebuild, noRecord);
    enableUnless(m_rebuildAndInstall, noRecord.isEmpty() && environment.isEmpty()
                                          ? tr("No environment has the right Python. Make a new one.")
                                          : noRecord);
}

void WheelActions::perform(const QString &title, const std::function<Findings(const App &)> &work)
{
    m_session.report(note(title));
    const auto show = [this](const Findings &findings) {
        m_session.report(findings);
        m_session.reload();
    };
    // Not in the queue of the stores: a large wheel would keep edits waiting.
    inBackground(this, [work, app = m_session.app()] { return work(app); }, show, m_session.reporter());
}

void WheelActions::exportFiles()
{
    askForFolder(parentWidget(), tr("Export To"), [this, wheels = m_wheels](const QString &folder) {
        perform(tr("Exporting…"), [wheels, folder](const App &app) {
            for (const Artifact &wheel : wheels)
                app.exportWheel(wheel, folder);
            return note(tr("Exported to %1.").arg(folder));
        });
    });
}

void WheelActions::exportAsIndex()
{
    askForFolder(parentWidget(), tr("Export To"), [this, wheels = m_wheels](const QString &folder) {
        perform(tr("Exporting…"), [wheels, folder](const App &) {
            exportIndex(wheels, folder);
            return note(tr("Give pip or uv this as --extra-index-url, or serve the folder: %1")
                            .arg(QUrl::fromLocalFile(folder).toString(QUrl::FullyEncoded)));
        });
    });
}

void WheelActions::annotate()
{
    askForText(parentWidget(), tr("Note"), tr("A wheel with a note is never removed to make room:"),
               m_wheels.value(0).note, [this, wheels = m_wheels](const QString &text) {
                   m_session.change([wheels, text](const App &app) {
                       for (const Artifact &wheel : wheels)
                           app.library.annotate(wheel, text);
                   });
               });
}

void WheelActions::verify()
{
    perform(tr("Reading the stored files…"), [wheels = m_wheels](const App &app) {
        Findings problems;
        for (const Artifact &wheel : wheels)
            problems += app.library.verify(wheel);
        return problems.isEmpty() ? note(Tr::tr("Nothing has changed since it was added.")) : problems;
    });
}

void WheelActions::remove()
{
    perform(tr("Moving to the trash…"), [wheels = m_wheels](const App &app) {
        for (const Artifact &wheel : wheels)
            app.library.remove(wheel);
        return note(tr("%n wheel(s) went to the desktop’s trash, and can be restored from there.", nullptr,
                       static_cast<int>(wheels.size())));
    });
}

void WheelActions::rebuild(const QString &installInto)
{
    const auto start = [this, installInto](BuildRequest request) {
        request.installInto = installInto;
        m_session.startBuilds({request});
    };
    m_session.change([wheel = m_wheels.value(0)](const App &app) { return app.rebuildOf(wheel); }, start);
}

} // namespace tfb::gui
