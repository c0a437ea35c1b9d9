#pragma once

#include "base/Json.h"

namespace tfb {

struct RecordedPatch
{
    QString name;
    QByteArray content;

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("content", self.content);
    }
};

/// What it takes, beside the commit, to have a build's source again.
struct SourceChanges
{
    QString origin;               ///< where a local checkout's commit is published, if that is known
    QList<RecordedPatch> patches; ///< uncommitted edits, then the configuration's patches, as they were
    QStringList unrecorded;       ///< files that were built, and that none of the patches holds

    static void describe(auto &self, auto &&field)
    {
        field("origin", self.origin);
        field("patches", self.patches);
        field("unrecorded", self.unrecorded);
    }
};

/// How an artifact was made. The parts that only higher layers can read stay JSON here.
struct Provenance
{
    QString build;
    bool rehearsal = false;
    bool imported = false; ///< it came with the file, from elsewhere
    QJsonObject config;
    QJsonObject settled;  ///< a merge patch that fixes what the configuration left automatic
    QStringList withheld; ///< settings that an export left out, and that a rebuild would need
    QString sourceCommit;
    std::optional<SourceChanges> changes; ///< absent if they were not recorded
    std::optional<QStringList> cpu;
    Version cuda;
    Version cudnn;
    QString runtime; ///< the name under which the library keeps its CUDA libraries
    std::optional<QJsonObject> plan;
    std::optional<QJsonObject> machine;
    std::optional<QJsonObject> image;

    static void describe(auto &self, auto &&field)
    {
        field("build", self.build);
        field("rehearsal", self.rehearsal);
        field("imported", self.imported);
        field("config", self.config);
        field("settled", self.settled);
        field("withheld", self.withheld);
        field("sourceCommit", self.sourceCommit);
        field("changes", self.changes);
        field("cpu", self.cpu);
        field("cuda", self.cuda);
        field("cudnn", self.cudnn);
        field("runtime", self.runtime);
        field("plan", self.plan);
        field("machine", self.machine);
        field("image", self.image);
    }
};

} // namespace tfb
