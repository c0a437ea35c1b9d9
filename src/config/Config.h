#pragma once

#include "base/Process.h"
#include "knowledge/Capability.h"
#include "machine/Probes.h"

namespace tfb {

enum class Backend : quint8 { Native, Docker };

inline QStringList namesOf(Backend)
{
    return {"native", "docker"};
}

/// What the user chose, and nothing else: a value that is absent is automatic.
/// It is always valid, and spelled one way. Keys are dotted, as in "cuda.version".
class Config
{
public:
    Config() = default;

    /// Relative paths start from `folder`. Throws InputError with the first thing that is wrong.
    static Config parse(const QJsonObject &json, const QString &folder = {});
    /// A file without a name is called after itself.
    static Config read(const QString &path);

    QJsonObject json() const;
    Config patched(const QJsonObject &mergePatch) const;
    /// Replaces one value whole; null makes it automatic.
    Config with(const QString &key, const QJsonValue &value) const;

    Config with(const QMap<QString, QJsonValue> &values) const;
    /// What with() takes to turn the other into this one.
    QMap<QString, QJsonValue> changesFrom(const Config &other) const;

    bool has(const QString &key) const { return m_values.contains(key); }
    QJsonValue value(const QString &key) const { return m_values.value(key); }
    QString text(const QString &key) const { return value(key).toString(); }
    QStringList texts(const QString &key) const;
    Version version(const QString &key) const { return versionIn(text(key)); }
    std::optional<bool> isOn(const QString &key) const;

    QString name() const { return text("name"); }
    std::optional<Backend> backend() const;
    bool wantsCuda() const { return isOn("cuda.enabled").value_or(true); }
    QList<Capability> capabilities() const;
    Variables environment() const;
    /// Those of them whose values must stay on this machine, since they may be secrets.
    Variables privateEnvironment() const;
    /// The programs and folders that it names, for detection to look at.
    Hints hints() const;

    bool operator==(const Config &other) const = default;

private:
    QMap<QString, QJsonValue> m_values;
};

/// The merge patch that sets dotted keys; null removes one.
QJsonObject patchOf(const QMap<QString, QJsonValue> &values);
/// What a merge patch does, a line for each key.
QStringList describePatch(const QJsonObject &patch);

} // namespace tfb
