#pragma once

#include "base/Json.h"

#include <QJsonObject>

namespace tfb {

/// The "format" of every file that TF Builder stores.
constexpr int storedFormat = 1;

/// Reads a JSON object of at most 8 MiB. Throws InputError, with the line of a syntax error.
/// A file in a newer format is refused.
QJsonObject readJsonFile(const QString &path);

/// The same, as a struct that describes itself.
template <class T>
T readJsonFileAs(const QString &path)
{
    const QJsonObject object = readJsonFile(path);
    try {
        return fromJson<T>(object);
    } catch (const InputError &problem) {
        throw InputError(path + ": " + problem.message().text());
    }
}

/// Replaces the file atomically, adding the format number.
void writeJsonFile(const QString &path, const QJsonValue &object);

/// Any value as JSON on one line.
QString compactJson(const QJsonValue &value);

/// Applies a JSON merge patch (RFC 7396).
QJsonObject mergePatched(QJsonObject target, const QJsonObject &patch);

} // namespace tfb
