load("@local_config_cuda//cuda:build_defs.bzl", "cuda_library")
load(":generator.bzl", "generated_api")

package(default_visibility = ["//visibility:public"])

cuda_library(
    name = "gpu_kernels",
    srcs = KERNELS,
    hdrs = glob(["compiler/xla/stream_executor/**/*.h", "core/**/*.h", "tsl/**/*.h"]),
    copts = ["-DGOOGLE_CUDA=1"],
    deps = ["//third_party/eigen3", "@headers", "@local_config_cuda//cuda:cuda_headers"],
    alwayslink = True,
)

cc_binary(name = "libkernels.so", linkshared = True, deps = [":gpu_kernels"])

cc_binary(name = "extension.so", srcs = ["extension.c"], linkshared = True, deps = ["@python//:headers"])

sh_binary(name = "generator", srcs = ["generator.sh"], data = [":extension.so", ":libkernels.so"])

# As 2.14 declares its API generator.
generated_api(name = "api", tool = ":generator")

# As 1.8 to 2.5 do.
genrule(name = "api_by_genrule", outs = ["old_api.txt"], cmd = "$(location :generator) $@", tools = [":generator"])
