#include "base/Version.h"

#include <QRegularExpression>

namespace tfb {

Version versionIn(const QString &text)
{
    static const QRegularExpression number(R"(\d+(\.\d+)*)");
    return Version::fromString(number.match(text).captured());
}

Version truncated(const Version &version, int count)
{
    return Version(version.segments().mid(0, count));
}

bool agree(const Version &a, const Version &b)
{
    return a.isPrefixOf(b) || b.isPrefixOf(a);
}

bool within(const Version &version, const QString &range)
{
    if (range.isEmpty())
        return true;
    const QStringList ends = range.split("..");
    const Version low = Version::fromString(ends.first());
    const Version high = Version::fromString(ends.last());
    return !version.isNull() && version.normalized() >= low.normalized()
           && (high.isPrefixOf(version) || version <= high);
}

Version lowerEndOf(const QString &range)
{
    return versionIn(range.section("..", 0, 0));
}

} // namespace tfb
