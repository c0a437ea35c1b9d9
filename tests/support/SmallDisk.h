#pragma once

#include "support/Test.h"

#include <QProcess>

namespace tfb::test {

/// A filesystem of that size on the sandbox's home, seen only by the commands that are run through here.
class SmallDisk
{
public:
    SmallDisk(const Sandbox &sandbox, const QString &size);
    ~SmallDisk();
    Q_DISABLE_COPY_MOVE(SmallDisk)

    /// Why there is none; empty if there is.
    QString problem() const { return m_problem; }
    Answer cli(const QStringList &arguments) const;
    /// Takes all the free space but so many MiB.
    void fill(int leftMiB) const;
    void empty() const;

private:
    Outcome inside(const QStringList &argv) const;

    const Sandbox &m_sandbox;
    QProcess m_holder;
    QString m_problem;
};

#define REQUIRE_DISK(disk)                                                                                   \
    do {                                                                                                     \
        if ((disk).problem().isEmpty())                                                                      \
            break;                                                                                           \
        noteSkipped();                                                                                       \
        QSKIP(qPrintable("This system allows no user namespace to mount a disk in: " + (disk).problem()));   \
    } while (false)

} // namespace tfb::test
