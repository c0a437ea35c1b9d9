#include "support/Mocks.h"

#include <QDirIterator>

namespace tfb::test {

Machine desktop(const QString &mergePatch)
{
    const QJsonObject base = objectOf(R"({
        'gpus': [{'name': 'NVIDIA GeForce RTX 3090', 'memoryMiB': 24576, 'capability': '8.6'}],
        'driver': {'version': '580.65.06'}, 'toolkits': [], 'cudnn': [], 'tensorrt': [], 'nccl': [], 'bazel': [],
        'compilers': [{'path': '/usr/bin/gcc', 'version': '12.2.0', 'kind': 'gcc'}],
        'pythons': [{'path': '/usr/bin/python3', 'version': '3.11.2'}],
        'programs': {'git': '/usr/bin/git', 'rsync': '/usr/bin/rsync', 'patch': '/usr/bin/patch', 'perl': '/usr/bin/perl', 'conda': '/opt/conda/bin/conda'},
        'docker': {'usable': true, 'version': '24.0.7', 'cores': 16, 'memoryMiB': 32000},
        'cpu': {'cores': 16, 'flags': ['pni', 'ssse3', 'sse4_1', 'sse4_2', 'avx', 'avx2', 'fma']},
        'memoryMiB': 32000, 'freeDiskMiB': 500000, 'glibc': '2.36'})");
    return fromJson<Machine>(mergePatched(base, objectOf(mergePatch)));
}

Situation situationOf(const Config &config, const Machine &machine)
{
    return examine({Folders::under("/state"), "/usr/bin/tfbuilder-cli"}, config, machine, true);
}

Plan planOf(const Situation &situation)
{
    return makePlan(situation, resolve(situation));
}

Step stepOf(const Plan &plan, const QString &id)
{
    return firstThat(plan.steps, [&](const Step &step) { return step.id == id; }).value_or(Step());
}

MockToolkit MockToolkit::nvidia(const QString &root, const Version &version)
{
    return {version, root + "/bin", root + "/include", root + "/lib64", root + "/nvvm/libdevice"};
}

void MockToolkit::writeTo(const Sandbox &sandbox) const
{
    sandbox.write(programs + "/nvcc",
                  "#!/bin/sh\necho 'Cuda compilation tools, release " + version.toString() + "'\n");
    sandbox.write(headers + "/cuda.h", QString("#define CUDA_VERSION %1 /* note */\n")
                                           .arg(version.majorVersion() * 1000 + version.minorVersion() * 10));
    sandbox.write(headers + "/nvml.h");
    sandbox.write(libdevice + "/libdevice.10.bc");
    sandbox.write(libraries + "/stubs/libcuda.so");
    sandbox.write(libraries + "/libcudart.so." + version.toString());
    sandbox.write(cublasHeaders + "/cublas_api.h");
    sandbox.write(cublasHeaders + "/cublas_v2.h");
    // From 10.1 the libraries carry only the major version.
    const QString suffix = ".so." + truncated(version, within(version, "10.1..") ? 1 : 2).toString();
    sandbox.write(cublasLibraries + "/libcublas" + suffix);
    for (const QString &name : QStringList{"cufft", "curand", "cusolver", "cusparse", "cupti"}) {
        sandbox.write(headers + u'/' + name + (name == "cusolver" ? "Dn.h" : ".h"));
        sandbox.write(libraries + "/lib" + name + suffix);
    }
}

QString cudnnHeader(const Version &version)
{
    return QString("#define CUDNN_MAJOR %1\n#define CUDNN_MINOR %2\n#define CUDNN_PATCHLEVEL %3\n")
        .arg(version.majorVersion())
        .arg(version.minorVersion())
        .arg(version.microVersion());
}

void writeCheckout(const Sandbox &sandbox, const QString &folder, const Version &version)
{
    sandbox.write(folder + "/configure", "#!/bin/sh\n");
    sandbox.write(
        folder + "/tensorflow/core/public/version.h",
        QString("#define TF_MAJOR_VERSION %1\n#define TF_MINOR_VERSION %2\n#define TF_PATCH_VERSION %3\n")
            .arg(version.majorVersion())
            .arg(version.minorVersion())
            .arg(version.microVersion()));
    if (within(version, "..2.16"))
        sandbox.write(folder + "/tensorflow/tools/pip_package/build_pip_package.sh");
}

void writeStandInCheckout(const Sandbox &sandbox, const QString &folder)
{

    for (QDirIterator files(":/rehearsal", QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        sandbox.write(folder + path.section("rehearsal", 1), readText(path).replace("=unmended", "=mended"));
    }
    sandbox.shell("cd " + folder + "; git init -q -b main; git add .; git commit -qm 1");
}

QString makeWheel(const Sandbox &sandbox, const MockWheel &wheel)
{
    constexpr auto recordAndZip = R"(
import base64, hashlib, pathlib, sys, zipfile
record = pathlib.Path(sys.argv[2], "RECORD")
paths = sorted(path for path in pathlib.Path().glob("*/**/*") if path.is_file() and path != record)
digest = lambda path: base64.urlsafe_b64encode(hashlib.sha256(path.read_bytes()).digest()).decode().rstrip("=")
record.write_text("".join(f"{path},sha256={digest(path)},{path.stat().st_size}\n" for path in paths) + f"{record},,\n")
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as wheel:
    for path in [*paths, record]:
        wheel.write(path))";
    const QString stem = QString(wheel.name).replace(u'.', u'_') + u'-' + wheel.version;
    const QString folder =
        "wheel-" + shortHash(QStringList{stem, wheel.code, wheel.tag, wheel.prepare} + wheel.requirements);
    const QString info = stem + ".dist-info";
    const QString file = stem + u'-' + wheel.tag + ".whl";
    if (QFile::exists(sandbox.path(folder)))
        return sandbox.path(folder + u'/' + file);

    QString metadata = "Metadata-Version: 2.1\nName: " + wheel.name + "\nVersion: " + wheel.version + u'\n';
    for (const QString &requirement : wheel.requirements)
        metadata += "Requires-Dist: " + requirement + u'\n';
    sandbox.write(folder + u'/' + wheel.package + "/__init__.py", wheel.code);
    sandbox.write(folder + u'/' + info + "/METADATA", metadata);
    sandbox.write(folder + u'/' + info + "/WHEEL",
                  "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: " + wheel.tag + u'\n');
    sandbox.shell("cd " + folder + "; " + wheel.prepare + "; touch " + info + "/RECORD; /usr/bin/python3 -Sc "
                  + shellQuoted(recordAndZip) + u' ' + shellLine({file, info}));
    return sandbox.path(folder + u'/' + file);
}

QString agreeableModule(const QString &version)
{
    return "__version__ = '" + version + R"('
class Yes:
    def __getattr__(self, *_, **__): return self
    __call__ = __getitem__ = __enter__ = __add__ = __radd__ = __sub__ = __mul__ = __truediv__ = __getattr__
    def __exit__(self, *_): pass
    def __eq__(self, _): return True
    __lt__ = __eq__
    __hash__ = object.__hash__
    def __iter__(self): yield self
def __getattr__(name):
    if name.startswith('__'): raise AttributeError(name)
    return Yes()
import sys
sys.modules['tensorflow.python.client.device_lib'] = sys.modules['h5py'] = Yes()
)";
}

} // namespace tfb::test
