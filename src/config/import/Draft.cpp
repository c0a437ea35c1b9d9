#include "config/import/Draft.h"

#include "base/Files.h"
#include "base/Tr.h"
#include "config/Values.h"

#include <QDir>

namespace tfb {
namespace {

/// The instruction sets that we know of a processor. Nothing for an unknown one.
std::optional<QStringList> instructionsOf(const QString &processor)
{
    static const QList<std::pair<QString, QStringList>> generations{
        {"x86-64|k8", {}},
        {"nocona|core2", {"sse3"}},
        {"nehalem|westmere|corei7|silvermont|goldmont.*|x86-64-v2", {"sse4.1", "sse4.2"}},
        {"sandybridge|ivybridge|corei7-avx|core-avx-i|bdver[1-3]|btver2", {"avx"}},
        {"haswell|broadwell|skylake|alderlake|raptorlake|core-avx2|znver[1-3]|x86-64-v3", {"avx2", "fma"}},
        {"skylake-avx512|cascadelake|icelake.*|tigerlake|sapphirerapids|znver[45]|x86-64-v4", {"avx512f"}}};
    QStringList sets;
    for (const auto &[names, added] : generations) {
        sets += added;
        if (search(processor, QRegularExpression::anchoredPattern(names)).hasMatch())
            return sets.isEmpty() ? QStringList{"portable"}
                                  : sets.mid(sets.size() > 1 ? 1 : 0); // SSE4 implies SSE3
    }
    return processor == "native" ? std::optional(QStringList{processor}) : std::nullopt;
}

} // namespace

Draft::Draft(QString path)
    : m_path(std::move(path))
{
}

void Draft::note(const QString &message)
{
    m_notes << Finding{.kind = "import-not-understood",
                       .severity = Severity::Note,
                       .message = message,
                       .line = line > 0 ? std::optional(line) : std::nullopt};
}

void Draft::notUnderstood(const QString &text)
{
    note(Tr::tr("“%1” was not understood.").arg(text.left(200)));
}

void Draft::set(Key key, const QJsonValue &value)
{
    try {
        m_values.insert(key, canonicalValue(infoOf(key), value, "/"));
    } catch (const InputError &problem) {
        note(problem.message().text());
    }
}

void Draft::add(Key key, const QString &item)
{
    QStringList items = m_values.value(key).toVariant().toStringList() << item;
    items.removeDuplicates();
    set(key, toJson(items));
}

void Draft::setSource(const QString &ref)
{
    // Only a whole commit id can be fetched.
    if (isComputed(ref) || search(ref, R"(\A[0-9a-f]{7,39}\z)").hasMatch()) {
        notUnderstood(ref);
        return;
    }
    m_values.remove(key::tensorflowVersion);
    m_values.remove(key::tensorflowRef);
    const bool isRelease = search(ref, R"(\Av?\d+\.\d+(\.\d+(-(rc|alpha|beta)\d+)?)?\z)").hasMatch();
    set(isRelease ? Key(key::tensorflowVersion) : Key(key::tensorflowRef), ref);
}

bool Draft::hasSource() const
{
    return !m_values.value(key::tensorflowVersion).toString().isEmpty()
           || !m_values.value(key::tensorflowRef).toString().isEmpty();
}

void Draft::addPatch(const QString &file)
{
    const QString folder = folderOf(absolutePath(m_path));
    const QStringList places{QDir(folder).absoluteFilePath(file), folder + u'/' + fileNameOf(file),
                             folder + "/patches/" + fileNameOf(file)};
    const auto found = firstThat(places, [](const QString &place) { return QFileInfo(place).isFile(); });
    // It is named all the same, so that no build starts without it.
    if (!found)
        note(Tr::tr("The patch %1 is not beside the recipe. Put it there.").arg(file));
    add(key::tensorflowPatches, found.value_or(places.at(1)));
}

void Draft::readCompilerFlags(const QString &flags)
{
    for (const QString &flag : flags.simplified().split(u' ', Qt::SkipEmptyParts)) {
        const auto sets = flag.startsWith("-march=") ? instructionsOf(flag.section(u'=', 1)) : std::nullopt;
        if (sets)
            cpu += *sets;
        else if (flag.startsWith("-m") && infoOf(key::compilerCpu).options.contains(flag.mid(2)))
            cpu << flag.mid(2);
        else if (flag.startsWith("-D_GLIBCXX_USE_CXX11_ABI="))
            set(key::compilerCxx11Abi, flag.endsWith(u'1'));
        else if (flag != "-w" && !flag.startsWith("-Wno-"))
            notUnderstood(flag);
    }
}

Import Draft::finish()
{
    if (!concernsTensorFlow)
        throw InputError(
            Tr::tr("%1 is neither a configuration nor a recipe that builds TensorFlow.").arg(m_path));
    for (const auto &[place, flags] : optimisationFlags.asKeyValueRange()) {
        line = place;
        if (usesOptimisationFlags || !builds)
            readCompilerFlags(flags);
        else if (flags.contains("-m"))
            note(Tr::tr("“%1” has no effect without --config=opt, and was left out.").arg(flags.trimmed()));
    }
    line = 0;
    if (!hasSource()) {
        set(key::tensorflowVersion, "latest");
        note(Tr::tr("The file names no TensorFlow release, so the newest one that fits is taken."));
    }
    const QList<Key> keys = m_values.keys();
    if (builds && std::ranges::none_of(keys, [](const Key &key) { return key.section() == "cuda"; }))
        note(Tr::tr("The recipe does not mention CUDA. GPU support stays on."));
    if (m_values.value(key::backend) == "docker") {
        // They were paths in another image.
        if (const QString python =
                search(m_values.value(key::pythonPath).toString(), R"(python(\d\.\d+)$)").captured(1);
            !python.isEmpty())
            set(key::pythonVersion, python);
        for (const Key &key :
             QList<Key>{key::cudaPath, key::cudaCudnnPath, key::compilerPath, key::pythonPath})
            m_values.remove(key);
    }
    if (m_values.value(key::outputs) == toJson(QStringList{"wheel"}))
        m_values.remove(key::outputs);
    if (cpu.size() > cpu.count("portable"))
        cpu.removeAll("portable");
    cpu.removeDuplicates();
    if (!cpu.isEmpty())
        set(key::compilerCpu, cpu.contains("native") ? QJsonValue("native") : toJson(cpu));
    m_values.insert(key::features, features);
    m_values.insert(key::name, fileNameOf(m_path).simplified().left(200));
    return {Config::parse(patchOf(m_values)), m_notes};
}

} // namespace tfb
