#include "support/Test.h"

#include "base/Language.h"

class SentenceTest : public QObject
{
    Q_OBJECT

    static Sentence readBack(const Sentence &sentence)
    {
        return fromJson<Finding>(toJson(Finding{.message = sentence})).message;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void whatAnotherReleaseWordedOtherwiseIsStillTranslated()
    {
        const Sentence stored = readBack(
            Sentence("step-failed", "%1 went wrong (%2).")
                .arg(Sentence("configure", "Setting up"), Sentence("exit-status", "code %1").arg(2)));
        QCOMPARE(stored.text(), "Setting up went wrong (code 2).");
        useLanguage("ru");
        QCOMPARE(stored.text(), "Шаг «Настройка» завершился ошибкой: код выхода 2.");
        QCOMPARE(toJson(Finding{.message = stored})["message"], "Setting up went wrong (code 2).");
    }

    void whatCannotBeTranslatedStaysInItsEnglish()
    {
        useLanguage("ru");
        QCOMPARE(fromJson<Finding>(objectOf("{'message': 'Configure'}")).message.text(), "Configure");
        QCOMPARE(readBack(Sentence("of-a-later-release", "New: %1").arg(1)).text(), "New: 1");
        QCOMPARE(readBack(Sentence("step-failed", "%1 failed.").arg(1)).text(), "1 failed.");
    }

    void anArgumentStaysText()
    {
        const Sentence sentence = Sentence("step-failed", "%1: %2").arg(QString("100%2")).arg(QString("%1"));
        QCOMPARE(readBack(readBack(sentence)).text(), "100%2: %1");
        useLanguage("ru");
        QCOMPARE(readBack(sentence).text(), "Шаг «100%2» завершился ошибкой: %1.");
    }
};

TFB_TEST(SentenceTest);
#include "SentenceTest.moc"
