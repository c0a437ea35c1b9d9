#include "config/import/GitCommands.h"

#include "base/Files.h"

#include <QScopedValueRollback>

namespace tfb {
namespace {

struct Arguments
{
    QStringList operands;
    Variables options;

    /// `withValue` are the options that take the next word.
    Arguments(QStringList words, const QStringList &withValue)
    {
        while (!words.isEmpty()) {
            const QString word = words.takeFirst();
            if (!word.startsWith(u'-'))
                operands << word;
            else
                options.insert(word.section(u'=', 0, 0), withValue.contains(word) && !words.isEmpty()
                                                             ? words.takeFirst()
                                                             : word.section(u'=', 1));
        }
    }
};

QString lastPartOf(const QString &path)
{
    static const QRegularExpression ending(R"((\.git)?/*$)");
    return fileNameOf(QString(path).remove(ending));
}

bool isTensorFlow(const QString &address)
{
    return search(
               lastPartOf(address),
               R"((?i)\Atensorflow(?![-_](addons|io|text|serving|docs|models|cc|build|onnx|examples|wheels)))")
        .hasMatch();
}

} // namespace

GitCommands::GitCommands(Draft &draft)
    : m_draft(draft)
{
}

void GitCommands::enter(const QString &folder)
{
    m_isElsewhere = m_otherFolders.contains(lastPartOf(folder));
}

void GitCommands::setRepository(const QString &address)
{
    m_draft.concernsTensorFlow = true;
    if (!search(address, R"((?i)github\.com[:/]tensorflow/tensorflow(\.git)?/?$)").hasMatch())
        m_draft.set(key::tensorflowRepository, address);
}

bool GitCommands::readClone(const QStringList &arguments)
{
    const Arguments clone(arguments, {"-b", "--branch", "--depth", "-j", "--jobs", "-o", "-c"});
    const QString address = clone.operands.value(0);
    const QString branch = clone.options.value("-b", clone.options.value("--branch"));
    if (!isTensorFlow(address)) {
        m_otherFolders << lastPartOf(clone.operands.value(1, address));
        if (lastPartOf(address) != "bazel")
            return false;
        m_draft.set(key::bazelVersion, branch);
        return true;
    }
    m_isElsewhere = false;
    if (isComputed(address))
        return false;
    setRepository(address);
    if (!branch.isEmpty() || !m_draft.hasSource())
        m_draft.setSource(branch.isEmpty() ? "master" : branch);
    return true;
}

bool GitCommands::checkOut(const QStringList &arguments)
{
    static const QRegularExpression prefix("^(refs/)?(tags|heads|origin)/");
    const Arguments checkout(arguments, {"-b", "-B", "-c"});
    if (arguments.contains("--") || checkout.operands.size() > 1)
        return false;
    // Without an operand it only names what is there already.
    const QString ref = checkout.operands.value(0, "HEAD");
    if (ref == "FETCH_HEAD" && m_fetched.isEmpty())
        return false;
    if (ref != "HEAD" && ref != ".")
        m_draft.setSource((ref == "FETCH_HEAD" ? m_fetched : QString(ref)).remove(prefix));
    return true;
}

bool GitCommands::readPatch(const QStringList &arguments, const QString &input)
{
    const Arguments patch(arguments, {"-i", "-p", "-d"});
    const QStringList files = filtered(
        patch.operands + QStringList{input, patch.options.value("-i"), patch.options.value("--input")},
        std::not_fn(&QString::isEmpty));
    const auto changesMeaning = [](const QString &option) {
        return search(option, "^(-p[02-9]|-R|--reverse|-d|--directory)").hasMatch();
    };
    const bool isPlain = !isComputed(mapped(files, fileNameOf).join(u' ')) && !files.join(u' ').contains(u'*')
                         && patch.options.value("-p", "1") == "1"
                         && std::ranges::none_of(arguments, changesMeaning);
    if (m_isElsewhere || files.isEmpty() || !isPlain)
        return false;
    for (const QString &file : files)
        m_draft.addPatch(file);
    return true;
}

bool GitCommands::read(QStringList arguments, const QString &input)
{
    if (arguments.value(0) == "-c")
        return read(arguments.mid(2), input);
    if (arguments.value(0) == "-C") {
        const QScopedValueRollback wasElsewhere(m_isElsewhere);
        enter(arguments.value(1));
        return read(arguments.mid(2), input);
    }
    const QString verb = arguments.value(0);
    arguments = arguments.mid(1);
    if (verb == "clone")
        return readClone(arguments);
    if (m_isElsewhere
        || QStringList{"config", "init", "status", "log", "describe", "rev-parse", "branch", "submodule",
                       "clean", "lfs", "--version"}
               .contains(verb))
        return true;
    if (verb == "checkout" || verb == "switch" || verb == "reset")
        return checkOut(arguments);
    if (verb == "apply" || verb == "am")
        return readPatch(arguments, input);

    const QStringList operands = Arguments(arguments, {"--depth"}).operands;
    if (const auto address = firstThat(
            operands, [](const QString &word) { return word.contains(u'/') && isTensorFlow(word); });
        address && (verb == "fetch" || verb == "remote"))
        setRepository(*address);
    if (verb == "fetch" && operands.size() == 2)
        m_fetched = operands.last().section(u':', 0, 0);
    return verb == "fetch" || verb == "remote" || (verb == "pull" && operands.isEmpty());
}

bool GitCommands::readAddress(const QString &address)
{
    const auto archive =
        search(address, R"(^(https?://[^/]+/[^/]+/[^/]+)/archive/(?:refs/\w+/)?(.+)\.(?:zip|tar\.gz)$)");
    const auto bazel =
        search(address, R"(bazelbuild/bazel/releases/download/([\d.]+)/|releases\.bazel\.build/([\d.]+)/)");
    if (archive.hasMatch() && isTensorFlow(archive.captured(1))) {
        setRepository(archive.captured(1));
        m_draft.setSource(archive.captured(2));
        return true;
    }
    if (bazel.hasMatch())
        m_draft.set(key::bazelVersion, bazel.captured(1) + bazel.captured(2));
    return bazel.hasMatch();
}

} // namespace tfb
