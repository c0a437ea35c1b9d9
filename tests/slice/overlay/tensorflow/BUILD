load("@local_config_cuda//cuda:build_defs.bzl", "cuda_library")

package(default_visibility = ["//visibility:public"])

cuda_library(
    name = "gpu_kernels",
    srcs = [
        "core/kernels/avgpooling_op_gpu.cu.cc",
        "core/kernels/cwise_op_gpu_erfc.cu.cc",
        "core/kernels/cwise_op_gpu_sqrt.cu.cc",
    ],
    hdrs = glob(["compiler/xla/stream_executor/**/*.h", "core/**/*.h", "tsl/**/*.h"]),
    copts = ["-DGOOGLE_CUDA=1"],
    deps = [
        "//third_party/eigen3",
        "@headers",
        "@local_config_cuda//cuda:cuda_headers",
    ],
    alwayslink = True,
)

cc_binary(name = "libkernels.so", linkshared = True, deps = [":gpu_kernels"])

# Small stand-ins for the C and C++ libraries, which a program can be linked against.
[cc_binary(name = name, srcs = ["slice.c"], linkshared = True) for name in [
    "libtensorflow.so",
    "libtensorflow_cc.so",
    "libtensorflow_framework.so",
]]

genrule(
    name = "install_headers",
    outs = ["include/tensorflow/slice.h"],
    cmd = "echo 'int slice_answer(void);' > $@",
)
