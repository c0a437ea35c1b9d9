cc_library(
    name = "headers",
    hdrs = glob(["**"], exclude = ["BUILD", "WORKSPACE"]),
    includes = ["."],
    visibility = ["//visibility:public"],
)
