#pragma once

#include <QStringList>

namespace tfb {

/// The strongest thing that was done to show that something works, strongest first.
enum class Evidence : quint8 { RanOnGpu, RanOnCpu, Built, Analysed, SamplesCompiled, Reported, Untested };

inline QStringList namesOf(Evidence)
{
    return {"ranOnGpu", "ranOnCpu", "built", "analysed", "samplesCompiled", "reported", "untested"};
}

} // namespace tfb
