#include "config/import/ShellReader.h"

#include "base/Error.h"
#include "base/Tr.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QStandardPaths>

namespace tfb {
namespace {

constexpr qsizetype longestValue = 4096;
constexpr int deepest = 8;
constexpr qsizetype mostLoneLines = 2000;

QString parser()
{
    // The archive brings its own.
    const QString beside = QStandardPaths::findExecutable("shfmt", {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? "shfmt" : beside;
}

QList<QJsonValue> childrenOf(const QJsonValue &list)
{
    const QJsonArray items = list.toArray();
    return {items.begin(), items.end()};
}

} // namespace

QString ShellReader::Source::textOf(const QJsonValue &node) const
{
    const qint64 start = node["Pos"]["Offset"].toInteger();
    return QString::fromUtf8(code.mid(start, node["End"]["Offset"].toInteger() - start));
}

ShellReader::ShellReader(Listener listener)
    : m_listener(std::move(listener))
{
}

void ShellReader::read(const Block &block)
{
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth <= deepest && tryToRead(block))
        return;
    // A pasted or damaged file still has lines that make sense.
    const QList<Block> lines = linesOf(block);
    if (lines.size() > mostLoneLines)
        throw InputError(Tr::tr("This is not a shell script, and too long to be read line by line."));
    for (const Block &line : lines) {
        if (m_depth > deepest || !tryToRead(line))
            m_listener.passedOver(Tr::tr("“%1” was not understood.").arg(line.code.simplified().left(200)),
                                  line.firstLine);
    }
}

void ShellReader::finish()
{
    for (const auto &[name, function] : m_functions.asKeyValueRange())
        m_listener.passedOver(
            Tr::tr("The function %1 was left out, since no call of it was found.").arg(name),
            function.first.lineOf(function.second));
}

bool ShellReader::tryToRead(const Block &block)
{
    const Source source{block.code.toUtf8() + '\n', block.firstLine};
    const Outcome parsed =
        run({.argv = {parser(), "--language-dialect=bash", "--to-json"}, .input = source.code});
    if (parsed.ending == Outcome::NotStarted)
        throw Error(Tr::tr("Importing a recipe needs the program shfmt, which is not installed."));
    const QJsonDocument tree = QJsonDocument::fromJson(parsed.output);
    readAll(source, tree["Stmts"]);
    return tree.isObject();
}

void ShellReader::readAll(const Source &source, const QJsonValue &statements)
{
    for (const QJsonValue &statement : childrenOf(statements))
        readStatement(source, statement);
}

void ShellReader::readStatement(const Source &source, const QJsonValue &statement, const QString &feeder)
{
    const QJsonValue command = statement["Cmd"];
    const QString type = command["Type"].toString();
    if (type == "CallExpr") {
        assign(source, command["Assigns"]);
        ShellCommand call{.words = wordsOf(source, command["Args"]),
                          .line = source.lineOf(statement),
                          .text = source.textOf(command).remove("\\\n").simplified()};
        for (const QJsonValue &redirection : childrenOf(statement["Redirs"])) {
            const bool reads = source.code.at(redirection["OpPos"]["Offset"].toInteger()) == '<';
            if (redirection["Hdoc"].isObject())
                call.document = valueOf(source, redirection["Hdoc"]);
            else if (!redirection["N"].isObject())
                (reads ? call.input : call.output) = valueOf(source, redirection["Word"]);
        }
        call.feeder = feeder;
        if (m_functions.contains(call.words.value(0))) {
            const auto [origin, body] = m_functions.take(call.words.first());
            readStatement(origin, body);
        } else if (!call.words.isEmpty()) {
            m_listener.called(call);
        }
    } else if (type == "DeclClause") {
        assign(source, command["Args"]);
    } else if (type == "BinaryCmd") {
        readStatement(source, command["X"]);
        const QByteArray joint = source.code.mid(command["OpPos"]["Offset"].toInteger(), 2);
        const bool isPipe = joint != "&&" && joint != "||";
        readStatement(source, command["Y"], isPipe ? source.textOf(command["X"]) : QString());
    } else if (type == "IfClause") {
        readIf(source, command);
    } else if (type == "Block" || type == "Subshell") {
        readAll(source, command["Stmts"]);
    } else if (type == "FuncDecl") {
        m_functions.insert(command["Name"]["Value"].toString(), {source, command["Body"]});
    } else if (type == "TimeClause") {
        readStatement(source, command["Stmt"]);
    } else if (type == "ForClause" || type == "WhileClause") {
        readAll(source, command["Do"]);
    } else if (!type.isEmpty() && type != "TestClause" && type != "ArithmCmd") {
        m_listener.passedOver(
            Tr::tr("“%1” was not understood.").arg(source.textOf(command).simplified().left(200)),
            source.lineOf(statement));
    }
}

/// Of a simple test, in a run that is given no variables.
std::optional<bool> ShellReader::outcomeOf(const Source &source, const QJsonValue &condition)
{
    static const QRegularExpression test(
        R"re(\A\[\[? +(?:(-[zn]) +)?"?\$\{?(\w+)\}?"? +(?:(==?|!=|-eq|-ne) +["']?([\w.-]*)["']? +)?\]\]?;?\z)re");
    const auto match = test.match(condition.toArray().size() == 1 ? source.textOf(condition[0]) : QString());
    const QString value = m_variables.value(match.captured(2));
    if (!match.hasMatch() || value.contains(u'$'))
        return std::nullopt;
    if (match.captured(3).isEmpty())
        return value.isEmpty() == (match.captured(1) == "-z");
    return (value == match.captured(4)) == (match.captured(3) != "!=" && match.captured(3) != "-ne");
}

