#pragma once

#include <QJsonValue>
#include <QList>

namespace tfb {

/// Words that may be stored, and read later in another language or by a later release.
///
/// Translations go by the id, so the English can be reworded freely. A sentence whose arguments change their
/// meaning needs a new id.
class Sentence
{
public:
    Sentence() = default;
    /// `english` has a place for each argument: %1, %2 and so on.
    Sentence(QString id, QString english);
    /// Text that is the same in every language, such as a path or a compiler's message.
    Sentence(QString verbatim);

    /// Fills the next places, with sentences, texts or whole numbers.
    Sentence arg(const auto &...arguments) const
    {
        Sentence filled = *this;
        (filled.m_arguments.append(argumentOf(arguments)), ...);
        return filled;
    }

    bool isEmpty() const { return m_english.isEmpty(); }
    QString english() const;
    /// In the user's language, or else in English.
    QString text() const;

    /// The id and arguments, to store beside english(); null for verbatim text.
    QJsonValue parts() const;
    /// Without `parts`, or a translation for them, it stays in the English that was stored.
    static Sentence stored(const QString &english, const QJsonValue &parts);

private:
    static Sentence argumentOf(const Sentence &sentence) { return sentence; }
    static Sentence argumentOf(const QString &text) { return text; }
    static Sentence argumentOf(qint64 number) { return QString::number(number); }

    QString m_id;
    QString m_english;
    bool m_hasPlaces = false; ///< otherwise the English is complete, and a %1 in it is somebody's text
    QList<Sentence> m_arguments;
};

} // namespace tfb
