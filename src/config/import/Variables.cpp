// The variables that configure reads, and those that recipes commonly keep their versions in.

#include "config/import/Draft.h"

#include "knowledge/Profile.h"

namespace tfb {
namespace {

bool meansYes(const QString &value)
{
    return QStringList{"1", "y", "yes", "true", "t"}.contains(value.toLower());
}

const QMap<QString, Key> &keysOfVariables()
{
    static const QMap<QString, Key> keys{
        {"BAZEL_VERSION", key::bazelVersion},
        {"CLANG_CUDA_COMPILER_PATH", key::compilerPath},
        {"CLANG_COMPILER_PATH", key::compilerPath},
        {"CUDA_TOOLKIT_PATH", key::cudaPath},
        {"CUDA_VERSION", key::cudaVersion},
        {"CUDNN_VERSION", key::cudaCudnn},
        {"GCC_HOST_COMPILER_PATH", key::compilerPath},
        {"HERMETIC_CUDA_COMPUTE_CAPABILITIES", key::cudaCapabilities},
        {"HERMETIC_CUDA_VERSION", key::cudaVersion},
        {"HERMETIC_CUDNN_VERSION", key::cudaCudnn},
        {"HERMETIC_PYTHON_VERSION", key::pythonVersion},
        {"LOCAL_CUDA_PATH", key::cudaPath},
        {"LOCAL_CUDNN_PATH", key::cudaCudnnPath},
        {"PYTHON_BIN_PATH", key::pythonPath},
        {"PYTHON_VER", key::pythonVersion},
        {"PYTHON_VERSION", key::pythonVersion},
        {"TF_CUDA_COMPUTE_CAPABILITIES", key::cudaCapabilities},
        {"TF_CUDA_VERSION", key::cudaVersion},
        {"TF_CUDNN_VERSION", key::cudaCudnn},
        {"TF_PYTHON_VERSION", key::pythonVersion},
        {"USE_BAZEL_VERSION", key::bazelVersion},
        {"WHEEL_NAME", key::wheelName},
    };
    return keys;
}

bool understand(Draft &draft, const QString &name, const QString &value)
{
    if (keysOfVariables().contains(name)) {
        const Key key = keysOfVariables().value(name);
        if ((key.form == Form::File || key.form == Form::Folder) && !value.startsWith(u'/'))
            return value.isEmpty();
        // Only TF_CUDA_VERSION means anything to configure, so this one may not contradict the base image.
        if (const QString known = draft.value(key).toString();
            name == "CUDA_VERSION" && !value.startsWith(known))
            return false;
        draft.set(key, value);
    } else if (name == "CUDNN_INSTALL_PATH") {
        static const QRegularExpression libraryFolder("/lib(64)?(/[a-z0-9_]+-linux-gnu)?/?$");
        draft.set(key::cudaCudnnPath, QString(value).remove(libraryFolder));
    } else if (search(name, "^(TF|TENSORFLOW)_(VER|VERSION|BRANCH|TAG|COMMIT)$").hasMatch()) {
        draft.setSource(value);
    } else if (const auto feature =
                   firstThat(upstream().features, [&](const Feature &row) { return row.variable == name; })) {
        draft.features.insert(feature->name, meansYes(value));
    } else if (name == "TF_CUDA_CLANG") {
        draft.set(key::compilerDevice, meansYes(value) ? "clang" : "nvcc");
    } else if (name == "TF_NEED_CLANG") {
        draft.set(key::compilerKind, meansYes(value) ? "clang" : "gcc");
    } else if (name == "TF_NEED_CUDA") {
        draft.set(key::cudaEnabled, meansYes(value) ? QJsonValue() : QJsonValue(false));
    } else if (name == "TF_NEED_TENSORRT") {
        draft.set(key::cudaTensorrt, meansYes(value));
    } else if (name == "TF_TENSORRT_VERSION") {
        if (draft.value(key::cudaTensorrt) == true)
            draft.set(key::cudaTensorrt, value);
    } else if (name == "TF_NCCL_VERSION") {
        draft.set(key::cudaNccl, value.startsWith(u'2') ? QJsonValue(value) : QJsonValue());
    } else if (name == "CC_OPT_FLAGS") {
        draft.optimisationFlags = {{draft.line, value}};
    } else {
        // These only say what TF Builder does anyway.
        return search(name, "^TF_(NEED|SET|DOWNLOAD|CONFIGURE)_").hasMatch() && !meansYes(value);
    }
    return true;
}

} // namespace

void readVariable(Draft &draft, const QString &name, const QString &value)
{
    const bool isTensorFlows = search(name, "^(TF|HERMETIC)_").hasMatch();
    draft.concernsTensorFlow |= isTensorFlows;
    const bool steersTheBuild =
        isTensorFlows || keysOfVariables().contains(name)
        || search(name, "^(CC|CXX|(C|CXX|LD)FLAGS|CC_OPT_FLAGS|BAZEL_(COMPILER|LINKLIBS|\\w+"
                        "OPTS)|\\w+_INSTALL_PATH|TENSORFLOW_\\w+)$")
               .hasMatch();
    if ((isComputed(value) || !understand(draft, name, value)) && steersTheBuild)
        draft.notUnderstood(name + u'=' + value);
}

} // namespace tfb
