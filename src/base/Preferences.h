#pragma once

#include "base/Folders.h"
#include "base/Json.h"

namespace tfb {

enum class Colours : quint8 { Desktop, Light, Dark };

inline QStringList namesOf(Colours)
{
    return {"desktop", "light", "dark"};
}

/// What holds for all configurations.
struct Preferences
{
    QString cacheFolder; ///< empty: the usual one
    int cacheLimitGiB = 100;
    int keptWheels = 0; ///< of each configuration; zero: all
    QString language;   ///< empty: the desktop's
    Colours colours = Colours::Desktop;
    bool staysAwake = true;
    bool notifies = true;

    static void describe(auto &self, auto &&field)
    {
        field("cacheFolder", self.cacheFolder);
        field("cacheLimitGiB", self.cacheLimitGiB);
        field("keptWheels", self.keptWheels);
        field("language", self.language);
        field("colours", self.colours);
        field("staysAwake", self.staysAwake);
        field("notifies", self.notifies);
    }

    /// Throws InputError if the file is damaged.
    static Preferences read(const Folders &folders);
    /// For those who can do without them. Whatever would fill the caches reads them again, and reports
    /// damage.
    static Preferences readOrUsual(const Folders &folders);
    /// Reads, changes and writes them under a lock.
    static void change(const Folders &folders, const std::function<void(Preferences &)> &edit);
};

} // namespace tfb
