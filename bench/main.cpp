#include "Measure.h"

#include "base/JsonFile.h"
#include "base/Language.h"

#include <QApplication>
#include <QTextStream>

int main(int argc, char *argv[])
{
    using namespace tfb::bench;
    const QApplication application(argc, argv);
    tfb::useLanguage("en");
    const QMap<QString, QJsonObject (*)(const QStringList &)> benchmarks{{"view", viewLog},
                                                                         {"text-edit", viewInTextEdit},
                                                                         {"follow", followLog},
                                                                         {"engines", compareEngines},
                                                                         {"click", clickThrough}};
    const QStringList arguments = QApplication::arguments();
    if (!benchmarks.contains(arguments.value(1))) {
        qCritical("This program is run by scripts/bench.");
        return 2;
    }
    QTextStream(stdout) << tfb::compactJson(benchmarks.value(arguments[1])(arguments.mid(2))) << '\n';
    return 0;
}
