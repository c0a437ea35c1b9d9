#include "source/Settled.h"

namespace tfb {

QJsonObject settledChoices(const Config &config, const Resolved &resolved)
{
    QMap<QString, QJsonValue> values{{"python.version", toJson(resolved.pythonVersion)},
                                     {"bazel.version", toJson(resolved.bazel.version)},
                                     {"compiler.kind", nameOf(resolved.compilerKind)},
                                     {"compiler.cpu", toJson(resolved.cpu)}};
    if (const std::optional<CudaStack> &cuda = resolved.cuda) {
        values.insert({{"cuda.version", toJson(cuda->toolkit.version)},
                       {"cuda.cudnn", toJson(cuda->cudnn.version)},
                       {"cuda.capabilities", toJson(mapped(cuda->capabilities, &Capability::toString))},
                       {"compiler.device", cuda->clangCompilesDeviceCode ? "clang" : "nvcc"}});
    }
    values.removeIf([&](const auto &value) { return value.value().isNull() || config.has(value.key()); });
    // Both "latest" and "2.16" move on.
    if (resolved.source.kind != Source::BuiltIn && !config.has("tensorflow.ref"))
        values.insert("tensorflow.version", config.has("tensorflow.path") || resolved.source.ref.isEmpty()
                                                ? resolved.version.toString()
                                                : resolved.source.ref);
    return patchOf(values);
}

} // namespace tfb
