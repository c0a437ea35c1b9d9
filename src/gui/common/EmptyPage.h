#pragma once

#include <QWidget>

#include <memory>

namespace tfb::gui {

namespace Ui {
class EmptyPage;
}

/// Stands where a list would, and says what to do next.
class EmptyPage : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyPage(QWidget *parent = nullptr);
    ~EmptyPage() override;

    void explain(const QString &title, const QString &advice, const QString &action);

signals:
    void actionChosen();

private:
    std::unique_ptr<Ui::EmptyPage> m_ui;
};

} // namespace tfb::gui
