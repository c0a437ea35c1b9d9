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

Key knownKey(const QString &name)
{
    const std::optional<KeyInfo> key = keyNamed(name);
    if (!key)
        refuseUnknown(name, false);
    return {.dotted = key->dotted, .form = key->form};
}

Settings flattened(const QJsonObject &json)
{
    const QStringList sections = mapped(configKeys(), &Key::section);
    Settings values;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        if (keyNamed(entry.key())) {
            values.insert(knownKey(entry.key()), entry.value());
        } else if (!sections.contains(entry.key())) {
            refuseUnknown(entry.key(), entry->isObject());
        } else if (!entry->isObject() && !entry->isNull()) {
            throw InputError(Tr::tr("“%1” must be %2.").arg(entry.key(), Tr::tr("an object in braces")));
        } else {
            const QJsonObject section = entry->toObject();
            for (auto member = section.begin(); member != section.end(); ++member)
                values.insert(knownKey(entry.key() + u'.' + member.key()), member.value());
        }
    }
    return values;
}

void setAt(QJsonObject &json, const QString &name, const QJsonValue &value)
{
    const QStringList parts = name.split(u'.');
    QJsonObject section = json.value(parts.first()).toObject();
    section.insert(parts.last(), value);
    json.insert(parts.first(), parts.size() == 1 ? value : section);
}

} // namespace

QJsonObject patchOf(const Settings &values)
{
    QJsonObject json;
    for (auto entry = values.cbegin(); entry != values.cend(); ++entry)
        setAt(json, entry.key().name(), entry.value());
    return json;
}

QJsonObject patchAt(const QString &name, const QJsonValue &value)
{
    QJsonObject json;
    setAt(json, name, value);
    return json;
}

QStringList describePatch(const QJsonObject &patch)
{
    QStringList lines;
    const Settings values = flattened(patch);
    for (auto entry = values.cbegin(); entry != values.cend(); ++entry) {
        lines << infoOf(entry.key()).label + ": "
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
    const Settings values = flattened(chosen);
    for (auto entry = values.cbegin(); entry != values.cend(); ++entry) {
        if (const QJsonValue value = canonicalValue(infoOf(entry.key()), entry.value(), folder);
            !value.isNull())
            config.m_values.insert(entry.key(), value);
    }
    const bool adaptsAWheel = config.has(key::tensorflowWheel) && config.method() == Method::Adapt;
    if (!config.has(key::tensorflowVersion) && !config.has(key::tensorflowRef)
        && !config.has(key::tensorflowPath) && !adaptsAWheel)
        throw InputError(
            Tr::tr("A configuration needs “tensorflow.version”, “tensorflow.ref” or “tensorflow.path”."));
    return config;
}

Config Config::read(const QString &path)
{
    const QJsonObject json = readJsonFile(path);
    try {
        const Config config = parse(json, folderOf(absolutePath(path)));
        return config.has(key::name)
                   ? config
                   : config.with(key::name, QFileInfo(path).completeBaseName().simplified().left(200));
    } catch (const InputError &problem) {
        throw InputError(path + ": " + problem.message().text());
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

Config Config::with(Key key, const QJsonValue &value) const
{
    return with(Settings{{key, value}});
}

Config Config::with(const Settings &values) const
{
    Settings all = m_values;
    all.insert(values);
    return parse(patchOf(all));
}

Settings Config::changesFrom(const Config &other) const
{
    Settings changes;
    for (const KeyInfo &key : configKeys()) {
        if (value(key) != other.value(key))
            changes.insert(key, value(key));
    }
    return changes;
}

QStringList Config::texts(Key key) const
{
    return value(key).toVariant().toStringList();
}

std::optional<Backend> Config::backend() const
{
    return fromJson<std::optional<Backend>>(value(key::backend));
}

QList<Capability> Config::capabilities() const
{
    return mapped(texts(key::cudaCapabilities),
                  [](const QString &text) { return Capability::parse(text).value_or(Capability()); });
}

Variables Config::environment() const
{
    return fromJson<Variables>(value(key::environment));
}

Variables Config::privateEnvironment() const
{
    Variables variables = environment();
    variables.removeIf([](const Variables::iterator &variable) { return isBuildVariable(variable.key()); });
    return variables;
}

Hints Config::hints() const
{
    return {.cudaRoots = wantsCuda() ? texts(key::cudaPath) + texts(key::cudaCudnnPath) : QStringList(),
            .compilers = texts(key::compilerPath),
            .bazels = texts(key::bazelPath),
            .pythons = texts(key::pythonPath)};
}

} // namespace tfb
