#include "config/import/Blocks.h"

#include "base/Process.h"
#include "knowledge/Table.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tfb {
namespace {

/// One that configure asks.
struct Question
{
    static constexpr auto file = "questions";

    QString match;
    QString variable; ///< that answers it; \1 is the pattern's group, in capitals

    static void describe(auto &self, auto &&field)
    {
        field("match", self.match);
        field("variable", self.variable);
    }
};

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption
                                        | QRegularExpression::MultilineOption);
}

/// Without an answer it is what configure offered.
QString answerIn(const QString &line)
{
    static const auto answered = pattern(
        R"((?:\[(y/n)\]|\[(?:.*default (?:is|to):?) ?(?:CUDA |cuDNN |NCCL )?([^\]]*)\]|use the default[^.]*\.):?\s*([^\]]*)$)");
    const auto match = answered.match(line);
    // Guides set what was typed apart, as <y>.
    static const auto marks = pattern(R"(^[\s<]+|[\s>]+$)");
    if (const QString typed = match.captured(3).remove(marks); !typed.isEmpty())
        return typed;
    if (match.captured(1).isEmpty())
        return match.captured(2).trimmed();
    return match.captured(1).startsWith(u'Y') ? "y" : "n";
}

/// Questions become assignments. Of the rest, only what was typed at a prompt is a command.
QString withoutDialogue(const QString &code)
{
    static const auto asks =
        pattern(R"(^\s*(Do you (wish|want) to|Would you like to|Please (specify|input|note that each)))");
    static const auto prompt = pattern(R"(^ *(\([^)]*\) )?(\S*@\S*[#$]|\$) )");
    static const auto command = pattern(R"(^\s*(bazel|git|export) )");
    static const auto found = pattern(R"(^\s*Found (CUDA|cuDNN) ([\d.]+) in:)");
    const bool isSession = code.contains(asks) || code.contains(prompt);
    QStringList lines = code.split(u'\n');
    bool continues = false;
    for (QString &line : lines) {
        if (line.contains(asks)) {
            const QString answer = answerIn(line);
            const auto question = firstThat(
                table<Question>(), [&](const Question &row) { return line.contains(pattern(row.match)); });
            const QString group =
                question ? pattern(question->match).match(line).captured(1).toUpper() : QString();
            if (answer.isEmpty() || (!question && answer.compare("n", Qt::CaseInsensitive) == 0))
                line.clear();
            else
                line = question
                           ? QString(question->variable).replace("\\1", group) + u'=' + shellQuoted(answer)
                           : shellQuoted(line.trimmed());
        } else if (const auto library = found.match(line); library.hasMatch()) {
            line = "TF_" + library.captured(1).toUpper() + "_VERSION=" + library.captured(2);
        } else if (isSession && !continues && !line.contains(command)) {
            line = line.contains(prompt) ? line.remove(prompt) : QString();
        }
        continues = line.endsWith(u'\\');
    }
    return lines.join(u'\n');
}

/// Nothing if there is no fenced code, since only that tells Markdown from a script.
QList<Block> markdownBlocksOf(const QStringList &lines)
{
    static const auto fence = pattern(R"(^\s*```)");
    static const auto indented = pattern(R"(^( {4}|\t)\s*+(?![-*+] |\d+\. )\S)");
    static const auto mention = pattern("`((?:git|bazel|export|patch) [^`]+)`");
    QList<Block> blocks;
    if (lines.filter(fence).isEmpty())
        return blocks;
    bool isFenced = false;
    bool isIndented = false;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString &line = lines[i];
        if (line.contains(fence)) {
            isIndented = false;
            isFenced = !isFenced;
            if (isFenced)
                blocks << Block{.firstLine = i + 2};
            continue;
        }
        if (!isFenced && !isIndented && line.contains(indented))
            blocks << Block{.firstLine = i + 1};
        isIndented = !isFenced && (line.contains(indented) || (isIndented && line.trimmed().isEmpty()));
        if (isFenced || isIndented) {
            blocks.last().code += line + u'\n';
            continue;
        }
        // A sentence may name a command to warn of it. As one word, it is listed and not followed.
        for (const QRegularExpressionMatch &command : mention.globalMatch(line))
            blocks << Block{shellQuoted(command.captured(1)), i + 1};
    }
    return blocks;
}

/// What is not RUN, ENV or ARG stays, as a command of that name.
QString asShell(const QString &instruction)
{
    static const auto parts = pattern(R"(\A\s*(\w+)(?:[\s\\]+--\S+)*[\s\\]+([\s\S]*))");
    static const auto oneVariable = pattern(R"(\A(\w+)\s+([^=\s][\s\S]*))");
    static const auto notForShell = pattern("[<>()';&|]");
    const auto match = parts.match(instruction);
    const QString name = match.captured(1).toUpper();
    const QString rest = match.captured(2);
    if (name == "ENV" || name == "ARG") {
        const auto one = oneVariable.match(rest);
        return "export "
               + (one.hasMatch() ? one.captured(1) + "=\"" + one.captured(2).trimmed().remove(u'"') + u'"'
                                 : rest);
    }
    if (!QStringList{"RUN", "CMD", "ENTRYPOINT"}.contains(name))
        return match.hasMatch() ? name + u' ' + QString(rest).remove(notForShell) : instruction;
    const QJsonDocument list = QJsonDocument::fromJson(rest.toUtf8());
    if (list.isArray())
        return shellLine(list.toVariant().toStringList());
    // Docker runs the document itself.
    return rest.startsWith("<<") ? "sh " + rest : rest;
}

QList<Block> instructionsOf(const QStringList &lines)
{
    static const auto document = pattern(R"(<<-?['"]?(\w+))");
    QList<Block> blocks;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const auto isSkipped = [&] {
            return lines[i].trimmed().isEmpty() || lines[i].trimmed().startsWith(u'#');
        };
        if (isSkipped())
            continue;
        Block block{lines[i].trimmed(), i + 1};
        // Unlike a shell, Docker goes on after a comment or an empty line.
        while (block.code.endsWith(u'\\') && ++i < lines.size())
            block.code += u'\n' + (isSkipped() ? "\\" : u' ' + lines[i].trimmed());
        const QString end = document.match(block.code).captured(1);
        while (!end.isEmpty() && !block.code.endsWith(u'\n' + end) && ++i < lines.size())
            block.code += u'\n' + lines[i];
        block.code = asShell(block.code);
        blocks << block;
    }
    return blocks;
}

} // namespace

QList<Block> blocksOf(const QString &text)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression from(R"(^FROM\s+\S)");
    const QStringList lines = text.split(lineEnd);
    QList<Block> blocks = markdownBlocksOf(lines);
    if (blocks.isEmpty() && !lines.filter(from).isEmpty())
        return instructionsOf(lines);
    if (blocks.isEmpty())
        blocks << Block{lines.join(u'\n')};
    for (Block &block : blocks)
        block.code = withoutDialogue(block.code);
    return blocks;
}

QList<Block> linesOf(const Block &block)
{
    QList<Block> blocks;
    qint64 number = block.firstLine;
    for (const QString &line : block.code.split(u'\n')) {
        if (!blocks.isEmpty() && blocks.last().code.endsWith(u'\\'))
            blocks.last().code += u'\n' + line;
        else if (!line.trimmed().isEmpty())
            blocks << Block{line, number};
        ++number;
    }
    return blocks;
}

} // namespace tfb
