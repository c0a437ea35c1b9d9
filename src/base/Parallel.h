#pragma once

#include <QList>
#include <QScopeGuard>

#include <atomic>
#include <future>
#include <vector>

namespace tfb {

/// Like mapped(), with a thread for each item: for work that waits on other programs, where a pool
/// sized by cores would make the quick answers queue behind the slow ones.
template <class T, class Function>
auto mappedInParallel(const QList<T> &items, const Function &function)
{
    using Result = std::invoke_result_t<Function, const T &>;
    std::vector<std::future<Result>> pending;
    pending.reserve(static_cast<size_t>(items.size()));
    for (const T &item : items)
        pending.push_back(std::async(std::launch::async, function, std::cref(item)));
    QList<Result> results;
    for (auto &result : pending)
        results.append(result.get());
    return results;
}

/// For work that keeps a core busy. Items are taken in order; after an exception no more are, and it is
/// passed on.
template <class T, class Function>
void forEachOnThreads(const QList<T> &items, int threads, const Function &function)
{
    std::atomic<qsizetype> next = 0;
    mappedInParallel(QList<int>(std::max(1, threads)), [&](int) {
        const auto stopOthers = qScopeGuard([&] { next = items.size(); });
        for (qsizetype index = next++; index < items.size(); index = next++)
            function(items[index]);
        return true;
    });
}

} // namespace tfb
