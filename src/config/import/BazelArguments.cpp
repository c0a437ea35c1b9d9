#include "config/import/Draft.h"

#include "knowledge/Profile.h"

namespace tfb {
namespace {

bool understandConfig(Draft &draft, const QString &name)
{
    const auto isTurnedOff = [&](const Feature &feature) { return name == "no" + feature.name; };
    if (const auto feature = firstThat(upstream().features, isTurnedOff))
        draft.features.insert(feature->name, false);
    else if (QStringList{"xla", "monolithic", "verbs", "gdr", "gcp", "hdfs"}.contains(name))
        draft.features.insert(name, true);
    else if (name == "nonccl")
        draft.set(key::cudaNccl, false);
    else if (name == "tensorrt")
        draft.set(key::cudaTensorrt, true);
    else if (name == "cuda_clang" || name == "cuda_nvcc" || name == "nvcc_clang")
        draft.set(key::compilerDevice, name == "cuda_clang" ? "clang" : "nvcc");
    else if (name == "avx_linux" || name == "avx2_linux")
        draft.cpu << name.section(u'_', 0, 0);
    else if (name == "native_arch_linux")
        draft.cpu << "native";
    else if (name == "opt")
        draft.usesOptimisationFlags = true;
    else if (name == "cuda")
        draft.set(key::cudaEnabled, QJsonValue());
    else
        return name == "cuda_wheel" || name == "v2";
    return true;
}

bool understandDefine(Draft &draft, const QString &definition)
{
    const auto support = search(definition, R"(\A(no|with)_(\w+)_support=(true|false)\z)");
    const bool isOn = (support.captured(1) == "with") == (support.captured(3) == "true");
    const QString name = support.captured(2) == "s3" ? "aws" : support.captured(2);
    if (name == "nccl")
        draft.set(key::cudaNccl, isOn ? QJsonValue() : QJsonValue(false));
    else if (mapped(upstream().features, &Feature::name).contains(name))
        draft.features.insert(name, isOn);
    else if (definition == "framework_shared_object=false")
        draft.features.insert("monolithic", true);
    else if (definition == "with_jemalloc=true")
        draft.features.insert("jemalloc", true);
    else
        return QStringList{"with_default_optimizations=true", "grpc_no_ares=true"}.contains(definition);
    return true;
}

bool understandTarget(Draft &draft, const QString &target)
{
    if (target.contains("tools/pip_package"))
        draft.add(key::outputs, "wheel");
    else if (search(target, R"(tensorflow:(lib)?tensorflow_cc(\.so)?$)").hasMatch())
        draft.add(key::outputs, "cpp");
    else if (search(target, R"((tensorflow|lib_package):(libtensorflow(\.so|\.tar\.gz)?|tensorflow)$)")
                 .hasMatch())
        draft.add(key::outputs, "c");
    else
        return search(target, R"(tensorflow:(install_headers|(lib)?tensorflow_framework(\.so)?)$)")
            .hasMatch();
    return true;
}

bool understandOption(Draft &draft, const QString &name, const QString &value)
{
    if (name == "config")
        return understandConfig(draft, value);
    if (name == "define")
        return understandDefine(draft, value);
    if (search(name, "^(host_)?(copt|cxxopt)$").hasMatch())
        draft.readCompilerFlags(value);
    else if (name.endsWith("_env") && value.contains(u'='))
        readVariable(draft, value.section(u'=', 0, 0), value.section(u'=', 1));
    else if ((name == "jobs" || name == "j") && value.toInt() > 0)
        draft.set(key::resourcesJobs, value.toInt());
    else if (name == "c" || name == "compilation_mode")
        return value == "opt";
    else
        // These change how a build shows or spends itself, and not what it makes.
        return search(
                   name,
                   "^(verbose_|(no)?show_|local_\\w*resources|ram_util|python_path|color|curses|subcommands|"
                   "s$|k$|keep_going|"
                   "\\w+_env$|announce_rc|explain|discard_analysis_cache|j$|jobs$|(force|host_force)_python)")
            .hasMatch();
    return true;
}

} // namespace

void readBazelArguments(Draft &draft, QStringList arguments)
{
    static const QRegularExpression takesValue(
        R"(\A(-[cj]|--(config|define|jobs|compilation_mode|(host_)?(copt|cxxopt|linkopt)|\w+_env|local_\w*resources))\z)");
    while (!arguments.isEmpty()) {
        QString argument = arguments.takeFirst();
        if (argument.contains(takesValue) && !arguments.isEmpty())
            argument += u'=' + arguments.takeFirst();
        const auto option = search(argument, R"((?s)\A--?([^=]*)=?(.*))");
        if (!option.hasMatch())
            draft.concernsTensorFlow |= argument.contains("tensorflow");
        const bool isUnderstood =
            option.hasMatch()
                ? argument == "--" || understandOption(draft, option.captured(1), option.captured(2))
                : understandTarget(draft, argument);
        if (!isUnderstood)
            draft.notUnderstood(argument);
    }
}

} // namespace tfb
