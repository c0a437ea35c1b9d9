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

config_setting(
    name = "cuda",
    values = {"define": "using_cuda=true"},
)

COMPILE = "sh $(location compile.sh) $(location " + ANSWERS + ") $(location kernel.cu) $@ "

genrule(
    name = "gpu_kernel",
    srcs = [ANSWERS, "compile.sh", "kernel.cu"],
    outs = ["libgpu_kernel.so"],
    cmd = select({
        ":clang_alone": COMPILE + "clang",
        ":nvcc_with_clang": COMPILE + "nvcc -allow-unsupported-compiler",
        "//conditions:default": COMPILE + "nvcc",
    }),
    message = "Compiling the rehearsal's kernel",
)

genrule(
    name = "cpu_kernel",
    srcs = [ANSWERS, "compile.sh", "kernel.cpp"],
    outs = ["libcpu_kernel.so"],
    cmd = "sh $(location compile.sh) $(location " + ANSWERS + ") $(location kernel.cpp) $@ none",
    message = "Compiling the rehearsal's kernel",
)

filegroup(
    name = "kernel",
    srcs = select({
        ":cuda": [":gpu_kernel"],
        "//conditions:default": [":cpu_kernel"],
    }),
)

genrule(
    name = "wheel",
    srcs = [ANSWERS, "make_wheel.py", "rehearsal.py", ":kernel"],
    outs = [WHEEL],
    cmd = "python $(location make_wheel.py) $@ $(location " + ANSWERS + ") $(location rehearsal.py) $(location :kernel)",
    output_to_bindir = 1,
)

genrule(
    name = "packaging_script",
    srcs = [WHEEL, "build_pip_package.sh"],
    outs = ["build_pip_package"],
    cmd = "cp $(location build_pip_package.sh) $@",
    executable = 1,
    output_to_bindir = 1,
)
