#pragma once

#include <QFile>

#include <memory>

namespace tfb {

/// A temporary copy as plain lines, of a log that is compressed or has only carriage returns. Null for any
/// other. Throws InputError.
std::unique_ptr<QFile> plainCopyOf(QFile &log);

} // namespace tfb