void ShellReader::readIf(const Source &source, const QJsonValue &clause)
{
    const QJsonValue condition = clause["Cond"];
    const std::optional<bool> holds = condition.isArray() ? outcomeOf(source, condition) : true;
    const QString test = source.textOf(condition[0]).simplified().left(200);
    const bool hasElse = clause["Else"].isObject();
    if (!holds)
        m_listener.passedOver(
            Tr::tr("Whether “%1” holds is unknown, so all of its branches were read.").arg(test),
            source.lineOf(clause));
    else if (!*holds || hasElse)
        m_listener.passedOver(Tr::tr("With no variables given, “%1” leaves a branch out.").arg(test),
                              source.lineOf(clause));
    if (holds != false)
        readAll(source, clause["Then"]);
    if (holds != true && hasElse)
        readIf(source, clause["Else"]);
}

void ShellReader::assign(const Source &source, const QJsonValue &assignments)
{
    for (const QJsonValue &assignment : childrenOf(assignments)) {
        if (assignment["Naked"].toBool())
            continue;
        const QString name = assignment["Name"]["Value"].toString();
        QStringList parts{valueOf(source, assignment["Value"])};
        for (const QJsonValue &element : childrenOf(assignment["Array"]["Elems"]))
            parts << valueOf(source, element["Value"]);
        const QString before = assignment["Append"].toBool() ? m_variables.value(name) : QString();
        const QString value = *m_variables.insert(name, (before + parts.join(u' ')).left(longestValue));
        m_listener.assigned(name, value, source.lineOf(assignment));
    }
}

QString ShellReader::valueOfVariable(const Source &source, const QJsonValue &part)
{
    static const QRegularExpression form(R"(\A\$\{?\w+(?:\[[@*]\])?(?:\}?\z|:?([-=])))");
    QString text = source.textOf(part);
    const QString name = part["Param"]["Value"].toString();
    const auto match = form.match(text);
    if (!match.hasMatch())
        return text;
    if (match.captured(1).isEmpty() || !m_variables.value(name).isEmpty())
        return m_variables.value(name, text);
    QString fallback = valueOf(source, part["Exp"]["Word"]);
    if (match.captured(1) == "=") {
        m_variables.insert(name, fallback);
        m_listener.assigned(name, fallback, source.lineOf(part));
    }
    return fallback;
}

QString ShellReader::valueOf(const Source &source, const QJsonValue &word)
{
    static const QRegularExpression escape(R"(\\(?:\n|([^n])))");
    QString value;
    for (const QJsonValue &part : childrenOf(word["Parts"])) {
        const QString type = part["Type"].toString();
        if (type == "Lit")
            value += part["Value"].toString().replace(escape, "\\1");
        else if (type == "SglQuoted")
            value += part["Value"].toString();
        else if (type == "DblQuoted")
            value += valueOf(source, part);
        else
            value += type == "ParamExp" ? valueOfVariable(source, part) : source.textOf(part);
    }
    return value;
}

QStringList ShellReader::wordsOf(const Source &source, const QJsonValue &words)
{
    QStringList values;
    for (const QJsonValue &word : childrenOf(words)) {
        const QString value = valueOf(source, word);
        const bool isBareVariable =
            word["Parts"].toArray().size() == 1 && word["Parts"][0]["Type"] == "ParamExp";
        if (isBareVariable || source.textOf(word).endsWith("[@]}\""))
            values += value.simplified().split(u' ', Qt::SkipEmptyParts);
        else
            values << value;
    }
    return values;
}

} // namespace tfb
