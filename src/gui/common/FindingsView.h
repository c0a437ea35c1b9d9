#pragma once

#include "base/Finding.h"

#include <QWidget>

namespace tfb::gui {

/// Findings as coloured bars, each with the buttons that its fix calls for. Hidden while there are none.
class FindingsView : public QWidget
{
    Q_OBJECT

public:
    explicit FindingsView(QWidget *parent = nullptr);

    void setFindings(const Findings &findings);
    Findings findings() const { return m_findings; }

    /// Offers a button with this text for each fix that has a patch.
    void offerPatches(const QString &buttonText) { m_patchText = buttonText; }
    void offerLines() { m_offersLines = true; }
    void offerDismissal() { m_dismissible = true; }

signals:
    void patchChosen(const QJsonObject &patch);
    void lineChosen(qint64 line);

private:
    QWidget *makeRow(const Finding &finding);

    Findings m_findings;
    QString m_patchText;
    bool m_offersLines = false;
    bool m_dismissible = false;
};

} // namespace tfb::gui
