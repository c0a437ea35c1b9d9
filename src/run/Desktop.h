#pragma once

// What a build asks of the desktop, over D-Bus. Where nobody answers, nothing happens.

#include "run/BuildRecord.h"

#include <QVariant>

namespace tfb {

/// Keeps the machine from going to sleep by itself for as long as it lives, and no longer than the process.
class Wakefulness
{
public:
    Wakefulness();

private:
    QVariantList m_inhibitor; ///< holds logind's file descriptor
};

void notifyOfEnd(const BuildRecord &record);

} // namespace tfb
