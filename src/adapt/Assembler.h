#pragma once

#include "adapt/NvFatbin.h"

#include <QSemaphore>

namespace tfb {

/// What a container is rewritten with. Safe on several threads; throws Error.
class CodeMaker
{
public:
    CodeMaker() = default;
    virtual ~CodeMaker() = default;
    Q_DISABLE_COPY_MOVE(CodeMaker)

    virtual FatbinEntry machineCode(const QByteArray &ptx, const Version &capability) = 0;
    virtual FatbinEntry ptxEntry(const QByteArray &ptx, const Version &capability) = 0;
};

/// NVIDIA's ptxas, behind a cache.
class Assembler : public CodeMaker
{
public:
    struct Setup
    {
        QString ptxas;
        QString nvFatbin;
        QString cache;
        QString scratch;
        qint64 memoryMiB = 0; ///< that all runs at one time may use
    };

    explicit Assembler(const Setup &setup);

    FatbinEntry machineCode(const QByteArray &ptx, const Version &capability) override;
    FatbinEntry ptxEntry(const QByteArray &ptx, const Version &capability) override;

    int runs() const { return m_runs; }

private:
    QByteArray runPtxas(const QByteArray &ptx, const Version &capability);

    Setup m_setup;
    NvFatbin m_packer;
    QByteArray m_tools; ///< stands for both of them in the cache
    QSemaphore m_freeMiB;
    std::atomic<int> m_runs = 0;
};

} // namespace tfb
