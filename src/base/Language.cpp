#include "base/Language.h"

#include "base/Lists.h"
#include "base/Tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace tfb {
namespace {

QList<QTranslator *> &translators()
{
    static QList<QTranslator *> installed;
    return installed;
}

/// Returns the language that it found.
QString install(const QLocale &locale, const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    translators() << translator;
    // In the user's order, with English as good an answer as any.
    const QStringList wanted = locale.uiLanguages() + QStringList{"en"};
    for (const QString &language : wanted) {
        const QString code = language.left(2);
        if (languages().contains(code)) {
            if (translator->load(name + u'_' + code, folder))
                QCoreApplication::installTranslator(translator);
            return code;
        }
    }
    return {};
}

} // namespace

QStringList languages()
{
    return mapped(QDir(":/translations").entryList({"tfbuilder_*.qm"}),
                  [](const QString &file) { return file.section(u'_', 1).chopped(3); });
}

void useLanguage(const QString &code)
{
    qDeleteAll(std::exchange(translators(), {}));
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    if (install(QLocale(), "tfbuilder", ":/translations") == "en")
        return;
    install(QLocale(), "sentences", ":/translations");
    install(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tfb
