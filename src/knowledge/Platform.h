#pragma once

#include "knowledge/Table.h"

#include <QSysInfo>

namespace tfb {

/// Linux on one kind of processor, with the names that others give it.
struct Platform
{
    static constexpr auto file = "platforms";

    QString architecture; ///< as `uname -m`, wheels' tags and compilers have it
    QString alias;        ///< as Debian, Docker and Qt have it
    QString label;
    QString advice;        ///< for one that we cannot build for
    bool canBuild = false; ///< whether our plans are known to suit it
    QString cpuFlag;       ///< that betrays it in a description without an architecture
    QString condaSubdir;

    static void describe(auto &self, auto &&field)
    {
        field("architecture", self.architecture);
        field("alias", self.alias);
        field("label", self.label);
        field("advice", self.advice);
        field("canBuild", self.canBuild);
        field("cpuFlag", self.cpuFlag);
        field("condaSubdir", self.condaSubdir);
    }

    /// One that the table lacks has only its name.
    static Platform named(const QString &architecture)
    {
        return firstThat(table<Platform>(),
                         [&](const Platform &row) {
                             return row.architecture == architecture || row.alias == architecture;
                         })
            .value_or(Platform{.architecture = architecture, .label = architecture});
    }
    /// That of this program.
    static Platform own() { return named(QSysInfo::currentCpuArchitecture()); }

    /// By the end of a wheel's tag.
    bool takesWheelsFor(const QString &tag) const
    {
        return tag.endsWith("any")
               || (tag.contains("linux") && !tag.contains("musl") && tag.endsWith(architecture));
    }

    QString debianTriplet() const { return architecture + "-linux-gnu"; }
    QString condaTriplet() const { return architecture + "-conda-linux-gnu"; }
};

} // namespace tfb
