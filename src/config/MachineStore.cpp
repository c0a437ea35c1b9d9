#include "config/MachineStore.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"

#include <QFile>
#include <QUrl>

namespace tfb {

MachineStore::MachineStore(const Folders &folders)
    : m_folder(folders.settings + "/machines")
{
}

QString MachineStore::pathOf(const QString &name) const
{
    return m_folder + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(name, {}, ".")) + ".json";
}

QString MachineStore::existingPathOf(const QString &name) const
{
    if (!QFile::exists(pathOf(name)))
        throw InputError(Tr::tr("There is no saved machine named “%1”.").arg(name));
    return pathOf(name);
}

QStringList MachineStore::names() const
{
    return mapped(matchingPaths(m_folder, "*.json"), [](const QString &path) {
        return QUrl::fromPercentEncoding(QFileInfo(path).baseName().toUtf8());
    });
}

Machine MachineStore::load(const QString &name) const
{
    return readMachineFile(existingPathOf(name));
}

void MachineStore::save(const QString &name, const Machine &machine) const
{
    if (name.trimmed().isEmpty())
        throw InputError(Tr::tr("A saved machine needs a name."));
    writeJsonFile(pathOf(name.trimmed()), toJson(machine));
}

void MachineStore::remove(const QString &name) const
{
    if (QFile file(existingPathOf(name)); !file.remove())
        throw Error(Tr::tr("Cannot delete %1: %2.").arg(file.fileName(), file.errorString()));
}

QList<Machine> MachineStore::targetsOf(const Config &config, const Machine &host) const
{
    const QStringList names = config.texts(key::targets);
    return names.isEmpty() ? QList{host} : mapped(names, [this](const QString &name) { return load(name); });
}

} // namespace tfb
