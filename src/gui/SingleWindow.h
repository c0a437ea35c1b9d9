#pragma once

#include "base/FileLock.h"
#include "base/Folders.h"

#include <QLocalServer>

namespace tfb::gui {

/// Lets a second launch, for the same folders and display, hand its files to the first window.
class SingleWindow : public QObject
{
    Q_OBJECT

public:
    explicit SingleWindow(const Folders &folders);

    /// False if there is no other window, or it does not answer. Blocks, so call it before showing one.
    bool handOver(const QStringList &files) const;

signals:
    /// The window should come forward, and open these.
    void launchedAgain(const QStringList &files);

private:
    void receive();

    QString m_socket;
    std::unique_ptr<FileLock> m_lock;
    QLocalServer m_server;
};

} // namespace tfb::gui
