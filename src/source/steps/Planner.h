#pragma once

#include "source/MakePlan.h"

namespace tfb {

/// Where a build keeps things. All but the snapshots are as the builder sees them.
struct Places
{
    Places(const Situation &situation, const Resolved &resolved);

    QString snapshot;        ///< the host's patched copy of the source
    QString projectSnapshot; ///< the same, or that of the project which stands in for it
    QString toolchain;       ///< all that a changed compiler or CUDA makes worthless
    QString view;            ///< CUDA's parts under one root
    QString workspace;
    QString source;
    QString bin;   ///< first on PATH; the same whichever tools are behind it, so that Bazel's cache holds
    QString bazel; ///< the launcher in `bin`
    QString dist;
    QString outputBase;
    QString archivesFromGit;
};

/// A plan in the making, with what its parts share.
struct Planner
{
    Planner(const Situation &situation, const Resolved &resolved);

    const Situation &situation;
    const Config &config;
    const Resolved &resolved;
    Places places;
    Plan plan;

    /// Gives it what all steps have, and the build stage unless it names another.
    void add(Step step);
    /// Adds a generated file, and returns its path as seen from that place.
    QString file(Place place, const QString &name, const QString &text);
    /// The command that runs one of resources/scripts.
    QStringList script(Place place, const QString &name, const QStringList &arguments = {});
    /// Makes a file or folder of the host reach a step on the builder, and returns its path there.
    QString carry(Step &step, const QString &hostPath) const;
};

void planSource(Planner &planner);
void planStandIn(Planner &planner);
void planCompanions(Planner &planner);
void planImage(Planner &planner);
void planTools(Planner &planner);
void planFingerprint(Planner &planner);
void planTrimming(Planner &planner);
void planToolkitView(Planner &planner);
void planWorkspace(Planner &planner);
void planBuild(Planner &planner);
void planDelivery(Planner &planner);

/// For steps that need nothing but the system's own programs.
inline Variables plainEnvironment()
{
    return {{"PATH", "/usr/local/bin:/usr/bin:/bin"}, {"LC_ALL", "C"}};
}

/// A step in the source folder, with the environment of configure and Bazel.
Step sourceStep(const Planner &planner, const QString &id, const Sentence &title, const QStringList &argv);
/// Completes and adds a step after which changes to the folder count as the user's.
void watchForEdits(Planner &planner, Step step, const QString &folder, const QStringList &ignored);
/// Applies one kind of the mends' edits below a folder, if they have any.
void planMending(Planner &planner, const QString &id, const Sentence &title, const QString &folder,
                 QList<Edit> Mend::*edits);

} // namespace tfb
