#include "config/ConfigStore.h"

#include "base/FileLock.h"
#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"

#include <QDir>

namespace tfb {

ConfigStore::ConfigStore(const Folders &folders)
    : m_folder(folders.settings + "/configurations")
{
}

// A name can hold anything, so the file is called after its hash.
QString ConfigStore::pathOf(const QString &name) const
{
    return m_folder + u'/' + shortHash({name.normalized(QString::NormalizationForm_C)}) + ".json";
}

QString ConfigStore::lockPath() const
{
    return m_folder + "/lock";
}

ConfigStore::Contents ConfigStore::list() const
{
    Contents contents;
    for (const QString &path : matchingPaths(m_folder, "*.json")) {
        try {
            const Config config = Config::read(path);
            if (path != pathOf(config.name()))
                throw InputError(
                    Tr::tr("%1 was not saved under this name by TF Builder. Move it elsewhere and import it.")
                        .arg(path));
            contents.configs << config;
        } catch (const InputError &problem) {
            contents.problems << Finding{
                .kind = "file-damaged", .severity = Severity::Warning, .message = problem.message()};
        }
    }
    std::ranges::sort(contents.configs, [](const Config &a, const Config &b) {
        return a.name().localeAwareCompare(b.name()) < 0;
    });
    return contents;
}

bool ConfigStore::contains(const QString &name) const
{
    return QFile::exists(pathOf(name));
}

Config ConfigStore::load(const QString &name) const
{
    if (!contains(name))
        throw InputError(Tr::tr("There is no configuration named “%1”.").arg(name));
    return Config::read(pathOf(name));
}

void ConfigStore::requireFree(const QString &name) const
{
    if (contains(name))
        throw InputError(Tr::tr("A configuration named “%1” already exists.").arg(name));
}

void ConfigStore::add(const Config &config) const
{
    const FileLock lock(lockPath());
    requireFree(config.name());
    save(config);
}

Config ConfigStore::addWithFreeName(const Config &config) const
{
    const FileLock lock(lockPath());
    Config named = config;
    for (int number = 2; contains(named.name()); ++number)
        named = config.with(key::name, config.name().left(190) + " (" + QString::number(number) + u')');
    save(named);
    return named;
}

void ConfigStore::save(const Config &config) const
{
    if (config.name().isEmpty())
        throw InputError(Tr::tr("A configuration needs a name."));
    writeJsonFile(pathOf(config.name()), config.json());
}

Config ConfigStore::update(const QString &name, const std::function<Config(const Config &)> &edit) const
{
    const FileLock lock(lockPath());
    const Config edited = edit(load(name));
    const bool isRenamed = pathOf(edited.name()) != pathOf(name);
    if (isRenamed)
        requireFree(edited.name());
    save(edited);
    if (isRenamed)
        remove(name);
    return edited;
}

Config ConfigStore::rename(const QString &name, const QString &newName) const
{
    return update(name, [&](const Config &config) { return config.with(key::name, newName); });
}

void ConfigStore::remove(const QString &name) const
{
    if (!contains(name))
        throw InputError(Tr::tr("There is no configuration named “%1”.").arg(name));
    if (QFile file(pathOf(name)); !file.remove())
        throw Error(Tr::tr("Cannot delete %1: %2.").arg(file.fileName(), file.errorString()));
}

QList<Config> presets()
{
    return mapped(QDir(":/presets").entryList(QDir::Files, QDir::Name),
                  [](const QString &file) { return Config::read(":/presets/" + file); });
}

Config findConfig(const ConfigStore &store, const QString &reference)
{
    if (store.contains(reference))
        return store.load(reference);
    if (reference.startsWith("preset:")) {
        const QList<Config> all = presets();
        const QString name = reference.section(u':', 1);
        if (const auto preset = firstThat(all, [&](const Config &config) { return config.name() == name; }))
            return *preset;
        throw InputError(Tr::tr("There is no preset named “%1”. The presets are %2.")
                             .arg(name, mapped(all, &Config::name).join(", ")));
    }
    if (!QFile::exists(reference))
        throw InputError(Tr::tr("“%1” is neither a saved configuration nor a file.").arg(reference));
    return Config::read(reference);
}

} // namespace tfb
