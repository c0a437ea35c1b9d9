#pragma once

#include "knowledge/DeviceCode.h"

#include <QFile>
#include <QSet>

namespace tfb {

/// What compiled code holds and needs.
struct BinaryFacts
{
    QList<QList<DeviceCode>> containers; ///< what each fatbin holds; those that are alike count once
    QList<QList<DeviceCode>> ncclContainers;
    QSet<QString> neededLibraries;
    Version glibc;
    Version libstdcxx;

    void add(const QList<DeviceCode> &container, bool isNccl);
};

/// Adds what an ELF file tells, without running it. Any other file adds nothing.
void inspectBinary(QFile &file, BinaryFacts &facts);

/// Gets a fatbin's place in the file, and its bytes. Of one that leads out of its section, it gets only the
/// start.
using FatbinVisitor = std::function<void(qint64 offset, const QByteArray &bytes)>;
void forEachFatbin(QFile &file, const FatbinVisitor &visit);

/// Empty if the container cannot be read.
QList<DeviceCode> codesIn(const QByteArray &container);

/// The names of all code, in order.
QStringList codeInAny(const QList<QList<DeviceCode>> &containers);
/// Only that which every container can match. A program stops at the first kernel that its GPU cannot load.
QStringList codeInEvery(const QList<QList<DeviceCode>> &containers);

/// The folders in which a library looks for others, with "$ORIGIN" for its own.
QStringList searchPathOf(const QString &library);
/// Writes over the old one, so that nothing moves. False if the new one is longer.
bool replaceSearchPath(const QString &library, const QStringList &folders);

} // namespace tfb
