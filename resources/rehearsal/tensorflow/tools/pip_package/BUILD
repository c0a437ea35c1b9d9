ANSWERS = "//:.tf_configure.bazelrc"

WHEEL = "wheel_house/tfbuilder_rehearsal-1.0-py2.py3-none-linux_x86_64.whl"

config_setting(
    name = "nvcc_with_clang",
    values = {"define": "device_compiler=nvcc"},
)

config_setting(
    name = "clang_alone",
    values = {"define": "device_compiler=clang"},
)

COMPILE = "sh $(location compile.sh) $(location " + ANSWERS + ") $(location kernel.cu) $@ "

genrule(
    name = "kernel",
    srcs = [ANSWERS, "compile.sh", "kernel.cu"],
    outs = ["libkernel.so"],
    cmd = select({
        ":clang_alone": COMPILE + "clang",
        ":nvcc_with_clang": COMPILE + "nvcc -allow-unsupported-compiler",
        "//conditions:default": COMPILE + "nvcc",
    }),
    message = "Compiling the rehearsal's kernel",
)

genrule(
    name = "wheel",
    srcs = [ANSWERS, "make_wheel.py", "rehearsal.py", "libkernel.so"],
    outs = [WHEEL],
    cmd = "python $(location make_wheel.py) $@ $(location " + ANSWERS + ") $(location rehearsal.py) $(location libkernel.so)",
    output_to_bindir = 1,
)

genrule(
    name = "packaging_script",
    srcs = [WHEEL],
    outs = ["build_pip_package"],
    cmd = "printf '#!/bin/sh\\ninstall -v -m 644 bazel-bin/tensorflow/tools/pip_package/" + WHEEL + " \"$$1\"\\n' > $@",
    executable = 1,
    output_to_bindir = 1,
)
