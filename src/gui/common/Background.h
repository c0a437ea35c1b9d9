#pragma once

#include "base/Error.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <variant>

namespace tfb::gui {

using FailureHandler = std::function<void(const QString &)>;

/// For work that mostly waits, so it is not limited to one thread a core.
QThreadPool *waitingPool();

/// Runs `work` on another thread, then hands its result to `done`, or its error to `failed`, on this one.
/// Neither is called if `receiver` is gone by then, so `work` must capture values and not the receiver.
template <class Work, class Done>
void inBackground(QObject *receiver, const Work &work, const Done &done, const FailureHandler &failed,
                  QThreadPool *pool = waitingPool())
{
    using Answer = std::variant<std::invoke_result_t<Work>, Error>;
    auto *watcher = new QFutureWatcher<Answer>(receiver);
    QObject::connect(watcher, &QFutureWatcherBase::finished, receiver, [watcher, done, failed] {
        watcher->deleteLater();
        const Answer answer = watcher->result();
        if (const auto *result = std::get_if<0>(&answer))
            done(*result);
        else
            failed(std::get<Error>(answer).message().text());
    });
    watcher->setFuture(QtConcurrent::run(pool, [work]() -> Answer {
        try {
            return work();
        } catch (const Error &error) {
            return error;
        }
    }));
}

/// Background work of which only the newest answer counts.
class NewestOnly : public QObject
{
    Q_OBJECT

public:
    template <class Work, class Done>
    void run(const Work &work, const Done &done, const FailureHandler &failed)
    {
        const int number = ++m_newest;
        const auto ifNewest = [this, number](const auto &handler) {
            return [this, number, handler](const auto &answer) {
                if (number == m_newest)
                    handler(answer);
            };
        };
        inBackground(this, work, ifNewest(done), ifNewest(failed));
    }

    void forget() { ++m_newest; }

private:
    int m_newest = 0;
};

/// Calls `function` on the GUI thread, from any thread, unless `receiver` is gone by then.
void post(const QPointer<QObject> &receiver, const std::function<void()> &function);

} // namespace tfb::gui
