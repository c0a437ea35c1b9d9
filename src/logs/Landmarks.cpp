#include "logs/Landmarks.h"

#include "base/Lists.h"

#include <QRegularExpression>

#include <numeric>
#include <re2/filtered_re2.h>

namespace tfb {

QList<QStringList> landmarksOf(const QString &pattern)
{
    // RE2 finds the words and Hyperscan matches, so the pattern must mean the same to both.
    static const QRegularExpression readsDifferently(R"([^ -~]|\\[^bBdDsSwW\W]|\[[:.=]|\(\?[^:]|\{,)");
    static const QRegularExpression plainSet(R"(\[\.\])");
    if (QString(pattern).remove(plainSet).contains(readsDifferently))
        return {};

    RE2::Options options(RE2::Latin1);
    options.set_log_errors(false);
    re2::FilteredRE2 filter(2);
    int id = 0;
    if (filter.Add(pattern.toStdString(), options, &id) != RE2::NoError)
        return {};
    std::vector<std::string> words;
    filter.Compile(&words);

    QList<int> all(static_cast<qsizetype>(words.size()));
    std::iota(all.begin(), all.end(), 0);
    const auto isNeeded = [&](const QList<int> &set) {
        const QList<int> others = filtered(all, [&](int word) { return !set.contains(word); });
        std::vector<int> possible;
        filter.AllPotentials({others.begin(), others.end()}, &possible);
        return possible.empty();
    };

    QList<QStringList> sets;
    for (QList<int> left = all; !left.isEmpty() && left.size() <= 64 && isNeeded(left) && sets.size() < 4;) {
        // The shortest are dropped first, since they tend to be the most common.
        std::ranges::stable_sort(left, {}, [&](int word) { return words.at(word).size(); });
        QList<int> set = left;
        for (const int word : std::as_const(left)) {
            if (const QList<int> smaller = filtered(set, [&](int other) { return other != word; });
                isNeeded(smaller))
                set = smaller;
        }
        sets << mapped(set, [&](int word) { return QString::fromStdString(words.at(word)); });
        left.removeIf([&](int word) { return set.contains(word); });
    }
    const auto isUnprintable = [](const QString &word) {
        return std::ranges::any_of(word, [](QChar letter) { return letter < u' ' || letter > u'~'; });
    };
    sets.removeIf(
        [&](const QStringList &set) { return set.isEmpty() || std::ranges::any_of(set, isUnprintable); });
    return sets;
}

} // namespace tfb
