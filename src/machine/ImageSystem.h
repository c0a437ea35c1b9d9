#pragma once

#include "docker/Docker.h"
#include "machine/System.h"

namespace tfb {

/// A Docker image, with our volume mounted. Each batch is one short container without a network.
/// Throws Error if the image cannot be run.
class ImageSystem : public System
{
public:
    ImageSystem(Docker docker, QString image);

    QList<Entry> list(const QStringList &patterns) const override;
    QStringList read(const QStringList &paths) const override;
    QList<Outcome> run(const QList<QStringList> &commands) const override;
    QString variable(const QString &name) const override;

    /// Of the engine's disk, which can be measured only from inside.
    std::optional<qint64> freeDiskMiB() const;

private:
    QByteArrayList ask(const QString &question, const QStringList &items) const;

    Docker m_docker;
    QString m_image;
    Variables m_variables;
};

} // namespace tfb
