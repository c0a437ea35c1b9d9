#pragma once

#include "base/Folders.h"

#include <QCoreApplication>

namespace tfb {

/// Where TF Builder itself is.
struct Installation
{
    Folders folders;
    QString program; ///< tfbuilder-cli

    static Installation standard()
    {
        return {.folders = Folders::standard(),
                .program = QCoreApplication::applicationDirPath() + "/tfbuilder-cli"};
    }
};

} // namespace tfb
