#include "gui/log/LogPane.h"

#include "base/Files.h"
#include "gui/common/Dialogs.h"
#include "gui/log/Editor.h"
#include "ui_LogPane.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace tfb::gui {

LogPane::LogPane(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::LogPane>())
{
    m_ui->setupUi(this);
    m_ui->overview->attach(document());
    document().setWatching(false);
    m_ui->context->hide();
    m_ui->problems->offerDismissal();
    setFocusProxy(m_ui->view);
    addActions();

    connect(&document(), &LogDocument::changed, this, &LogPane::showCount);
    connect(m_ui->overview, &OverviewStrip::lineChosen, m_ui->view, &LogView::goToLine);
    connect(m_ui->view, &LogView::activated, this, &LogPane::openPlace);
    connect(m_ui->query, &QLineEdit::textChanged, this, &LogPane::search);
    connect(m_ui->regex, &QCheckBox::toggled, this, &LogPane::search);
    connect(m_ui->matchCase, &QCheckBox::toggled, this, &LogPane::search);
    connect(m_ui->filter, &QComboBox::currentIndexChanged, this, &LogPane::filter);
    connect(m_ui->context, &QSpinBox::valueChanged, this, &LogPane::filter);
    connect(m_ui->query, &QLineEdit::returnPressed, m_ui->next, &QToolButton::click);
    connect(m_ui->next, &QToolButton::clicked, this, [this] { goToNext(document().matches(), true); });
    connect(m_ui->previous, &QToolButton::clicked, this, [this] { goToNext(document().matches(), false); });
}

LogPane::~LogPane() = default;

LogDocument &LogPane::document() const
{
    return m_ui->view->document();
}

void LogPane::addActions()
{
    LogView *view = m_ui->view;
    auto *menu = new QMenu(this);
    const auto add = [&](const QString &text, const QKeySequence &keys,
                         const std::function<void()> &function) {
        QAction *action = menu->addAction(text, keys, this, function);
        view->addAction(action);
        return action;
    };
    add(tr("&Copy"), QKeySequence::Copy, [this] { copy(); })->setShortcutContext(Qt::WidgetShortcut);
    add(tr("Select &All"), QKeySequence::SelectAll, [view] {
        view->selectAll();
    })->setShortcutContext(Qt::WidgetShortcut);
    add(tr("&Save As…"), Qt::CTRL | Qt::Key_S, [this] { saveAs(); });
    view->addAction(menu->addSeparator());
    add(tr("&Find"), QKeySequence::Find, [this] {
        m_ui->query->setFocus();
        m_ui->query->selectAll();
    });
    add(tr("&Next Match"), Qt::Key_F3, [this] { m_ui->next->click(); });
    add(tr("&Previous Match"), Qt::SHIFT | Qt::Key_F3, [this] { m_ui->previous->click(); });
    add(tr("Next &Error"), Qt::Key_F8, [this] { goToNext(document().errors(), true); });
    add(tr("Previous E&rror"), Qt::SHIFT | Qt::Key_F8, [this] { goToNext(document().errors(), false); });
    add(tr("&Back to the Log"), Qt::Key_Escape, [view] { view->setFocus(); });
    view->addAction(menu->addSeparator());
    add(tr("&Wrap Long Lines"), Qt::ALT | Qt::Key_Z, [view] {
        view->setWrapping(!view->shown().isWrapping());
    })->setCheckable(true);
    add(tr("Zoom &In"), QKeySequence::ZoomIn, [view] { view->zoom(1); });
    add(tr("Zoom &Out"), QKeySequence::ZoomOut, [view] { view->zoom(-1); });
    add(tr("&Usual Size"), Qt::CTRL | Qt::Key_0, [view] { view->zoom(0); });
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_ui->menu->setMenu(menu);
}

FailureHandler LogPane::reporter()
{
    return [this](const QString &message) {
        m_ui->problems->setFindings({{.kind = "failed", .message = message}});
    };
}

void LogPane::open(const QString &path)
{
    document().open(path);
}

void LogPane::showLine(qint64 line)
{
    m_ui->filter->setCurrentIndex(0);
    m_ui->view->goToLine(static_cast<int>(line - 1));
}

void LogPane::setSteps(const QList<qint64> &lines)
{
    QList<int> started;
    for (const qint64 line : lines) {
        if (line > 0)
            started << static_cast<int>(line - 1);
    }
    m_ui->overview->setSteps(started);
}

void LogPane::showEvent(QShowEvent *)
{
    document().setWatching(true);
}

void LogPane::hideEvent(QHideEvent *)
{
    document().setWatching(false);
}

void LogPane::search()
{
    m_awaitsFirstMatch = true;
    document().setQuery({m_ui->query->text(), m_ui->regex->isChecked(), m_ui->matchCase->isChecked()});
}

void LogPane::filter()
{
    m_ui->context->setVisible(m_ui->filter->currentIndex() > 0);
    document().setFilter(static_cast<LogDocument::Filter>(m_ui->filter->currentIndex()),
                         m_ui->context->value());
}

void LogPane::showCount()
{
    const QList<int> &matches = document().matches();
    if (m_awaitsFirstMatch && !matches.isEmpty()) {
        const auto next = std::ranges::lower_bound(matches, m_ui->view->currentLine());
        m_awaitsFirstMatch = next == matches.end() && !document().isCaughtUp();
        if (!m_awaitsFirstMatch)
            m_ui->view->goToLine(next == matches.end() ? matches.last() : *next);
    }
    const QString count =
        tr("%Ln line(s)", nullptr, static_cast<int>(matches.size())) + (document().isCaughtUp() ? "" : "…");
    m_ui->count->setText(document().query().text.isEmpty() ? QString() : count);
    if (const QString problem = document().problem(); std::exchange(m_problem, problem) != problem)
        m_ui->problems->setFindings(problem.isEmpty() ? Findings()
                                                      : Findings{{.kind = "bad-input", .message = problem}});
}

void LogPane::goToNext(const QList<int> &lines, bool forwards)
{
    if (lines.isEmpty())
        return;
    const int current = m_ui->view->currentLine();
    const qsizetype index = forwards ? std::ranges::upper_bound(lines, current) - lines.begin()
                                     : std::ranges::lower_bound(lines, current) - lines.begin() - 1;
    m_ui->view->goToLine(lines.at((index + lines.size()) % lines.size()));
}

void LogPane::copy()
{
    auto range = m_ui->view->selection();
    if (range.first == range.second)
        range = {{range.first.line, 0}, {range.first.line, std::numeric_limits<int>::max()}};
    if (document().index().file() == nullptr)
        return;
    inBackground(
        this,
        [index = document().index(), rows = document().rows(), range] {
            return excerpt(index, rows, range.first, range.second);
        },
        [](const QString &text) { QGuiApplication::clipboard()->setText(text); }, reporter());
}

void LogPane::saveAs()
{
    askWhereToSave(this, tr("Save the Log"), "build.log", [this](const QString &path) {
        inBackground(
            this, [from = document().path(), path] { return copyFile(from, path); }, [](const QString &) {},
            reporter());
    });
}

void LogPane::openPlace(const QString &text, int column)
{
    inBackground(
        this,
        [text, column, folders = m_sourceFolders] {
            const auto place = filePlaceIn(text, column, folders);
            if (place)
                openInEditor(*place);
            return place.has_value();
        },
        [](bool) {}, reporter());
}

} // namespace tfb::gui
