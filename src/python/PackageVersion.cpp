#include "python/PackageVersion.h"

#include <QRegularExpression>

#include <limits>

namespace tfb {

std::optional<PackageVersion> PackageVersion::parse(const QString &text)
{
    static const QRegularExpression form(
        R"(\Av?(?:(?<epoch>\d+)!)?(?<release>\d+(?:\.\d+)*))"
        R"((?:[-_.]?(?<stage>alpha|beta|preview|pre|rc|a|b|c)[-_.]?(?<pre>\d*))?)"
        R"((?<post>-\d+|[-_.]?(?:post|rev|r)[-_.]?\d*)?(?<dev>[-_.]?dev[-_.]?\d*)?)"
        R"((?:\+(?<local>[a-z0-9]+(?:[-_.][a-z0-9]+)*))?\z)");
    static const QRegularExpression notDigit(R"(\D)");
    const auto match = form.match(text.trimmed().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&](const QString &group) {
        QString part = match.captured(group);
        return part.isEmpty() ? std::nullopt : std::optional(part.remove(notDigit).toLongLong());
    };

    PackageVersion version;
    version.m_epoch = match.captured("epoch").toInt();
    version.m_release = Version::fromString(match.captured("release"));
    if (const QString stage = match.captured("stage"); !stage.isEmpty()) {
        // Alpha, beta, and the spellings of a candidate.
        const int rank = std::min(stage.front().unicode() - u'a', 2);
        version.m_pre = {rank, match.captured("pre").toLongLong()};
    }
    version.m_post = number("post");
    version.m_dev = number("dev");
    version.m_local = match.captured("local").replace(u'-', u'.').replace(u'_', u'.');
    return version;
}

std::strong_ordering PackageVersion::compare(const PackageVersion &other) const
{
    const auto key = [](const PackageVersion &version) {
        // 1.0.dev1 comes before 1.0a1, and 1.0 after 1.0rc1.
        const std::pair<int, qint64> withoutPre(version.m_dev && !version.m_post ? -1 : 3, 0);
        const QList<int> release = version.m_release.normalized().segments();
        return std::tuple(version.m_epoch, std::vector(release.begin(), release.end()),
                          version.m_pre.value_or(withoutPre), version.m_post.value_or(-1),
                          version.m_dev.value_or(std::numeric_limits<qint64>::max()));
    };
    return key(*this) <=> key(other);
}

bool PackageVersion::startsWith(int epoch, const Version &prefix) const
{
    for (int index = 0; index < prefix.segmentCount(); ++index) {
        if (m_release.segmentAt(index) != prefix.segmentAt(index))
            return false;
    }
    return m_epoch == epoch;
}

bool PackageVersion::meets(const QString &relation, const QString &operand) const
{
    const bool isPrefix = operand.endsWith(".*");
    const std::optional<PackageVersion> other = parse(isPrefix ? operand.chopped(2) : operand);
    if (!other)
        return false;
    const std::strong_ordering order = compare(*other);
    const bool isSameRelease =
        m_epoch == other->m_epoch && m_release.normalized() == other->m_release.normalized();
    const bool isItsPreRelease = isSameRelease && isPreRelease() && !other->isPreRelease();
    const bool isItsPostRelease = isSameRelease && m_post && !other->m_post;
    if (relation == "<")
        return std::is_lt(order) && !isItsPreRelease;
    if (relation == ">")
        return std::is_gt(order) && !isItsPostRelease;
    if (relation == "<=")
        return std::is_lteq(order);
    if (relation == ">=")
        return std::is_gteq(order);
    if (relation == "~=") {
        const int kept = static_cast<int>(other->m_release.segmentCount()) - 1;
        return std::is_gteq(order) && startsWith(other->m_epoch, truncated(other->m_release, kept));
    }
    const bool isEqual = isPrefix
                             ? startsWith(other->m_epoch, other->m_release)
                             : std::is_eq(order) && (other->m_local.isEmpty() || m_local == other->m_local);
    return isEqual != (relation == "!=");
}

bool PackageVersion::meets(const QString &specifier) const
{
    static const QRegularExpression clause(R"(\A\s*(===?|[!<>~]=|[<>])\s*(\S+)\s*\z)");
    return std::ranges::all_of(specifier.trimmed().split(u',', Qt::SkipEmptyParts),
                               [this](const QString &text) {
                                   const auto match = clause.match(text);
                                   return meets(match.captured(1), match.captured(2));
                               });
}

bool versionMeets(const QString &version, const QString &specifier)
{
    const std::optional<PackageVersion> parsed = PackageVersion::parse(version);
    return parsed && parsed->meets(specifier);
}

} // namespace tfb
