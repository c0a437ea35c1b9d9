#pragma once

#include "plan/Resolved.h"
#include "secrets/Credentials.h"

namespace tfb {

/// After each stage a run knows more, and plans again.
enum class Stage : quint8 { Source, Image, Tools, Fingerprint, Build };

inline QStringList namesOf(Stage)
{
    return {"source", "image", "tools", "fingerprint", "build"};
}

enum class Place : quint8 { Host, Builder };

inline QStringList namesOf(Place)
{
    return {"host", "builder"};
}

/// A step is skipped while the file holds the key.
struct Stamp
{
    QString file;
    QString key;

    static void describe(auto &self, auto &&field)
    {
        field("file", self.file);
        field("key", self.key);
    }
};

struct Step
{
    QString id;
    QString title;
    Stage stage = Stage::Build;
    Place place = Place::Builder;
    QStringList argv;
    Variables env;
    QString cwd = "/";
    /// Otherwise the step gets only `env` and the network settings, so that nothing leaks into the wheel.
    bool usersEnvironment = false;
    bool compiles = false; ///< runs `bazel build`, so it takes --jobs
    QList<Login> logins;   ///< whose secrets it gets, beside those of proxies
    std::optional<Stamp> stamp;
    QMap<QString, QString> copyIn;  ///< container path to host path, before the step
    QMap<QString, QString> copyOut; ///< the same, after it
    QString result;                 ///< a file on the host that gets what the step prints
    int timeLimitSeconds = 0;

    static void describe(auto &self, auto &&field)
    {
        field("id", self.id);
        field("title", self.title);
        field("stage", self.stage);
        field("place", self.place);
        field("argv", self.argv);
        field("env", self.env);
        field("cwd", self.cwd);
        field("usersEnvironment", self.usersEnvironment);
        field("compiles", self.compiles);
        field("logins", self.logins);
        field("stamp", self.stamp);
        field("copyIn", self.copyIn);
        field("copyOut", self.copyOut);
        field("result", self.result);
        field("timeLimitSeconds", self.timeLimitSeconds);
    }
};

/// How the builder's steps run in Docker.
struct Container
{
    QString image;
    QString host;
    QStringList options; ///< of `docker create`

    static void describe(auto &self, auto &&field)
    {
        field("image", self.image);
        field("host", self.host);
        field("options", self.options);
    }

    /// The arguments of `docker create` or `run`, up to and with the image. `passed` names the variables
    /// whose values come from the client's environment, and so stay out of the command line.
    QStringList arguments(const Docker &docker, const QString &cwd, const Variables &env,
                          const QStringList &passed) const;
};

/// One of our copies of the source, which the user may edit and a later build would overwrite.
struct WatchedFolder
{
    QString path;
    Place place = Place::Builder;
    QStringList ignored; ///< what the build itself writes there
    QString fromStep;

    static void describe(auto &self, auto &&field)
    {
        field("path", self.path);
        field("place", self.place);
        field("ignored", self.ignored);
        field("fromStep", self.fromStep);
    }
};

/// Everything that a build does, as data. The window shows it and the runner runs it.
struct Plan
{
    QList<Step> steps;
    QMap<QString, QString> files; ///< name to text, written into `filesFolder` before any step
    QString filesFolder;
    std::optional<Container> container;
    QString sourceFolder;   ///< the host's copy of the source
    QString artifactFolder; ///< on the host, when the last step has run
    QString bazel;          ///< the workspace's launcher
    QList<WatchedFolder> watched;
    QStringList mends;
    QMap<QString, Choice> choices;
    bool provisional = true; ///< some of it is still predicted

    static void describe(auto &self, auto &&field)
    {
        field("steps", self.steps);
        field("files", self.files);
        field("filesFolder", self.filesFolder);
        field("container", self.container);
        field("sourceFolder", self.sourceFolder);
        field("artifactFolder", self.artifactFolder);
        field("bazel", self.bazel);
        field("watched", self.watched);
        field("mends", self.mends);
        field("choices", self.choices);
        field("provisional", self.provisional);
    }

    /// Where containers see `files`.
    static QString containerFilesFolder() { return "/tfbuilder-files"; }

    /// Where the builder does.
    QString builderFilesFolder() const { return container ? containerFilesFolder() : filesFolder; }
    /// Gives these variables other values, in each step that has them.
    void replaceVariables(const Variables &values);
    /// The step's command, wrapped so that it honours its stamp.
    QStringList invocationOf(const Step &step) const;
};

Plan makePlan(const Situation &situation, const Resolved &resolved);

/// The variables that say whom to trust. They reach every step that runs on this machine.
const QStringList &certificateVariables();

} // namespace tfb
