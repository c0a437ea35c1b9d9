#include "python/Requirement.h"

#include "knowledge/Platform.h"
#include "python/PackageVersion.h"
#include "wheels/Inspect.h"

#include <QRegularExpression>

namespace tfb {
namespace {

/// Takes a marker's words from the front, and works out its value on the way.
class Marker
{
public:
    Marker(const QString &text, const Version &python, const QString &extra)
        : m_variables{{"python_version", majorMinor(python).toString()},
                      {"python_full_version", python.toString()},
                      {"implementation_version", python.toString()},
                      {"implementation_name", "cpython"},
                      {"platform_python_implementation", "CPython"},
                      {"platform_machine", Platform::own().architecture},
                      {"platform_system", "Linux"},
                      {"sys_platform", "linux"},
                      {"os_name", "posix"},
                      {"extra", normalisedName(extra)}}
    {
        static const QRegularExpression word(R"("[^"]*"|'[^']*'|[()]|[<>=!~]+|not\s+in\b|[\w.]+)");
        constexpr qsizetype longest = 4096; // bounds the depth of brackets
        const QString start = text.left(longest);
        for (const QRegularExpressionMatch &match : word.globalMatch(start))
            m_words << match.captured().simplified();
    }

    bool alternatives()
    {
        bool holds = conditions();
        while (skip("or"))
            holds |= conditions();
        return holds;
    }

private:
    bool conditions()
    {
        bool holds = condition();
        while (skip("and"))
            holds &= condition();
        return holds;
    }

    bool condition()
    {
        if (skip("(")) {
            const bool holds = alternatives();
            return skip(")") && holds;
        }
        const QString subject = take();
        const QString left = valueOf(subject);
        const QString relation = take();
        const QString right = subject == "extra" ? normalisedName(valueOf(take())) : valueOf(take());
        if (relation.endsWith("in"))
            return right.contains(left) == (relation == "in");
        if (PackageVersion::parse(left) && !versionIn(right).isNull())
            return versionMeets(left, relation + right);
        return (left == right) == (relation == "==");
    }

    QString valueOf(const QString &word) const
    {
        const bool isQuoted = word.startsWith(u'"') || word.startsWith(u'\'');
        return isQuoted ? word.mid(1).chopped(1) : m_variables.value(word);
    }

    QString take() { return m_words.isEmpty() ? QString() : m_words.takeFirst(); }
    bool skip(const QString &word) { return m_words.value(0) == word && !take().isEmpty(); }

    QMap<QString, QString> m_variables;
    QStringList m_words;
};

} // namespace

std::optional<Requirement> Requirement::parse(const QString &line)
{
    static const QRegularExpression form(
        R"(\A\s*(\w[\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*\S+|\(?\s*([<>=!~][^;()]*)?\)?)\s*(?:;(.*))?\z)");
    const auto match = form.match(line.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    return Requirement{.name = normalisedName(match.captured(1)),
                       .specifier = match.captured(2).simplified().remove(u' '),
                       .marker = match.captured(3).trimmed()};
}

QList<Requirement> Requirement::parseAll(const QStringList &lines)
{
    QList<Requirement> requirements;
    for (const QString &line : lines) {
        if (const std::optional<Requirement> requirement = parse(line))
            requirements << *requirement;
    }
    return requirements;
}

bool Requirement::holdsFor(const Version &python, const QString &extra) const
{
    return marker.isEmpty() || Marker(marker, python, extra).alternatives();
}

QString Requirement::extra() const
{
    static const QRegularExpression naming(R"(\bextra\s*==\s*['"]([^'"]+))");
    return normalisedName(naming.match(marker).captured(1));
}

Version Requirement::minimum() const
{
    static const QRegularExpression lowerEnd(R"((?:^|,)(?:[>~=]=|>)([^,]+))");
    return versionIn(lowerEnd.match(specifier).captured(1));
}

} // namespace tfb
