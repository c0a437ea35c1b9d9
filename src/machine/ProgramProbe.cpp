// Finds compilers, Bazel, Pythons and the helpers that a build calls.

#include "machine/Probes.h"

#include "base/Files.h"
#include "base/Lists.h"

#include <QRegularExpression>

namespace tfb {
namespace {

using Entries = QList<System::Entry>;

QStringList programFolders(const System &system)
{
    QStringList folders =
        system.variable("PATH").split(u':') + QStringList{"/usr/local/bin", "/usr/bin", "/bin"};
    // Shims and ccache's links only lead to other programs, and WSL's Windows folders are very slow to list.
    folders.removeIf([](const QString &folder) {
        return !folder.startsWith(u'/') || folder.endsWith("/shims") || folder.contains("/ccache")
               || folder.startsWith("/mnt/c/");
    });
    folders.removeDuplicates();
    return mapped(folders, literalPattern);
}

// A named program keeps its name even where it is a link to one that is found anyway.
Entries findPrograms(const System &system, const QStringList &named, const QStringList &patterns)
{
    return distinct(system.list(mapped(named, literalPattern) + patterns));
}

QList<Compiler> findCompilers(const System &system, const QStringList &folders, const Hints &hints)
{
    const Entries entries = findPrograms(system, hints.compilers,
                                         combined(folders, {"gcc", "gcc-[0-9]*", "clang", "clang-[0-9]*"})
                                             + QStringList{"/usr/lib/llvm-*/bin/clang"});
    QList<QStringList> commands;
    for (const System::Entry &entry : entries) {
        commands << QStringList{entry.path, "-x", "c", "-E", "-dM", "/dev/null"};
        commands << QStringList{entry.path, "-x", "c++", "-fsyntax-only", "-include", "cstddef", "/dev/null"};
    }
    const QList<Outcome> answers = system.run(commands);

    QList<Compiler> compilers;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        static const QRegularExpression clang(R"(#define __clang_version__ "(.*))");
        static const QRegularExpression gcc(R"(#define __VERSION__ "(.*))");
        const QString macros = answers[2 * i].text();
        const bool isClang = clang.match(macros).hasMatch();
        const Version version = versionIn((isClang ? clang : gcc).match(macros).captured(1));
        if (!version.isNull())
            compilers << Compiler{entries[i].path, version, isClang ? CompilerKind::Clang : CompilerKind::Gcc,
                                  answers[2 * i + 1].succeeded()};
    }
    return compilers;
}

QList<Installed> findBazels(const System &system, const QStringList &folders, const Hints &hints)
{
    const Entries entries =
        findPrograms(system, hints.bazels,
                     combined(folders + QStringList{literalPattern(system.variable("HOME")) + "/bin"},
                              {"bazel", "bazel-[0-9]*"}));
    const QList<Outcome> answers = system.run(
        mapped(entries, [](const System::Entry &entry) { return QStringList{entry.path, "--version"}; }));
    QList<Installed> bazels;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        // Old versions lack --version, and any other command would unpack them and start a server.
        static const QRegularExpression label(R"(^bazel (\d.*))", QRegularExpression::MultilineOption);
        const Version version = versionIn(label.match(answers[i].text()).captured(1));
        if (!version.isNull() || hints.bazels.contains(entries[i].path))
            bazels << Installed{entries[i].path, version};
    }
    return bazels;
}

QList<Python> findPythons(const System &system, const QStringList &folders, const Hints &hints)
{
    static const QString report =
        "import os, sys, sysconfig; paths = sysconfig.get_paths(); "
        "print('python %d.%d.%d %s %s' % (sys.version_info[:3] + ("
        "os.path.exists(paths['include'] + '/Python.h'), "
        "sys.version_info[0] > 2 and os.path.exists(paths['stdlib'] + '/ensurepip/__init__.py'))))";
    const QString home = literalPattern(system.variable("HOME"));
    QStringList managed{home + "/.pyenv/versions/*", home + "/.local/share/uv/python/*"};
    if (const QString root = system.variable("PYENV_ROOT"); !root.isEmpty())
        managed << literalPattern(root) + "/versions/*";
    const Entries entries =
        findPrograms(system, hints.pythons,
                     combined(folders, {"python3", "python[23].[0-9]", "python3.[0-9][0-9]", "python"})
                         + combined(managed, {"bin/python"}));
    const QList<Outcome> answers = system.run(
        mapped(entries, [](const System::Entry &entry) { return QStringList{entry.path, "-ESBc", report}; }));
    QList<Python> pythons;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const QStringList words = QString::fromUtf8(answers[i].output).trimmed().split(u' ');
        if (words.size() == 4 && words[0] == "python")
            pythons << Python{entries[i].path, versionIn(words[1]), words[2] == "True", words[3] == "True"};
    }
    return pythons;
}

QMap<QString, QString> findHelpers(const System &system, QStringList folders)
{
    folders += combined({literalPattern(system.variable("HOME")), "/opt"},
                        {".local/bin", "*conda*/condabin", "*forge*/condabin"});
    QMap<QString, QString> helpers;
    const QStringList names{"ar",       "conda", "git",   "ld.lld", "mamba", "micromamba", "patch",
                            "patchelf", "perl",  "rsync", "swig",   "unzip", "uv"};
    for (const System::Entry &entry : system.list(combined(folders, names))) {
        if (!helpers.contains(fileNameOf(entry.path)))
            helpers.insert(fileNameOf(entry.path), entry.path);
    }
    return helpers;
}

} // namespace

Machine probePrograms(const System &system, const Hints &hints)
{
    const QStringList folders = programFolders(system);
    return {.compilers = findCompilers(system, folders, hints),
            .bazel = findBazels(system, folders, hints),
            .pythons = findPythons(system, folders, hints),
            .programs = findHelpers(system, folders)};
}

} // namespace tfb
