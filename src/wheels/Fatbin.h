#pragma once

// A fatbin is the container in which a library holds one source file's GPU code, once for each kind of GPU.

#include "knowledge/DeviceCode.h"

#include <QByteArray>

namespace tfb {

class FatbinEntry
{
public:
    /// Nothing for a kind that is neither machine code nor PTX. PTX has the suffix that its header gives.
    std::optional<DeviceCode> code() const;
    /// With its header.
    const QByteArray &bytes() const { return m_bytes; }
    /// Unpacked. Throws InputError.
    QByteArray content() const;

private:
    friend struct Fatbin;

    QByteArray m_bytes;
};

struct Fatbin
{
    static constexpr qint64 headerSize = 16;
    /// What each one starts with: the magic number, version 1 and the header's size.
    static constexpr QByteArrayView start{"\x50\xED\x55\xBA\x01\x00\x10\x00", 8};

    QList<FatbinEntry> entries;

    /// With the header itself; negative if that is absurd.
    static qint64 sizeFrom(QByteArrayView header);
    /// Throws InputError unless the bytes are one whole container.
    static Fatbin parse(const QByteArray &bytes);
    QByteArray toBytes() const;

    /// The suffix of PTX is that of its text, which is what the driver goes by. There are none in the stub
    /// that nvcc adds when it links, which holds no function.
    QList<DeviceCode> codes() const;
    /// NCCL's kernels, which only work on several GPUs needs. They come without PTX.
    bool isNccl() const;
};

/// The suffix of the target that PTX names.
QString targetSuffixOf(const QByteArray &ptx);
QByteArray withoutTargetSuffix(QByteArray ptx);

} // namespace tfb
