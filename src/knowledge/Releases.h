#pragma once

#include "knowledge/Table.h"

namespace tfb {

/// How a release finds CUDA: below one root, in a list of roots, or by downloading it.
enum class CudaSearch : quint8 { Fixed, Listed, Hermetic };

inline QStringList namesOf(CudaSearch)
{
    return {"fixed", "listed", "hermetic"};
}

/// A run of releases that are built the same way.
struct Era
{
    static constexpr auto file = "eras";

    QString name;
    CudaSearch cudaSearch = CudaSearch::Fixed;
    bool savesAnswers = false;           ///< configure writes .tf_configure.bazelrc
    bool hermeticPython = false;         ///< Bazel downloads the interpreter and its packages
    bool wheelTarget = false;            ///< Bazel makes the wheel, without a packaging script
    bool hermeticCompiler = false;       ///< Bazel downloads Clang
    bool cudaNeedsLocalCompiler = false; ///< except with CUDA
    bool librariesComeFromWheel = false; ///< the C and C++ libraries have no targets of their own

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("cudaSearch", self.cudaSearch);
        field("savesAnswers", self.savesAnswers);
        field("hermeticPython", self.hermeticPython);
        field("wheelTarget", self.wheelTarget);
        field("hermeticCompiler", self.hermeticCompiler);
        field("cudaNeedsLocalCompiler", self.cudaNeedsLocalCompiler);
        field("librariesComeFromWheel", self.librariesComeFromWheel);
    }
};

/// One minor release. A single version is the one that upstream tested; a range is what also works.
struct Release
{
    Version minor;
    QString tag; ///< of the last patch release
    QString era;
    QList<Version> python;
    Version bazel;
    QString bazelRange;
    Version cuda;
    QString cudaRange;
    Version cudnn;
    QString cudnnRange;
    Version gcc; ///< null where we do not know, or cannot supply it
    QString gccRange;
    Version clang; ///< null where Clang is not supported
    QString clangRange;
    QString numpy;
    QList<Version> hermeticCuda;
    QList<Version> hermeticCudnn;

    static void describe(auto &self, auto &&field)
    {
        field("minor", self.minor);
        field("tag", self.tag);
        field("era", self.era);
        field("python", self.python);
        field("bazel", self.bazel);
        field("bazelRange", self.bazelRange);
        field("cuda", self.cuda);
        field("cudaRange", self.cudaRange);
        field("cudnn", self.cudnn);
        field("cudnnRange", self.cudnnRange);
        field("gcc", self.gcc);
        field("gccRange", self.gccRange);
        field("clang", self.clang);
        field("clangRange", self.clangRange);
        field("numpy", self.numpy);
        field("hermeticCuda", self.hermeticCuda);
        field("hermeticCudnn", self.hermeticCudnn);
    }

    bool isFinal() const { return !tag.contains(u'-'); }
};

inline Era eraOf(const Release &release)
{
    const auto found = firstThat(table<Era>(), [&](const Era &era) { return era.name == release.era; });
    if (!found)
        refuseTable(Era::file, "there is no era " + release.era);
    return *found;
}

} // namespace tfb
