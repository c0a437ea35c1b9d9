#pragma once

// Stand-ins for what cannot be had in a test: GPUs, old toolkits, and other people's machines.

#include "support/Test.h"

namespace tfb::test {

/// Debian 12 with an RTX 3090, a recent driver, GCC 12, conda and Docker, but no CUDA.
Machine desktop(const QString &mergePatch = "{}");

Situation situationOf(const Config &config, const Machine &machine = desktop());
Plan planOf(const Situation &situation);
Step stepOf(const Plan &plan, const QString &id);

/// Files that look like a toolkit, with each part in the given folder of the sandbox.
struct MockToolkit
{
    Version version;
    QString programs;
    QString headers;
    QString libraries;
    QString libdevice;
    QString cublasHeaders = headers;
    QString cublasLibraries = libraries;

    static MockToolkit nvidia(const QString &root, const Version &version);
    void writeTo(const Sandbox &sandbox) const;
};

QString cudnnHeader(const Version &version);

/// The least that counts as a TensorFlow source tree.
void writeCheckout(const Sandbox &sandbox, const QString &folder, const Version &version);

/// The rehearsal's project as a git repository that passes for TensorFlow 2.16, and builds in
/// seconds.
void writeStandInCheckout(const Sandbox &sandbox, const QString &folder);

struct MockWheel
{
    QString name = "tensorflow";
    QString package = "tensorflow";
    QString version = "2.14.1";
    QString code; ///< of its one module
    QString tag = "py3-none-any";
    QStringList requirements;
    QString prepare = "true"; ///< a shell command, run among its files before they are zipped
};

/// A module's code that answers every question with yes, and so passes for a TensorFlow or NumPy that works.
QString agreeableModule(const QString &version);

/// Returns its path.
QString makeWheel(const Sandbox &sandbox, const MockWheel &wheel);

} // namespace tfb::test
