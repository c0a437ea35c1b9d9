#pragma once

#include "wheels/Fatbin.h"

#include <QLibrary>

namespace tfb {

/// NVIDIA's library that writes containers. What an entry's header says differs between GPUs and is not
/// documented, so we write none ourselves. Safe on several threads; throws Error.
class NvFatbin
{
public:
    explicit NvFatbin(const QString &library);

    /// Packs machine code or PTX.
    FatbinEntry entryOf(const QByteArray &content, const DeviceCode &code) const;

private:
    template <class... Arguments>
    void call(const char *function, Arguments... arguments) const;

    mutable QLibrary m_library;
};

} // namespace tfb
