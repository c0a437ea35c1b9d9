#pragma once

#include "base/Version.h"

#include <QFile>
#include <QSet>

namespace tfb {

/// What compiled code holds and needs.
struct BinaryFacts
{
    QSet<QString> capabilities; ///< "sm_86" for machine code, "compute_86" for PTX
    QSet<QString> neededLibraries;
    Version glibc;
    Version libstdcxx;
};

/// Adds what an ELF file tells, without running it. Any other file adds nothing.
void inspectBinary(QFile &file, BinaryFacts &facts);

} // namespace tfb
