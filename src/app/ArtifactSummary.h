#pragma once

#include "wheels/Library.h"

namespace tfb {

/// Pairs of a label and a value, for the window and the command line.
QList<QStringList> summaryOf(const Artifact &artifact);

/// The configuration, machine and commands that made an artifact.
QString provenanceText(const std::optional<Provenance> &provenance);

} // namespace tfb
