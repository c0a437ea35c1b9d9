#include "base/Sentence.h"

#include "base/Lists.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace tfb {
namespace {

/// In one pass, so that a %2 inside the first argument stays as it is. Nothing if a place has no argument.
std::optional<QString> filledIn(const QString &pattern, const QStringList &arguments)
{
    static const QRegularExpression place("%([1-9])");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : place.globalMatch(pattern)) {
        const int index = match.capturedView(1).toInt() - 1;
        if (index >= arguments.size())
            return std::nullopt;
        text += pattern.mid(done, match.capturedStart() - done) + arguments.at(index);
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

} // namespace

Sentence::Sentence(QString id, QString english)
    : m_id(std::move(id))
    , m_english(std::move(english))
    , m_hasPlaces(true)
{
}

Sentence::Sentence(QString verbatim)
    : m_english(std::move(verbatim))
{
}

QString Sentence::english() const
{
    return m_hasPlaces ? filledIn(m_english, mapped(m_arguments, &Sentence::english)).value_or(m_english)
                       : m_english;
}

QString Sentence::text() const
{
    // Qt answers with the id where it has no translation.
    const QString pattern = m_id.isEmpty() ? m_id : qtTrId(m_id.toUtf8().constData());
    return pattern == m_id ? english()
                           : filledIn(pattern, mapped(m_arguments, &Sentence::text)).value_or(english());
}

QJsonValue Sentence::parts() const
{
    if (m_id.isEmpty())
        return {};
    QJsonArray arguments;
    for (const Sentence &argument : m_arguments) {
        QJsonObject nested = argument.parts().toObject();
        nested.insert("english", argument.english());
        arguments.append(argument.m_id.isEmpty() ? QJsonValue(argument.english()) : nested);
    }
    return QJsonObject{{"id", m_id}, {"arguments", arguments}};
}

Sentence Sentence::stored(const QString &english, const QJsonValue &parts)
{
    Sentence sentence(english);
    sentence.m_id = parts["id"].toString();
    const QJsonArray arguments = parts["arguments"].toArray();
    for (const auto &argument : arguments)
        sentence.m_arguments << stored(argument.toString(argument.toObject().value("english").toString()),
                                       argument);
    return sentence;
}

} // namespace tfb
