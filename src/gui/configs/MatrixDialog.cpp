#include "gui/configs/MatrixDialog.h"

#include "base/Lists.h"
#include "ui_MatrixDialog.h"

#include <QCheckBox>

namespace tfb::gui {

void askForPythons(QWidget *parent, const QStringList &versions,
                   const std::function<void(const QStringList &)> &chosen)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::MatrixDialog form{};
    form.setupUi(dialog);
    QList<QCheckBox *> boxes;
    for (const QString &version : versions) {
        boxes << new QCheckBox(version, dialog);
        boxes.last()->setChecked(true);
        form.versions->addWidget(boxes.last());
    }
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [boxes, versions, chosen] {
        chosen(filtered(versions, [&](const QString &version) {
            return boxes.at(versions.indexOf(version))->isChecked();
        }));
    });
    dialog->open();
}

} // namespace tfb::gui
