#pragma once

#include "base/Process.h"
#include "config/Keys.h"
#include "knowledge/Capability.h"
#include "machine/Probes.h"

namespace tfb {

enum class Backend : quint8 { Native, Docker };

inline QStringList namesOf(Backend)
{
    return {"native", "docker"};
}

enum class Method : quint8 { Source, Adapt, Official };

inline QStringList namesOf(Method)
{
    return {"source", "adapt", "official"};
}

/// What the user chose, and nothing else: a value that is absent is automatic.
/// It is always valid, and spelled one way.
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
    Config with(Key key, const QJsonValue &value) const;

    Config with(const Settings &values) const;
    /// What with() takes to turn the other into this one.
    Settings changesFrom(const Config &other) const;

    bool has(Key key) const { return m_values.contains(key); }
    QJsonValue value(Key key) const { return m_values.value(key); }
    QString text(Key key) const { return value(key).toString(); }
    QStringList texts(Key key) const;
    template <Form form>
        requires(form == Form::Version || form == Form::Release || form == Form::SwitchOrVersion)
    Version version(TypedKey<form> key) const
    {
        return versionIn(text(key));
    }

    /// A version turns a switch on.
    template <Form form>
        requires(form == Form::Switch || form == Form::SwitchOrVersion)
    std::optional<bool> isOn(TypedKey<form> key) const
    {
        return has(key) ? std::optional(value(key).toBool(true)) : std::nullopt;
    }

    QString name() const { return text(key::name); }
    Method method() const { return fromJson<Method>(value(key::method)); }
    std::optional<Backend> backend() const;
    bool wantsCuda() const { return isOn(key::cudaEnabled).value_or(true); }
    QList<Capability> capabilities() const;
    Variables environment() const;
    /// Those of them whose values must stay on this machine, since they may be secrets.
    Variables privateEnvironment() const;
    /// The programs and folders that it names, for detection to look at.
    Hints hints() const;

    bool operator==(const Config &other) const = default;

private:
    Settings m_values;
};

/// The merge patch that sets them.
QJsonObject patchOf(const Settings &values);
/// The same for a dotted name, which may be unknown or lie inside a key, as "features.xla" does.
QJsonObject patchAt(const QString &name, const QJsonValue &value);
/// What a merge patch does, a line for each key.
QStringList describePatch(const QJsonObject &patch);

} // namespace tfb
