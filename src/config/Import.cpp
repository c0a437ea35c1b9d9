#include "config/Import.h"

#include "base/Files.h"
#include "config/Values.h"
#include "knowledge/Profile.h"

#include <QRegularExpression>

namespace tfb {
namespace {

QRegularExpressionMatch search(const QString &line, const QString &pattern)
{
    return QRegularExpression(pattern).match(line);
}

bool meansYes(const QString &value)
{
    return QStringList{"1", "y", "yes", "true", "t"}.contains(value.toLower());
}

const QMap<QString, Key> &keysOfVariables()
{
    static const QMap<QString, Key> keys{
        {"BAZEL_VERSION", key::bazelVersion},
        {"CUDA_TOOLKIT_PATH", key::cudaPath},
        {"HERMETIC_CUDA_COMPUTE_CAPABILITIES", key::cudaCapabilities},
        {"HERMETIC_CUDA_VERSION", key::cudaVersion},
        {"HERMETIC_CUDNN_VERSION", key::cudaCudnn},
        {"HERMETIC_PYTHON_VERSION", key::pythonVersion},
        {"LOCAL_CUDA_PATH", key::cudaPath},
        {"LOCAL_CUDNN_PATH", key::cudaCudnnPath},
        {"CLANG_CUDA_COMPILER_PATH", key::compilerPath},
        {"GCC_HOST_COMPILER_PATH", key::compilerPath},
        {"PYTHON_BIN_PATH", key::pythonPath},
        {"TF_CUDA_COMPUTE_CAPABILITIES", key::cudaCapabilities},
        {"TF_CUDA_VERSION", key::cudaVersion},
        {"TF_CUDNN_VERSION", key::cudaCudnn},
        {"TF_PYTHON_VERSION", key::pythonVersion},
        {"USE_BAZEL_VERSION", key::bazelVersion},
        {"WHEEL_NAME", key::wheelName},
    };
    return keys;
}

/// Turns the lines of a recipe into configuration values.
class RecipeReader
{
public:
    void read(const QString &line, qint64 number);
    Import result(const QString &path);

private:
    void readAssignments(const QString &line);
    void readCommands(const QString &line);
    void readBazelOption(const QString &option);
    void readCpuFlags(const QString &flags);
    bool assign(const QString &name, const QString &value);
    void set(Key key, const QJsonValue &value);
    void setSource(const QString &ref);
    QString expanded(QString text) const;
    void note(const QString &message);

