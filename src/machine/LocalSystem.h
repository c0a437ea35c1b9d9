#pragma once

#include "machine/System.h"

namespace tfb {

/// This machine or, with a root, the software in a folder on this machine's hardware.
/// Paths are those that a program inside the root would see.
class LocalSystem : public System
{
public:
    explicit LocalSystem(const QString &root = {},
                         std::chrono::milliseconds timeLimit = std::chrono::seconds(10));

    QList<Entry> list(const QStringList &patterns) const override;
    QStringList read(const QStringList &paths) const override;
    QList<Outcome> run(const QList<QStringList> &commands) const override;
    QString variable(const QString &name) const override;

private:
    QString realPath(const QString &path) const;
    QString onDisk(const QString &path) const;
    void expand(const QString &folder, QStringList parts, QList<Entry> &found) const;

    QString m_root;
    std::chrono::milliseconds m_timeLimit;
};

} // namespace tfb
