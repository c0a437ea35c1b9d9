#pragma once

#include "knowledge/Table.h"

namespace tfb {

/// The strongest thing that was done to show that something works, strongest first.
enum class Evidence : quint8 { RanOnGpu, RanOnCpu, Built, Analysed, SamplesCompiled, Reported, Untested };

inline QStringList namesOf(Evidence)
{
    return {"ranOnGpu", "ranOnCpu", "built", "analysed", "samplesCompiled", "reported", "untested"};
}

/// In the user's language.
QString labelOf(Evidence evidence);

/// The strongest that evidence.json has for a method and a release, on each of these GPUs.
Evidence evidenceFor(const QString &method, const Version &release, const QList<Version> &capabilities);

} // namespace tfb