    Settings m_values;
    QJsonObject m_features;
    QStringList m_cpu;
    Variables m_variables;
    Findings m_notes;
    qint64 m_line = 0;
    bool m_sawTensorFlow = false;
};

void RecipeReader::note(const QString &message)
{
    m_notes << Finding{.kind = "import-not-understood",
                       .severity = Severity::Note,
                       .message = message,
                       .line = m_line > 0 ? std::optional(m_line) : std::nullopt};
}

void RecipeReader::set(Key key, const QJsonValue &value)
{
    try {
        m_values.insert(key, canonicalValue(infoOf(key), value, "/"));
    } catch (const InputError &problem) {
        note(problem.message().text());
    }
}

void RecipeReader::setSource(const QString &ref)
{
    if (ref.contains(u'$'))
        note(Tr::tr("“%1” was not understood.").arg(ref));
    else
        set(search(ref, R"(^v?\d+\.\d+)").hasMatch() ? Key(key::tensorflowVersion) : Key(key::tensorflowRef),
            ref);
}

QString RecipeReader::expanded(QString text) const
{
    static const QRegularExpression reference(R"(\$(?|\{(\w+)(?::?-([^}]*))?\}|(\w+)))");
    // From the end, so that the earlier positions stay right.
    QList<QRegularExpressionMatch> references;
    for (const auto &match : reference.globalMatch(text))
        references.prepend(match);
    for (const auto &match : std::as_const(references)) {
        if (m_variables.contains(match.captured(1)) || match.capturedStart(2) >= 0)
            text.replace(match.capturedStart(), match.capturedLength(),
                         m_variables.value(match.captured(1), match.captured(2)));
    }
    return text;
}

void RecipeReader::readCpuFlags(const QString &flags)
{
    for (const QString &flag : flags.split(u' ', Qt::SkipEmptyParts)) {
        if (flag == "-march=native")
            m_cpu << "native";
        else if (flag.startsWith("-m") && infoOf(key::compilerCpu).options.contains(flag.mid(2)))
            m_cpu << flag.mid(2);
        else if (flag.startsWith("-D_GLIBCXX_USE_CXX11_ABI="))
            set(key::compilerCxx11Abi, flag.endsWith(u'1'));
        else if (flag != "-Wno-sign-compare")
            note(Tr::tr("“%1” was not understood.").arg(flag));
    }
}

bool RecipeReader::assign(const QString &name, const QString &value)
{
    if (keysOfVariables().contains(name)) {
        const Key key = keysOfVariables().value(name);
        if ((key.form == Form::File || key.form == Form::Folder) && !value.startsWith(u'/'))
            return value.isEmpty();
        set(key, value);
    } else if (name == "CUDNN_INSTALL_PATH") {
        static const QRegularExpression libraryFolder("/lib(64)?(/[a-z0-9_]+-linux-gnu)?/?$");
        set(key::cudaCudnnPath, QString(value).remove(libraryFolder));
    } else if (search(name, "^(TF|TENSORFLOW)_(VERSION|BRANCH|TAG)$").hasMatch()) {
        setSource(value);
    } else if (const auto feature =
                   firstThat(upstream().features, [&](const Feature &row) { return row.variable == name; })) {
        m_features.insert(feature->name, meansYes(value));
    } else if (name == "TF_CUDA_CLANG") {
        set(key::compilerDevice, meansYes(value) ? "clang" : "nvcc");
    } else if (name == "TF_NEED_CUDA") {
        set(key::cudaEnabled, meansYes(value) ? QJsonValue() : QJsonValue(false));
    } else if (name == "TF_NEED_TENSORRT") {
        set(key::cudaTensorrt, meansYes(value));
    } else if (name == "TF_NCCL_VERSION") {
        set(key::cudaNccl, value.startsWith(u'2') ? QJsonValue(value) : QJsonValue());
    } else if (name == "CC_OPT_FLAGS") {
        readCpuFlags(value);
    } else {
        // These only say what TF Builder does anyway.
        const bool declinesAnOption =
            search(name, "^TF_(NEED|SET|DOWNLOAD|CONFIGURE)_").hasMatch() && !meansYes(value);
        return declinesAnOption || name.endsWith("PYTHON_LIB_PATH");
    }
    return true;
}

void RecipeReader::readAssignments(const QString &line)
{
    static const QRegularExpression assignment(
        R"re((?|(?:^|\s|_env=)([A-Z][A-Z0-9_]*)=|^ENV\s+([A-Z][A-Z0-9_]*)\s+)(?|"([^"]*)"|'([^']*)'|((?:\$\([^)]*\)|[^\s;&])*)))re");
    for (const auto &match : assignment.globalMatch(line)) {
        const QString name = match.captured(1);
        const QString value = expanded(match.captured(2));
        const bool isComputed = value.contains(u'$') || value.contains(u'`');
        if (!isComputed)
            m_variables.insert(name, value.left(4096));
        const bool concernsTensorFlow = search(name, "^(TF|HERMETIC)_").hasMatch();
        m_sawTensorFlow |= concernsTensorFlow;
        if ((isComputed || !assign(name, value))
            && (concernsTensorFlow || keysOfVariables().contains(name) || name.endsWith("_PATH")))
            note(Tr::tr("“%1” was not understood.").arg(match.captured().trimmed()));
    }
}

void RecipeReader::readBazelOption(const QString &option)
{
    const QString value = option.section(u'=', 1);
    if (search(option, "^--(host_)?(copt|cxxopt)=").hasMatch())
        readCpuFlags(value);
    else if (option == "--config=cuda_clang")
        set(key::compilerDevice, "clang");
    else if (option == "--config=tensorrt")
        set(key::cudaTensorrt, true);
    else if (option == "--config=nonccl")
        set(key::cudaNccl, false);
    else if (option == "--config=xla" || option == "--config=monolithic")
        m_features.insert(value, true);
    else if (option.startsWith("--jobs="))
        set(key::resourcesJobs, value.toInt());
    else if (!search(option, "^--(config=(opt|cuda|cuda_wheel|v2)$|(action|repo)_env|python_path|verbose_"
                             "failures|compilation_mode=opt)")
                  .hasMatch())
        note(Tr::tr("“%1” was not understood.").arg(option));
}

void RecipeReader::readCommands(const QString &line)
{
    if (const auto ref =
            search(line, R"(\bgit (?:checkout|clone.*?(?:-b|--branch))[ =]+(?:tags/)?([^\s;&-][^\s;&]*))");
        ref.hasMatch())
        setSource(ref.captured(1));
    if (const auto image = search(line, R"(^FROM\s+(\S+))"); image.hasMatch()) {
        set(key::backend, "docker");
        // Most of NVIDIA's old tags are deleted, so only the versions in them are kept.
        if (const auto tag = search(image.captured(1), R"(nvidia/cuda:(\d+\.\d+)[\d.]*(?:-cudnn(\d+))?)");
            tag.hasMatch()) {
            set(key::cudaVersion, tag.captured(1));
            set(key::cudaCudnn, tag.captured(2));
        } else {
            note(Tr::tr("The base image %1 was not taken over.").arg(image.captured(1)));
        }
    }
    if (const auto name = search(line, R"(--project_name[ =](\S+))"); name.hasMatch())
        set(key::wheelName, name.captured(1));
    const auto build = search(line, R"((?:^build(?::opt|:cuda)?|\bbazel\b[^;&]* build)\s([^;&|]*))");
    for (const QString &word : build.captured(1).replace("--config ", "--config=").split(u' ')) {
        if (word.startsWith("--"))
            readBazelOption(word);
    }
}

void RecipeReader::read(const QString &line, qint64 number)
{
    m_line = number;
    readAssignments(line);
    readCommands(expanded(line).remove(u'"').remove(u'\''));
}

Import RecipeReader::result(const QString &path)
{
    if (!m_sawTensorFlow)
        throw InputError(Tr::tr("%1 is not a configuration, and it sets no TF_ variable.").arg(path));
    m_line = 0;
    if (!m_values.contains(key::tensorflowVersion) && !m_values.contains(key::tensorflowRef)) {
        set(key::tensorflowVersion, "latest");
        note(Tr::tr("The file names no TensorFlow release, so the newest one that fits is taken."));
    }
    if (m_values.value(key::backend) == "docker") {
        // They were paths in another image.
        for (const Key &key :
             QList<Key>{key::cudaPath, key::cudaCudnnPath, key::compilerPath, key::pythonPath})
            m_values.remove(key);
    }
    if (!m_cpu.isEmpty())
        set(key::compilerCpu, m_cpu.contains("native") ? QJsonValue("native") : toJson(m_cpu));
    m_values.insert(key::features, m_features);
    m_values.insert(key::name, fileNameOf(path).simplified().left(200));
    return {Config::parse(patchOf(m_values)), m_notes};
}

} // namespace

Import importFile(const QString &path)
{
    const QString text = readText(path);
    if (path.endsWith(".json", Qt::CaseInsensitive) || text.trimmed().startsWith(u'{'))
        return {Config::read(path), {}};

    static const QRegularExpression comment(R"((^|\s)#.*)");
    RecipeReader reader;
    QString command;
    qint64 start = 1;
    static const QRegularExpression lineEnd("\r\n?|\n");
    const QStringList lines = text.split(lineEnd);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString line = QString(lines[i]).remove(comment).simplified();
        if (command.isEmpty())
            start = i + 1;
        const bool continues = line.endsWith(u'\\');
        command += continues ? line.chopped(1) + u' ' : line;
        if (!continues || i + 1 == lines.size())
            reader.read(std::exchange(command, {}), start);
    }
    return reader.result(path);
}

} // namespace tfb
