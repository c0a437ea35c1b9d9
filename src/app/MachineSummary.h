#pragma once

#include "machine/Machine.h"

namespace tfb {

/// One part of a machine in words, for the window and the command line.
struct MachinePart
{
    struct Item
    {
        QString what;
        QString detail;
    };

    QString title;
    bool known = true;
    QList<Item> items;
};

QList<MachinePart> summaryOf(const Machine &machine);

} // namespace tfb
