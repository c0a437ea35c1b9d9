#pragma once

#include <QList>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <optional>

namespace tfb {

template <class T, class Predicate>
QList<T> filtered(QList<T> items, const Predicate &keep)
{
    items.removeIf([&](const T &item) { return !std::invoke(keep, item); });
    return items;
}

template <class T, class Function>
auto mapped(const QList<T> &items, const Function &function)
{
    QList<std::remove_cvref_t<std::invoke_result_t<Function, const T &>>> results;
    results.reserve(items.size());
    for (const T &item : items)
        results.append(std::invoke(function, item));
    return results;
}

template <class T, class Predicate>
std::optional<T> firstThat(const QList<T> &items, const Predicate &fits)
{
    const auto found = std::ranges::find_if(items, fits);
    return found == items.end() ? std::nullopt : std::optional(*found);
}

template <class T>
QList<T> sortedUnique(QList<T> items)
{
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

/// "3.9, 3.10, 3.11", for anything with toString().
template <class T>
QString listed(const QList<T> &items)
{
    return mapped(items, [](const T &item) { return item.toString(); }).join(", ");
}

} // namespace tfb
