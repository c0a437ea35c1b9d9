#pragma once

// Converts plain structs to and from JSON. A struct lists its members once:
//
//     static void describe(auto &self, auto &&field) { field("name", self.name); }
//
// An enum names its values, in order, in a free function namesOf().

#include "base/Error.h"
#include "base/Tr.h"
#include "base/Version.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <optional>
#include <type_traits>

namespace tfb {

namespace json {

template <class T, template <class...> class Template>
constexpr bool is = false;
template <template <class...> class Template, class... Arguments>
constexpr bool is<Template<Arguments...>, Template> = true;

inline void expect(bool fits, const QString &key)
{
    if (!fits)
        throw InputError(Sentence("wrong-kind-of-value", "“%1” holds the wrong kind of value.").arg(key));
}

/// Programs read a sentence's English under its own key, as in "message". Its id lies in "messageParts".
inline QString partsKey(const char *key)
{
    return key + QStringLiteral("Parts");
}

} // namespace json

template <class Enum>
QString nameOf(Enum value)
{
    return namesOf(value).at(static_cast<qsizetype>(value));
}

template <class T>
QJsonValue toJson(const T &value)
{
    if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (json::is<T, std::optional>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (std::is_same_v<T, Sentence>) {
        return value.english();
    } else if constexpr (std::is_same_v<T, Version>) {
        return value.isNull() ? QJsonValue() : value.toString();
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return value.isNull() ? QJsonValue() : value.toUTC().toString(Qt::ISODateWithMs);
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        return QString::fromLatin1(value.toBase64());
    } else if constexpr (json::is<T, QList>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(toJson(item));
        return array;
    } else if constexpr (json::is<T, QMap>) {
        QJsonObject object;
        for (auto entry = value.cbegin(); entry != value.cend(); ++entry)
            object.insert(entry.key(), toJson(entry.value()));
        return object;
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return value;
    } else {
        QJsonObject object;
        T::describe(value, [&](const char *key, const auto &member) {
            object.insert(QLatin1String(key), toJson(member));
            if constexpr (std::is_same_v<decltype(member), const Sentence &>) {
                if (const QJsonValue parts = member.parts(); !parts.isNull())
                    object.insert(json::partsKey(key), parts);
            }
        });
        return object;
    }
}

/// Absent and null values leave the member as it is. Throws InputError on a value of the wrong type.
template <class T>
void readJson(const QJsonValue &source, T &value, const QString &key)
{
    if (source.isNull() || source.isUndefined())
        return;
    if constexpr (std::is_enum_v<T>) {
        const qsizetype index = namesOf(value).indexOf(source.toString());
        json::expect(index >= 0, key);
        value = static_cast<T>(index);
    } else if constexpr (json::is<T, std::optional>) {
        value = typename T::value_type{};
        readJson(source, *value, key);
    } else if constexpr (std::is_same_v<T, bool>) {
        json::expect(source.isBool(), key);
        value = source.toBool();
    } else if constexpr (std::is_integral_v<T>) {
        json::expect(source.isDouble(), key);
        value = static_cast<T>(source.toInteger());
    } else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, Sentence>) {
        json::expect(source.isString(), key);
        value = source.toString();
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        json::expect(source.isString(), key);
        value = QByteArray::fromBase64(source.toString().toLatin1());
    } else if constexpr (std::is_same_v<T, Version>) {
        json::expect(source.isString(), key);
        value = versionIn(source.toString());
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        value = QDateTime::fromString(source.toString(), Qt::ISODateWithMs);
    } else if constexpr (json::is<T, QList>) {
        json::expect(source.isArray(), key);
        const QJsonArray array = source.toArray();
        value = T(array.size());
        for (qsizetype i = 0; i < array.size(); ++i)
            readJson(array.at(i), value[i], key);
    } else {
        json::expect(source.isObject(), key);
        const QJsonObject object = source.toObject();
        if constexpr (std::is_same_v<T, QJsonObject>) {
            value = object;
        } else if constexpr (json::is<T, QMap>) {
            for (auto entry = object.begin(); entry != object.end(); ++entry)
                readJson(entry.value(), value[entry.key()], entry.key());
        } else {
            T::describe(value, [&](const char *name, auto &member) {
                readJson(object.value(QLatin1String(name)), member, QLatin1String(name));
                if constexpr (std::is_same_v<decltype(member), Sentence &>)
                    member = Sentence::stored(member.english(), object.value(json::partsKey(name)));
            });
        }
    }
}

template <class T>
T fromJson(const QJsonValue &source)
{
    T value{};
    readJson(source, value, QString());
    return value;
}

} // namespace tfb
