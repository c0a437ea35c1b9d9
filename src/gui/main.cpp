#include "base/Language.h"
#include "gui/MainWindow.h"
#include "gui/SingleWindow.h"
#include "gui/common/Theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("tfbuilder");
    QApplication::setApplicationVersion(TFBUILDER_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/tfbuilder.svg"));

    QApplication::setDesktopFileName("tfbuilder");
    const auto installation = tfb::Installation::standard();
    const auto preferences = tfb::Preferences::readOrUsual(installation.folders);
    tfb::useLanguage(preferences.language);
    tfb::gui::useColours(preferences.colours);

    QCommandLineParser parser;
    parser.setApplicationDescription(tfb::Tr::tr("Builds TensorFlow for your own GPU."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", tfb::Tr::tr("A log, wheel or configuration to open."), "[FILE...]");
    parser.process(application);

    const tfb::gui::SingleWindow single(installation.folders);
    if (single.handOver(parser.positionalArguments()))
        return 0;

    tfb::gui::MainWindow window(installation);
    QObject::connect(&single, &tfb::gui::SingleWindow::launchedAgain, &window,
                     &tfb::gui::MainWindow::present);
    window.present(parser.positionalArguments());
    return QApplication::exec();
}
