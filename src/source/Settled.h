#pragma once

#include "source/Resolved.h"

namespace tfb {

/// The merge patch that makes the configuration choose on any day and machine what it chose here.
QJsonObject settledChoices(const Config &config, const Resolved &resolved);

} // namespace tfb
