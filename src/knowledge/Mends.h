#pragma once

// What is known to go wrong in a build from source: faults that we repair, and pairings that we refuse.

#include "knowledge/Sign.h"
#include "knowledge/Table.h"

namespace tfb {

/// The versions that meet in a build. What is null is unknown, or takes no part.
struct Pairing
{
    Version release;
    Version cuda;
    Version cudnn;
    Version glibc; ///< whose headers the compiler sees
    Version gcc;
    Version clang;
    QString device; ///< the compiler of GPU code: nvcc or clang
    QList<Version> gpus;
};

/// Ranges, of which all must hold. An empty one always does.
struct Conditions
{
    QString releases;
    QString cuda;
    QString cudnn;
    QString glibc;
    QString gcc;
    QString clang;
    QString device;
    QString gpus; ///< any one of them

    static void describe(auto &self, auto &&field)
    {
        field("releases", self.releases);
        field("cuda", self.cuda);
        field("cudnn", self.cudnn);
        field("glibc", self.glibc);
        field("gcc", self.gcc);
        field("clang", self.clang);
        field("device", self.device);
        field("gpus", self.gpus);
    }

    bool holdFor(const Pairing &pairing) const
    {
        const auto isMeant = [this](const Version &gpu) { return within(gpu, gpus); };
        return within(pairing.release, releases) && within(pairing.cuda, cuda) && within(pairing.cudnn, cudnn)
               && within(pairing.glibc, glibc) && within(pairing.gcc, gcc) && within(pairing.clang, clang)
               && (device.isEmpty() || device == pairing.device)
               && (gpus.isEmpty() || std::ranges::any_of(pairing.gpus, isMeant));
    }
};

/// Extended sed commands for files named by shell patterns. It must be safe to apply twice. {workspace}
/// stands for the folder above the source.
struct Edit
{
    QStringList files;
    QStringList sed;
    bool wholeFile = false; ///< matches across lines

    static void describe(auto &self, auto &&field)
    {
        field("files", self.files);
        field("sed", self.sed);
        field("wholeFile", self.wholeFile);
    }
};

/// A repository that the source expects in a folder beside its own.
struct Companion
{
    QString folder;
    QString repository;
    QString commit;

    static void describe(auto &self, auto &&field)
    {
        field("folder", self.folder);
        field("repository", self.repository);
        field("commit", self.commit);
    }
};

/// A repair that a release needs today.
struct Mend : Conditions
{
    QString id;
    QString text;
    QString kind;             ///< of the failure that it prevents
    QList<Sign> signs;        ///< of that failure, where the kind's own do not tell that this mend would help
    QList<Edit> edits;        ///< of the source
    QList<Edit> fetchedEdits; ///< of what Bazel downloads
    QStringList flags;
    QList<Companion> companions;

    static void describe(auto &self, auto &&field)
    {
        Conditions::describe(self, field);
        field("id", self.id);
        field("text", self.text);
        field("kind", self.kind);
        field("signs", self.signs);
        field("edits", self.edits);
        field("fetchedEdits", self.fetchedEdits);
        field("flags", self.flags);
        field("companions", self.companions);
    }

    Sentence sentence() const { return {"mend." + id, text}; }
};

/// A pairing that is known to fail, and that no mend repairs.
struct Misfit : Conditions
{
    QString id;
    QString kind; ///< of failure
    QString key;  ///< of the configuration, whose choice is to blame
    QString text;
    QList<Sign> signs;

    static void describe(auto &self, auto &&field)
    {
        Conditions::describe(self, field);
        field("id", self.id);
        field("kind", self.kind);
        field("key", self.key);
        field("text", self.text);
        field("signs", self.signs);
    }

    Sentence sentence() const { return {"misfit." + id, text}; }
};

template <class Row>
QList<Row> rowsFor(const QList<Row> &rows, const Pairing &pairing)
{
    return filtered(rows, [&](const Conditions &row) { return row.holdFor(pairing); });
}

} // namespace tfb
