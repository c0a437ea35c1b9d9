#pragma once

#include "run/BuildStore.h"

namespace tfb {

/// A setting's value in two builds; empty where it did not apply.
struct Difference
{
    QString key;
    QString first;
    QString second;

    static void describe(auto &self, auto &&field)
    {
        field("key", self.key);
        field("first", self.first);
        field("second", self.second);
    }
};

/// What a build was made with, by key: what the user chose, what was chosen for them, the source commit and
/// the toolchain. Throws InputError if there is no such build.
QMap<QString, QString> settingsOf(const BuildStore &builds, const QString &id);

QList<Difference> compareBuilds(const BuildStore &builds, const QString &first, const QString &second);

} // namespace tfb
