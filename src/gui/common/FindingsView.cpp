#include "gui/common/FindingsView.h"

#include "base/Json.h"
#include "gui/common/Look.h"
#include "ui_FindingRow.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QStyle>

namespace tfb::gui {

FindingsView::FindingsView(QWidget *parent)
    : QWidget(parent)
{
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

QWidget *FindingsView::makeRow(const Finding &finding)
{
    static const QList icons{QStyle::SP_MessageBoxCritical, QStyle::SP_MessageBoxWarning,
                             QStyle::SP_MessageBoxInformation};
    auto *row = new QFrame(this);
    Ui::FindingRow ui;
    ui.setupUi(row);
    // See-through, so that it suits a palette that changes.
    QColor tint = colourOf(finding.severity);
    tint.setAlpha(44);
    QPalette colours;
    colours.setColor(QPalette::Window, tint);
    row->setPalette(colours);

    const Fix fix = finding.fix.value_or(Fix());
    ui.icon->setPixmap(style()->standardIcon(icons.at(static_cast<int>(finding.severity))).pixmap(16));
    ui.message->setText(finding.line && !m_offersLines
                            ? tr("Line %1: %2").arg(*finding.line).arg(finding.headline())
                            : finding.headline());
    row->setToolTip(finding.quote.isEmpty() ? QString() : plainToolTip(finding.quote));
    ui.remedy->setText(fix.command ? fix.advice.text() + "\n$ " + *fix.command : fix.advice.text());
    ui.remedy->setVisible(!fix.advice.isEmpty());

    ui.showLine->setVisible(m_offersLines && finding.line);
    connect(ui.showLine, &QPushButton::clicked, this,
            [this, line = finding.line.value_or(1)] { emit lineChosen(line); });
    ui.copyCommand->setVisible(fix.command.has_value());
    connect(ui.copyCommand, &QPushButton::clicked, this,
            [command = fix.command.value_or(QString())] { QGuiApplication::clipboard()->setText(command); });
    const QJsonObject patch = fix.patch.value_or(QJsonObject());
    ui.applyFix->setVisible(!m_patchText.isEmpty() && fix.patch);
    ui.applyFix->setText(m_patchText);
    ui.applyFix->setToolTip(plainToolTip(QString::fromUtf8(QJsonDocument(patch).toJson())));
    connect(ui.applyFix, &QPushButton::clicked, this, [this, patch] { emit patchChosen(patch); });
    ui.dismiss->setVisible(m_dismissible);
    connect(ui.dismiss, &QToolButton::clicked, this, [this] { setFindings({}); });
    return row;
}

void FindingsView::setFindings(const Findings &findings)
{
    if (toJson(findings) == toJson(m_findings))
        return;
    m_findings = findings;
    // Later, since one of their own buttons may have led here.
    for (QWidget *row : findChildren<QFrame *>(Qt::FindDirectChildrenOnly)) {
        row->hide();
        row->deleteLater();
    }
    for (const Finding &finding : findings)
        layout()->addWidget(makeRow(finding));
    setVisible(!findings.isEmpty());
}

} // namespace tfb::gui
