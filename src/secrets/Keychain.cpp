#include "secrets/Keychain.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QPromise>
#include <QTimer>

#include <qt6keychain/keychain.h>

#include <optional>

using namespace std::chrono_literals;

namespace tfb::keychain {
namespace {

constexpr auto serviceName = "TF Builder";

/// Nothing if the job failed; otherwise what it read, if anything.
using Reply = std::optional<QString>;

Reply replyOf(QKeychain::Job *job)
{
    if (job->error() != QKeychain::NoError)
        return std::nullopt;
    const auto *reader = qobject_cast<QKeychain::ReadPasswordJob *>(job);
    return reader ? reader->textData() : QString();
}

// QtKeychain's queue of jobs lives on the main thread. A job deletes itself, and must not be deleted while
// an unlock prompt is open, so after the time limit it is only abandoned.
Reply perform(const QString &key, const std::function<QKeychain::Job *()> &makeJob)
{
    const auto promise = std::make_shared<QPromise<Reply>>();
    promise->start();
    QEventLoop loop;
    QFutureWatcher<Reply> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(promise->future());
    QMetaObject::invokeMethod(QCoreApplication::instance(), [key, makeJob, promise] {
        QKeychain::Job *job = makeJob();
        job->setKey(key);
        QObject::connect(job, &QKeychain::Job::finished, job, [promise](QKeychain::Job *finished) {
            promise->addResult(replyOf(finished));
            promise->finish();
        });
        job->start();
    });
    QTimer::singleShot(60s, &loop, &QEventLoop::quit);
    loop.exec();
    return watcher.isFinished() ? watcher.result() : std::nullopt;
}

} // namespace

QString read(const QString &key)
{
    return perform(key, [] { return new QKeychain::ReadPasswordJob(serviceName); }).value_or(QString());
}

bool write(const QString &key, const QString &secret)
{
    const auto makeJob = [secret] {
        auto *job = new QKeychain::WritePasswordJob(serviceName);
        job->setTextData(secret);
        return job;
    };
    return perform(key, makeJob).has_value();
}

bool erase(const QString &key)
{
    return perform(key, [] { return new QKeychain::DeletePasswordJob(serviceName); }).has_value();
}

} // namespace tfb::keychain
