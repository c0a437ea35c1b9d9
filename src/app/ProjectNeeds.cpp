#include "app/ProjectNeeds.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Lists.h"
#include "base/Tr.h"
#include "python/PackageVersion.h"

#include <QRegularExpression>

#include <toml++/toml.h>

namespace tfb {
namespace {

bool isTensorFlow(const Requirement &requirement)
{
    return QStringList{"tensorflow", "tensorflow-cpu", "tensorflow-gpu"}.contains(requirement.name);
}

QStringList linesOfRequirements(const QString &path, QStringList &seen)
{
    static const QRegularExpression continuation(R"(\\\r?\n)");
    static const QRegularExpression commentOrOption(R"((^|\s)#.*|\s--(hash|config-settings)\b.*)");
    static const QRegularExpression inclusion(R"(\A(?:-[rc]|--requirement|--constraint)[\s=]*(\S.*))");
    if (seen.contains(path))
        return {};
    seen << path;
    QStringList lines;
    for (QString line : readText(path).remove(continuation).split(u'\n')) {
        line = line.remove(commentOrOption).trimmed();
        if (const QString other = inclusion.match(line).captured(1); other.isEmpty())
            lines << line;
        else if (!other.contains("://"))
            lines += linesOfRequirements(absolutePath(other, folderOf(path)), seen);
    }
    return lines;
}

/// Poetry writes "^2.15", "~2.15", "2.15.*" and "*".
QString specifierOfPoetry(const QString &constraint)
{
    static const QRegularExpression clause(R"(([\^~<>=!]*)\s*(\d[\w.*+]*))");
    QStringList clauses;
    for (const QRegularExpressionMatch &match : clause.globalMatch(constraint)) {
        const QString relation = match.captured(1);
        const QString version = match.captured(2);
        if (relation == "^" || relation == "~")
            clauses << ">=" + version
                    << "==" + truncated(versionIn(version), relation == "^" ? 1 : 2).toString() + ".*";
        else
            clauses << (relation.isEmpty() || relation == "=" ? "==" : relation) + version;
    }
    // Of alternatives, the last is the newest.
    return constraint.contains(u'|') ? specifierOfPoetry(constraint.section(u'|', -1)) : clauses.join(u',');
}

using Node = toml::node_view<const toml::node>;

QString textOf(Node node)
{
    return QString::fromStdString(node.value_or(std::string()));
}

/// The texts of a list, or of a table's lists.
QStringList textsIn(Node node)
{
    QStringList texts;
    if (const toml::array *items = node.as_array()) {
        for (const toml::node &item : *items)
            texts << textOf(Node(item));
    } else if (const toml::table *groups = node.as_table()) {
        for (const auto &[name, group] : *groups)
            texts += textsIn(Node(group));
    }
    return texts;
}

/// A text, a table with conditions, or a list of those.
QStringList linesOfPoetry(const QString &name, Node entry)
{
    if (const toml::array *alternatives = entry.as_array()) {
        QStringList lines;
        for (const toml::node &alternative : *alternatives)
            lines += linesOfPoetry(name, Node(alternative));
        return lines;
    }
    QStringList markers;
    if (entry["markers"])
        markers << u'(' + textOf(entry["markers"]) + u')';
    if (entry["platform"])
        markers << "sys_platform == '" + textOf(entry["platform"]) + u'\'';
    static const QRegularExpression clause(R"(([~<>=!]+)([^,]+))");
    markers += specifierOfPoetry(textOf(entry["python"]))
                   .replace(clause, "python_full_version \\1 '\\2'")
                   .split(u',', Qt::SkipEmptyParts);
    return {name + specifierOfPoetry(textOf(entry.is_table() ? entry["version"] : entry)) + u';'
            + markers.join(" and ")};
}

ProjectNeeds needsOfProject(const QString &path)
{
    toml::table parsed;
    try {
        parsed = toml::parse(readText(path).toStdString());
    } catch (const toml::parse_error &error) {
        throw InputError(
            QString("%1:%2: %3")
                .arg(path, QString::number(error.source().begin.line), QString::fromUtf8(error.what())));
    }
    const Node root(std::as_const(parsed));
    QStringList lines = textsIn(root["project"]["dependencies"]);
    const Node poetry = root["tool"]["poetry"]["dependencies"];
    if (const toml::table *entries = poetry.as_table()) {
        for (const auto &[name, entry] : *entries)
            lines += linesOfPoetry(QString::fromStdString(std::string(name.str())), Node(entry));
    }
    QList<Requirement> named = filtered(Requirement::parseAll(lines), isTensorFlow);
    if (named.isEmpty())
        named = filtered(Requirement::parseAll(textsIn(root["project"]["optional-dependencies"])
                                               + textsIn(root["dependency-groups"])),
                         isTensorFlow);
    return {named,
            textOf(root["project"]["requires-python"]) + u',' + specifierOfPoetry(textOf(poetry["python"]))};
}

} // namespace

ProjectNeeds ProjectNeeds::read(const QString &path)
{
    QStringList seen;
    const ProjectNeeds needs =
        path.endsWith(".toml")
            ? needsOfProject(path)
            : ProjectNeeds{filtered(Requirement::parseAll(linesOfRequirements(absolutePath(path), seen)),
                                    isTensorFlow)};
    if (needs.tensorflow.isEmpty())
        throw InputError(Tr::tr("%1 does not ask for TensorFlow.").arg(path));
    return needs;
}

bool ProjectNeeds::allows(const Version &release, const Version &pythonVersion) const
{
    // Such as 2.15.0.post1, which differs from 2.15.0 only in what it requires.
    static const QRegularExpression postRelease(R"(\.post\d+)");
    // Of a Python that is still to be installed, we get a late patch.
    const Version whole = pythonVersion.segmentCount() > 2
                              ? pythonVersion
                              : Version(pythonVersion.majorVersion(), pythonVersion.minorVersion(), 99);
    const QList<Requirement> holding =
        filtered(tensorflow, [&](const Requirement &one) { return one.holdsFor(whole); });
    return versionMeets(whole.toString(), python) && holding.isEmpty() == tensorflow.isEmpty()
           && std::ranges::all_of(holding, [&](const Requirement &one) {
                  return versionMeets(release.toString(), QString(one.specifier).remove(postRelease));
              });
}

QString ProjectNeeds::toString() const
{
    const QString limits = python.split(u',', Qt::SkipEmptyParts).join(u',');
    return listed(tensorflow) + (limits.isEmpty() ? QString() : ", Python " + limits);
}

} // namespace tfb
