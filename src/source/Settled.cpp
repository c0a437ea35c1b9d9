#include "source/Settled.h"

namespace tfb {

QJsonObject settledChoices(const Config &config, const Resolved &resolved)
{
    Settings values{{key::pythonVersion, toJson(resolved.pythonVersion)},
                    {key::bazelVersion, toJson(resolved.bazel.version)},
                    {key::compilerKind, nameOf(resolved.compilerKind)},
                    {key::compilerVersion, toJson(truncated(resolved.compiler.version, 1))},
                    {key::compilerCpu, toJson(resolved.cpu)}};
    if (const std::optional<CudaStack> &cuda = resolved.cuda) {
        values.insert({{key::cudaVersion, toJson(cuda->toolkit.version)},
                       {key::cudaCudnn, toJson(cuda->cudnn.version)},
                       {key::cudaCapabilities, toJson(mapped(cuda->capabilities, &Capability::toString))},
                       {key::compilerDevice, cuda->clangCompilesDeviceCode ? "clang" : "nvcc"}});
    }
    values.removeIf([&](const auto &value) { return value.value().isNull() || config.has(value.key()); });
    // Both "latest" and "2.16" move on.
    if (resolved.profile == &upstream() && !config.has(key::tensorflowRef))
        values.insert(key::tensorflowVersion, config.has(key::tensorflowPath) || resolved.source.ref.isEmpty()
                                                  ? resolved.version.toString()
                                                  : resolved.source.ref);
    return patchOf(values);
}

} // namespace tfb
