#include "gui/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("tfbuilder");
    QApplication::setApplicationVersion(TFBUILDER_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/tfbuilder.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription(tfb::Tr::tr("Builds TensorFlow for your own GPU."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", tfb::Tr::tr("A log, wheel or configuration to open."), "[FILE...]");
    parser.process(application);

    tfb::gui::MainWindow window(tfb::Installation::standard());
    window.show();
    for (const QString &path : parser.positionalArguments())
        window.open(path);
    return QApplication::exec();
}
