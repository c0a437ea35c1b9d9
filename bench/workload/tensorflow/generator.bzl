def _generate(ctx):
    out = ctx.actions.declare_file("api.txt")
    ctx.actions.run(executable = ctx.executable.tool, arguments = [out.path], outputs = [out], use_default_shell_env = True)
    return [DefaultInfo(files = depset([out]))]

generated_api = rule(_generate, attrs = {"tool": attr.label(executable = True, cfg = "target")})

# Like the release's own Python, this one follows TF_PYTHON_VERSION.
def _python(ctx):
    version = ctx.os.environ["TF_PYTHON_VERSION"]
    ctx.symlink(ctx.attr.folder + "/" + version + "/include/python" + version, "include")
    ctx.file("BUILD", 'cc_library(name = "headers", hdrs = glob(["include/**"]), includes = ["include"], visibility = ["//visibility:public"])')

python_headers = repository_rule(_python, attrs = {"folder": attr.string()}, environ = ["TF_PYTHON_VERSION"])
