#include "gui/common/Background.h"

#include <QCoreApplication>
#include <QPointer>

namespace tfb::gui {

QThreadPool *waitingPool()
{
    // The application waits for this pool as it ends, so an install is never cut short by closing the window.
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(32);
    return pool;
}

void post(const QPointer<QObject> &receiver, const std::function<void()> &function)
{
    // The receiver is looked at only on the thread that could delete it.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [receiver, function] {
            if (receiver)
                function();
        },
        Qt::QueuedConnection);
}

} // namespace tfb::gui
