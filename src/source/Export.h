#pragma once

#include "source/Situation.h"

namespace tfb {

enum class ExportForm : quint8 { Script, Dockerfile, Compose };

inline QStringList namesOf(ExportForm)
{
    return {"sh", "dockerfile", "compose"};
}

/// What such a file is usually called. The compose file expects the Dockerfile beside it.
QString usualFileName(ExportForm form);

/// The configuration to examine for that form: a Dockerfile's is always for Docker.
Config configForExport(const Config &config, ExportForm form);

/// A file that runs the same steps without TF Builder. It holds no login.
QString exportText(Situation situation, ExportForm form);

} // namespace tfb
