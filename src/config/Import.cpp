#include "config/Import.h"

#include "base/Files.h"
#include "config/import/GitCommands.h"
#include "config/import/ShellReader.h"

namespace tfb {
namespace {

/// Commands that set a machine up, move files about or talk. TF Builder sees to all that itself.
bool isPlainlyIrrelevant(const ShellCommand &command, const QString &program)
{
    static const QStringList harmless =
        QString(": [ EXPOSE HEALTHCHECK LABEL MAINTAINER SHELL STOPSIGNAL USER VOLUME add-apt-repository "
                "alias apk apt apt-get apt-key "
                "apt-mark auditwheel chmod chown conda date dnf dpkg du exit false find gcc g++ gpg grep "
                "groupadd head ldconfig link locale-gen ls "
                "mamba mkdir nproc nvcc nvidia-smi pacman pip pip2 pip3 popd printenv pwd pyenv read return "
                "rm rmdir rpm set sha256sum shift "
                "sleep tail test touch trap true type umask uname unset unzip update-alternatives useradd "
                "virtualenv which yes yum zip")
            .split(u' ');
    static const QStringList moveFiles{"ADD", "COPY", "cat",    "cp",  "curl", "echo", "install",
                                       "ln",  "mv",   "printf", "tar", "tee",  "wget"};
    static const QRegularExpression partOfBuild(
        R"(bazelrc|WORKSPACE|BUILD\b|\.(bzl|cc|tpl)$|tensorflow/\S+\.(h|py)$)");
    const bool touchesBuild = !(command.words + QStringList{command.output}).filter(partOfBuild).isEmpty();
    const bool activates =
        (program == "." || program == "source") && command.words.value(1).endsWith("activate");
    static const QRegularExpression changesTools(
        R"(\A(unset .*\b(TF|HERMETIC)_|rm .*\.bazel(version|rc)|(ln|update-alternatives) .*\b(gcc|g\+\+|clang)))");
    if (command.words.join(u' ').contains(changesTools))
        return false;
    return harmless.contains(program) || activates || (moveFiles.contains(program) && !touchesBuild)
           || (program.startsWith("python")
               && search(command.words.mid(1).join(u' '),
                         R"(^(-m (pip|venv|ensurepip)|-c |--version|-V|\S*get-pip))")
                      .hasMatch());
}

/// Accounts for each command of a recipe: it is understood, plainly irrelevant, or listed.
class RecipeReader
{
public:
    explicit RecipeReader(const QString &path);
    Import read(const QString &text);

private:
    void account(ShellCommand command);
    bool understand(const ShellCommand &command, const QString &program);
    bool understandBazel(const QString &program, const QStringList &arguments);
    bool understandWriting(const ShellCommand &command, const QString &program);
    void readBaseImage(const QString &image);
    void readPinnedTool(const QString &line);

