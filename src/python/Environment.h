#pragma once

#include "base/Json.h"

namespace tfb {

enum class EnvironmentKind : quint8 { Venv, Virtualenv, Uv, Poetry, Pyenv, Conda };

inline QStringList namesOf(EnvironmentKind)
{
    return {"venv", "virtualenv", "uv", "poetry", "pyenv", "conda"};
}

/// A Python environment, as its files describe it. Nothing in it is run to find this out.
struct Environment
{
    QString path;
    EnvironmentKind kind = EnvironmentKind::Venv;
    Version python;
    std::optional<QString> tensorflow; ///< its version
    QStringList tensorflowOwners;      ///< the distributions that installed the package, whatever their names
    bool hasRehearsal = false;
    std::optional<QString> ourWheel; ///< the hash of the TensorFlow that we installed
    bool isOverwritten = false;      ///< something else has since replaced or damaged that
    bool canUndo = false;

    static void describe(auto &self, auto &&field)
    {
        field("path", self.path);
        field("kind", self.kind);
        field("python", self.python);
        field("tensorflow", self.tensorflow);
        field("tensorflowOwners", self.tensorflowOwners);
        field("hasRehearsal", self.hasRehearsal);
        field("ourWheel", self.ourWheel);
        field("isOverwritten", self.isOverwritten);
        field("canUndo", self.canUndo);
    }

    QString interpreter() const { return path + "/bin/python"; }
    QString packages() const
    {
        return path + "/lib/python" + majorMinor(python).toString() + "/site-packages";
    }
    /// That one, and where Python keeps compiled packages apart in lib64, that one too.
    QStringList packageFolders() const;
    /// Whether we installed its TensorFlow with CUDA.
    bool hasCuda() const;
    QString ourFolder() const { return path + "/.tfbuilder"; }
    QString ourWheelFile() const { return ourFolder() + "/wheel"; }
    QString undoFolder() const { return ourFolder() + "/last"; }
};

constexpr auto cudaFolderName = "tfbuilder_cuda";

/// Nothing if the folder is not an environment. The system's own Python never is one.
std::optional<Environment> readEnvironment(const QString &folder);

/// Throws InputError instead.
Environment requireEnvironment(const QString &folder);

} // namespace tfb
