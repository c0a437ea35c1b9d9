#include "base/Language.h"

#include "base/Lists.h"
#include "base/Tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

#include <atomic>

namespace tfb {
namespace {

std::atomic<bool> isTranslating = false;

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

struct Message
{
    QByteArray source;
    QString longestWord; ///< spares compiling most patterns
    QRegularExpression pattern;
};

QString longestWordIn(const QString &text)
{
    static const QRegularExpression between("[^a-z]+");
    return std::ranges::max(text.split(between), {}, &QString::size);
}

/// The core's messages that take arguments, the longest first, since a short one may fit by chance.
QList<Message> readMessages()
{
    static const QRegularExpression argument(R"(\\%L?([1-9n]))");
    QFile file(":/translations/messages.ts");
    QList<Message> messages;
    if (!file.open(QIODevice::ReadOnly))
        return messages;
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"name")
            context = xml.readElementText();
        if (!xml.isStartElement() || xml.name() != u"source" || context != "tfb::Tr")
            continue;
        const QString source = xml.readElementText();
        QString pattern = QRegularExpression::escape(source).replace(R"(\(s\))", R"((?:s|\(s\))?)");
        // Such as "%1 for %2" would fit nearly anything.
        if (pattern.contains(argument)
            && QString(source).removeIf([](QChar letter) { return !letter.isLetter(); }).size() > 8)
            messages << Message{
                source.toUtf8(), longestWordIn(source),
                QRegularExpression("\\A" + pattern.replace(argument, "(?<a\\1>.*?)") + "\\z")};
    }
    std::ranges::sort(messages, std::greater(), [](const Message &message) { return message.source.size(); });
    return messages;
}

} // namespace

QStringList languages()
{
    return mapped(QDir(":/translations").entryList({"*.qm"}),
                  [](const QString &file) { return file.section(u'_', 1).chopped(3); });
}

void useLanguage(const QString &code)
{
    qDeleteAll(std::exchange(translators(), {}));
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    isTranslating = install(QLocale(), "tfbuilder", ":/translations") != "en";
    if (isTranslating)
        install(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString retranslated(const QString &english)
{
    if (!isTranslating || english.isEmpty())
        return english;
    for (const char *context : {"tfb::Tr", "data"}) {
        if (const QString whole = QCoreApplication::translate(context, english.toUtf8().constData());
            whole != english)
            return whole;
    }
    static const QList<Message> messages = readMessages();
    for (const Message &message : messages) {
        const QRegularExpressionMatch match = english.contains(message.longestWord)
                                                  ? message.pattern.match(english)
                                                  : QRegularExpressionMatch();
        if (!match.hasMatch())
            continue;
        const auto part = [&](int number) {
            return retranslated(match.captured("a" + QString::number(number)));
        };
        const int count = match.hasCaptured(u"an") ? match.captured("an").toInt() : -1;
        const QString text =
            QCoreApplication::translate("tfb::Tr", message.source.constData(), nullptr, count);
        static const QRegularExpression argument("%L?([1-9])");
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &place : argument.globalMatch(text)) {
            result += text.mid(done, place.capturedStart() - done) + part(place.capturedView(1).toInt());
            done = place.capturedEnd();
        }
        return result + text.mid(done);
    }
    return english;
}

Findings retranslated(Findings findings)
{
    for (Finding &finding : findings) {
        finding.message = retranslated(finding.message);
        if (finding.fix)
            finding.fix->text = retranslated(finding.fix->text);
    }
    return findings;
}

} // namespace tfb