    Draft m_draft;
    GitCommands m_git{m_draft};
    ShellReader m_shell;
};

RecipeReader::RecipeReader(const QString &path)
    : m_draft(path)
    , m_shell({.assigned =
                   [this](const QString &name, const QString &value, qint64 line) {
                       m_draft.line = line;
                       readVariable(m_draft, name, value);
                   },
               .called = [this](const ShellCommand &command) { account(command); },
               .passedOver =
                   [this](const QString &message, qint64 line) {
                       m_draft.line = line;
                       m_draft.note(message);
                   }})
{
}

Import RecipeReader::read(const QString &text)
{
    for (const Block &block : blocksOf(text))
        m_shell.read(block);
    m_shell.finish();
    return m_draft.finish();
}

void RecipeReader::readBaseImage(const QString &image)
{
    m_draft.set(key::backend, "docker");
    // Most of NVIDIA's old tags are deleted, so only the versions in them are kept.
    const auto tag = search(image, R"(nvidia/cuda:(\d+\.\d+)[\d.]*(?:-cudnn(\d+))?)");
    // A stage after the build only runs the wheel.
    if (!tag.hasMatch() || m_draft.builds) {
        m_draft.note(Tr::tr("The base image %1 was not taken over.").arg(image));
        return;
    }
    m_draft.set(key::cudaVersion, tag.captured(1));
    m_draft.set(key::cudaCudnn, tag.captured(2));
}

/// Of one of Bazel's files of settings.
bool RecipeReader::understandWriting(const ShellCommand &command, const QString &program)
{
    const QString text =
        program == "cat"
            ? command.document
            : command.words.mid(command.words.value(1) == "-e" ? 2 : 1).join(u' ').replace("\\n", "\n");
    if (command.output.endsWith(".bazelversion"))
        m_draft.set(key::bazelVersion, text.trimmed());
    else if (command.output.contains("bazelrc") && !text.isEmpty())
        m_shell.read({text, command.line + (program == "cat" ? 1 : 0)});
    else
        return false;
    return true;
}

/// Among the arguments of a package manager.
void RecipeReader::readPinnedTool(const QString &line)
{
    if (const auto version = search(line, R"(\b(bazel|python)(?:-|==?)(\d+\.\d+[\d.]*)(?: |$))");
        version.hasMatch() && search(line, "^(install|create) ").hasMatch())
        m_draft.set(version.captured(1) == "bazel" ? key::bazelVersion : key::pythonVersion,
                    version.captured(2));
}

/// A call of it, or a line of a .bazelrc.
bool RecipeReader::understandBazel(const QString &program, const QStringList &arguments)
{
    if (program.startsWith("bazel")) {
        if (!arguments.contains("build"))
            return !arguments.contains("run");
        m_draft.builds = true;
        readBazelArguments(m_draft, arguments.mid(arguments.indexOf("build") + 1));
    } else if (program == "build:opt") {
        for (const QString &option : arguments) {
            if (option.contains("copt="))
                m_draft.optimisationFlags[m_draft.line] += u' ' + option.section(u'=', 1);
        }
        readBazelArguments(m_draft,
                           filtered(arguments, [](const QString &one) { return !one.contains("copt="); }));
    } else {
        readBazelArguments(m_draft, arguments);
    }
    return true;
}

bool RecipeReader::understand(const ShellCommand &command, const QString &program)
{
    const QStringList arguments = command.words.mid(1);
    const QString line = arguments.join(u' ');
    bool namesDownload = false;
    for (const QString &word : arguments)
        namesDownload |= m_git.readAddress(word);
    readPinnedTool(line);

    if (program == "git")
        return m_git.read(arguments, command.input);
    if (program == "patch")
        return m_git.readPatch(arguments, command.input);
    if (program == "echo" || program == "printf" || program == "cat")
        return understandWriting(command, program);
    if (program == "FROM") {
        readBaseImage(arguments.value(0));
    } else if (program == "cd" || program == "pushd" || program == "WORKDIR") {
        m_git.enter(arguments.value(0));
    } else if (search(program, R"(^(ba|da|z)?sh$)").hasMatch()
               && (arguments.size() > 1 ? search(arguments.first(), R"(^-\w*c$)").hasMatch()
                                        : !command.document.isEmpty())) {
        m_shell.read({arguments.value(1, command.document), command.line + (arguments.size() > 1 ? 0 : 1)});
    } else if (search(program, R"(^(bazel(isk)?(-[\w.-]+)?|common|build(:opt|:cuda)?)$)").hasMatch()) {
        return understandBazel(program, arguments);
    } else if (program == "configure") {
        // Which question an answer meets depends on the release, and on the answers before it.
        const QString answers = command.feeder + command.input + command.document;
        if (!search(answers, R"(\A(yes\s+(""|''))?\s*\z)").hasMatch())
            m_draft.notUnderstood(answers);
    } else if (program == "build_pip_package") {
        const auto name = search(line, R"(--project_name[ =](\S+))");
        if (name.hasMatch() || arguments.contains("--gpu"))
            m_draft.set(key::wheelName, name.hasMatch() ? name.captured(1) : "tensorflow_gpu");
    } else {
        // A .bazelrc's other configurations count only where a command names them.
        return namesDownload
               || search(command.words.join(u' '), R"(^((build|test):\w+ |\S*(sh )?\S*bazel\S*installer))")
                      .hasMatch();
    }
    return true;
}

void RecipeReader::account(ShellCommand command)
{
    static const QRegularExpression wrapper(R"(\A(sudo|env|exec|nice|nohup|time|command)\z)");
    m_draft.line = command.line;
    while (command.words.value(0).contains(wrapper)) {
        command.words.removeFirst();
        while (search(command.words.value(0), R"(\A(-|\w+=))").hasMatch()) {
            if (const QString word = command.words.takeFirst(); !word.startsWith(u'-'))
                readVariable(m_draft, word.section(u'=', 0, 0), word.section(u'=', 1));
        }
    }
    // TensorFlow's own wrapper, which runs configure first.
    if (fileNameOf(command.words.value(0)) == "configured" && command.words.size() > 2) {
        readVariable(m_draft, "TF_NEED_CUDA",
                     command.words[1].contains("gpu", Qt::CaseInsensitive) ? "1" : "0");
        command.words.remove(0, 2);
    }
    const QString program = fileNameOf(command.words.value(0, ":"));
    if (!understand(command, program) && !isPlainlyIrrelevant(command, program)) {
        m_draft.line = command.line;
        m_draft.notUnderstood(command.text);
    }
}

} // namespace

Import importFile(const QString &path)
{
    const QString text = readText(path);
    if (path.endsWith(".json", Qt::CaseInsensitive) || text.trimmed().startsWith(u'{'))
        return {Config::read(path), {}};
    return RecipeReader(path).read(text);
}

} // namespace tfb
