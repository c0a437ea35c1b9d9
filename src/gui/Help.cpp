#include "gui/Help.h"

#include "base/Tr.h"

#include <QMessageBox>
#include <QShortcut>
#include <QTextBrowser>

namespace tfb::gui {

void showManual(QWidget *parent)
{
    auto *browser = new QTextBrowser(parent);
    browser->setWindowFlag(Qt::Window);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    browser->setWindowTitle(Tr::tr("TF Builder’s Manual"));
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);
    browser->setSource(QUrl("qrc:/docs/guide.md"));
    new QShortcut(QKeySequence::Back, browser, [browser] { browser->backward(); });
    new QShortcut(QKeySequence::Close, browser, [browser] { browser->close(); });
    browser->resize(900, 660);
    browser->show();
}

void showAbout(QWidget *parent)
{
    const QStringList paragraphs{
        "TF Builder " TFBUILDER_VERSION, Tr::tr("Builds TensorFlow for your own GPU."),
        Tr::tr("Free software under the GNU General Public License, version 3 or later."),
        Tr::tr("The Japanese and Russian texts are model-translated.")};
    auto *box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About TF Builder"), paragraphs.join("\n\n"),
                                QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    box->open();
}

} // namespace tfb::gui
