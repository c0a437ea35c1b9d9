#pragma once

#include "base/Finding.h"

namespace tfb::cli {

/// Rows with their columns aligned.
QString tableText(const QList<QStringList> &rows);

QString findingsText(const Findings &findings);

} // namespace tfb::cli
