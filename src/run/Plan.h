#pragma once

#include "docker/Docker.h"
#include "knowledge/Evidence.h"
#include "run/Step.h"

namespace tfb {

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

/// Where Open a Shell leads, on the builder.
struct ShellPlace
{
    QString cwd;
    Variables env;
    QString fromStep;

    static void describe(auto &self, auto &&field)
    {
        field("cwd", self.cwd);
        field("env", self.env);
        field("fromStep", self.fromStep);
    }
};

/// How a key was settled, in words for the editor.
struct Choice
{
    QString value;
    QString reason;
    QStringList options; ///< what else this release offers
    QStringList items;   ///< for a key that holds several, the value as the configuration would spell it

    static void describe(auto &self, auto &&field)
    {
        field("value", self.value);
        field("reason", self.reason);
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
    std::optional<ShellPlace> shell;
    QList<WatchedFolder> watched;
    QStringList mends; ///< the repairs that it makes, in words
    QMap<QString, Choice> choices;
    std::optional<Evidence> evidence; ///< that these tools make this release
    bool provisional = true;          ///< some of it is still predicted

    static void describe(auto &self, auto &&field)
    {
        field("steps", self.steps);
        field("files", self.files);
        field("filesFolder", self.filesFolder);
        field("container", self.container);
        field("sourceFolder", self.sourceFolder);
        field("artifactFolder", self.artifactFolder);
        field("shell", self.shell);
        field("watched", self.watched);
        field("mends", self.mends);
        field("choices", self.choices);
        field("evidence", self.evidence);
        field("provisional", self.provisional);
    }

    /// Where containers see `files`.
    static QString containerFilesFolder() { return "/tfbuilder-files"; }

    /// Where the builder does.
    QString builderFilesFolder() const { return container ? containerFilesFolder() : filesFolder; }
    /// In the user's language; empty where evidence has no meaning.
    QString evidenceText() const;
    /// Gives these variables other values, in each step that has them.
    void replaceVariables(const Variables &values);
    /// The step's command, wrapped so that it honours its stamp.
    QStringList invocationOf(const Step &step) const;
};

/// The variables that say whom to trust. They reach every step that runs on this machine.
const QStringList &certificateVariables();

} // namespace tfb
