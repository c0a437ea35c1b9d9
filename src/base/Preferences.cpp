#include "base/Preferences.h"

#include "base/FileLock.h"
#include "base/JsonFile.h"

namespace tfb {
namespace {

QString pathIn(const Folders &folders)
{
    return folders.settings + "/preferences.json";
}

} // namespace

Preferences Preferences::read(const Folders &folders)
{
    const QString path = pathIn(folders);
    return QFile::exists(path) ? readJsonFileAs<Preferences>(path) : Preferences();
}

Preferences Preferences::readOrUsual(const Folders &folders)
{
    try {
        return read(folders);
    } catch (const InputError &) {
        return {};
    }
}

void Preferences::change(const Folders &folders, const std::function<void(Preferences &)> &edit)
{
    const FileLock lock(pathIn(folders) + ".lock");
    Preferences preferences = read(folders);
    edit(preferences);
    writeJsonFile(pathIn(folders), toJson(preferences));
}

} // namespace tfb
