#pragma once

#include <QList>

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

} // namespace tfb
