#include "config/Config.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "config/Values.h"
#include "knowledge/BuildVariables.h"

namespace tfb {
namespace {

[[noreturn]] void refuseUnknown(const QString &name, bool isSection)
{
    const QStringList names =
        isSection ? mapped(configKeys(), &Key::section) : mapped(configKeys(), &Key::name);
    // A right word in the wrong place is nearer than any misspelling.
    const auto misplaced =
        firstThat(names, [&](const QString &known) { return known.endsWith(u'.' + name.section(u'.', -1)); });
    throw InputError(Tr::tr("“%1” is not a known key. Did you mean “%2”?")
                         .arg(name, misplaced.value_or(nearestWord(name, names))));
}

QMap<QString, QJsonValue> flattened(const QJsonObject &json)
{
    const QStringList names = mapped(configKeys(), &Key::name);
    const QStringList sections = mapped(configKeys(), &Key::section);
    QMap<QString, QJsonValue> values;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        if (names.contains(entry.key())) {
            values.insert(entry.key(), entry.value());
        } else if (!sections.contains(entry.key())) {
            refuseUnknown(entry.key(), entry->isObject());
        } else if (!entry->isObject() && !entry->isNull()) {
            throw InputError(Tr::tr("“%1” must be %2.").arg(entry.key(), Tr::tr("an object in braces")));
        } else {
            const QJsonObject section = entry->toObject();
            for (auto member = section.begin(); member != section.end(); ++member) {
                const QString name = entry.key() + u'.' + member.key();
                if (!names.contains(name))
                    refuseUnknown(name, false);
                values.insert(name, member.value());
            }
        }
    }
    return values;
}

} // namespace

QJsonObject patchOf(const QMap<QString, QJsonValue> &values)
{
    QJsonObject json;
    for (auto entry = values.cbegin(); entry != values.cend(); ++entry) {
        const QStringList parts = entry.key().split(u'.');
        QJsonObject section = json.value(parts.first()).toObject();
        section.insert(parts.last(), entry.value());
        json.insert(parts.first(), parts.size() == 1 ? entry.value() : section);
    }
    return json;
}

QStringList describePatch(const QJsonObject &patch)
{
    QStringList lines;
    const QMap<QString, QJsonValue> values = flattened(patch);
    for (auto entry = values.cbegin(); entry != values.cend(); ++entry) {
        lines << configKey(entry.key()).label + ": "
                     + (entry->isNull() ? Tr::tr("automatic") : compactJson(entry.value()));
    }
    return lines;
}

Config Config::parse(const QJsonObject &json, const QString &folder)
{
    QJsonObject chosen = json;
    if (const QJsonValue format = chosen.take("format"); !format.isUndefined() && format != storedFormat)
        throw InputError(Tr::tr("“%1” must be %2.").arg("format", QString::number(storedFormat)));

    Config config;
    const QMap<QString, QJsonValue> values = flattened(chosen);
    for (auto entry = values.cbegin(); entry != values.cend(); ++entry) {
        if (const QJsonValue value = canonicalValue(configKey(entry.key()), entry.value(), folder);
            !value.isNull())
            config.m_values.insert(entry.key(), value);
    }
    if (!config.has("tensorflow.version") && !config.has("tensorflow.ref") && !config.has("tensorflow.path"))
        throw InputError(
            Tr::tr("A configuration needs “tensorflow.version”, “tensorflow.ref” or “tensorflow.path”."));
    return config;
}

Config Config::read(const QString &path)
{
    const QJsonObject json = readJsonFile(path);
    try {
        const Config config = parse(json, folderOf(absolutePath(path)));
        return config.has("name")
                   ? config
                   : config.with("name", QFileInfo(path).completeBaseName().simplified().left(200));
    } catch (const InputError &problem) {
        throw InputError(path + ": " + problem.message());
    }
}

QJsonObject Config::json() const
{
    QJsonObject json = patchOf(m_values);
    json.insert("format", storedFormat);
    return json;
}

Config Config::patched(const QJsonObject &mergePatch) const
{
    return parse(mergePatched(json(), mergePatch));
}

Config Config::with(const QString &key, const QJsonValue &value) const
{
    return with(QMap<QString, QJsonValue>{{key, value}});
}

Config Config::with(const QMap<QString, QJsonValue> &values) const
{
    QMap<QString, QJsonValue> all = m_values;
    all.insert(values);
    return parse(patchOf(all));
}

QMap<QString, QJsonValue> Config::changesFrom(const Config &other) const
{
    QMap<QString, QJsonValue> changes;
    for (const Key &key : configKeys()) {
        if (value(key.name) != other.value(key.name))
            changes.insert(key.name, value(key.name));
    }
    return changes;
}

QStringList Config::texts(const QString &key) const
{
    return value(key).toVariant().toStringList();
}

std::optional<bool> Config::isOn(const QString &key) const
{
    // A version turns a switch on.
    return has(key) ? std::optional(value(key).toBool(true)) : std::nullopt;
}

std::optional<Backend> Config::backend() const
{
    return fromJson<std::optional<Backend>>(value("backend"));
}

QList<Capability> Config::capabilities() const
{
    return mapped(texts("cuda.capabilities"),
                  [](const QString &text) { return Capability::parse(text).value_or(Capability()); });
}

Variables Config::environment() const
{
    return fromJson<Variables>(value("environment"));
}

Variables Config::privateEnvironment() const
{
    Variables variables = environment();
    variables.removeIf([](const Variables::iterator &variable) { return isBuildVariable(variable.key()); });
    return variables;
}

Hints Config::hints() const
{
    return {.cudaRoots = wantsCuda() ? texts("cuda.path") + texts("cuda.cudnnPath") : QStringList(),
            .compilers = texts("compiler.path"),
            .bazels = texts("bazel.path"),
            .pythons = texts("python.path")};
}

} // namespace tfb
