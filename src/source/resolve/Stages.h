#pragma once

// The parts of resolve(), in the order that they run. Each fills in its own members of Resolved.

#include "knowledge/Cuda.h"
#include "source/Resolved.h"

namespace tfb {

void resolveRelease(const Situation &situation, Resolved &resolved);
void resolveImage(const Situation &situation, Resolved &resolved);
void resolveCuda(const Situation &situation, Resolved &resolved);
void resolveCompiler(const Situation &situation, Resolved &resolved);
void resolveTools(const Situation &situation, Resolved &resolved);
void resolveOptions(const Situation &situation, Resolved &resolved);

/// The part of resolveCuda() that chooses cuDNN, TensorRT and NCCL for a toolkit.
void resolveAddOns(const Situation &situation, Resolved &resolved, CudaStack &cuda);

/// The versions of CUDA that suit the release and the targets equally well, the preferred one first.
QList<Version> suitableCudaVersions(const Situation &situation, const Release &release);
/// Whether this CUDA makes machine code for every wanted GPU, and runs on every target's driver.
bool cudaSuitsTargets(const Situation &situation, const Version &cuda);

/// The capabilities of the targets' GPUs, in order.
QList<Version> targetCapabilities(const Situation &situation);
Version oldestTargetDriver(const Situation &situation);
Version oldestTargetGlibc(const Situation &situation);
/// Whether no target is known to lack the instruction set.
bool targetsHave(const Situation &situation, const QString &instructions);

int jobsThatFit(qint64 memoryMiB);

/// With that compiler in place of the chosen one.
Pairing pairingWith(const Resolved &resolved, CompilerKind kind, const Tool &compiler);

/// A tool that conda-forge supplies into a folder of its own. `program` is relative to that folder.
Tool condaTool(const Resolved &resolved, const QString &name, const Version &version,
               const QStringList &packages, const QString &program = {});

/// Says where a tool comes from, as the reason for choosing it.
Choice choiceOf(const Tool &tool, const QList<Version> &options = {});

/// A bare major version stands for the newest that it has.
Version withNewestMinor(const Version &version);

QStringList textsOf(const QList<Version> &versions);

} // namespace tfb
