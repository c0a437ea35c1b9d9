#include "gui/common/Dialogs.h"

#include "base/Tr.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace tfb::gui {
namespace {

QFileDialog *fileDialog(QWidget *parent, const QString &title, QFileDialog::FileMode mode,
                        const TextHandler &chosen)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

QInputDialog *inputDialog(QWidget *parent, const QString &title, const QString &label,
                          const TextHandler &entered)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, entered);
    return dialog;
}

} // namespace

void askForFile(QWidget *parent, const QString &title, const QString &filter, const TextHandler &chosen)
{
    QFileDialog *dialog = fileDialog(parent, title, QFileDialog::ExistingFile, chosen);
    dialog->setNameFilter(filter);
    dialog->open();
}

void askForFolder(QWidget *parent, const QString &title, const TextHandler &chosen)
{
    fileDialog(parent, title, QFileDialog::Directory, chosen)->open();
}

void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedName,
                    const TextHandler &chosen)
{
    QFileDialog *dialog = fileDialog(parent, title, QFileDialog::AnyFile, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(QString(suggestedName).replace(u'/', u'-'));
    dialog->open();
}

void askForText(QWidget *parent, const QString &title, const QString &label, const QString &text,
                const TextHandler &entered)
{
    QInputDialog *dialog = inputDialog(parent, title, label, entered);
    dialog->setTextValue(text);
    dialog->open();
}

void askForSecret(QWidget *parent, const QString &title, const QString &label, const TextHandler &entered)
{
    QInputDialog *dialog = inputDialog(parent, title, label, entered);
    dialog->setTextEchoMode(QLineEdit::Password);
    dialog->open();
}

void confirm(QWidget *parent, const QString &question, const QString &detail, const QString &action,
             const std::function<void()> &confirmed)
{
    auto *box = new QMessageBox(QMessageBox::Question, parent->window()->windowTitle(),
                                question + "\n\n" + detail, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QObject::connect(box->addButton(action, QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     confirmed);
    box->open();
}

void confirmTrust(QWidget *parent, const Findings &risks, const std::function<void()> &trusted)
{
    if (risks.isEmpty())
        trusted();
    else
        confirm(parent, Tr::tr("These settings can run code on your machine. Do you trust their author?"),
                textsOf(risks).join(u'\n'), Tr::tr("Trust"), trusted);
}

} // namespace tfb::gui
