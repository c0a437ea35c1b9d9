#pragma once

// What ranges of releases need, offer and must have mended.

#include "knowledge/Table.h"

namespace tfb {

struct Needs
{
    QString releases;
    QMap<QString, QString> answers; ///< to configure's questions that no choice affects
    QStringList programs;
    QStringList pip;
    QStringList pipAlone; ///< installed without their dependencies, which include TensorFlow
    QStringList configureWrites;
    QStringList installPins; ///< limits that the release's own metadata lacks

    static void describe(auto &self, auto &&field)
    {
        field("releases", self.releases);
        field("answers", self.answers);
        field("programs", self.programs);
        field("pip", self.pip);
        field("pipAlone", self.pipAlone);
        field("configureWrites", self.configureWrites);
        field("installPins", self.installPins);
    }
};

struct Feature
{
    QString name;
    QString label;
    QString releases;
    bool standard = false; ///< on unless the user says otherwise
    QString variable;
    bool onlySetWhenOff = false;
    QString flagWhenOn;
    QString flagWhenOff;

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("label", self.label);
        field("releases", self.releases);
        field("standard", self.standard);
        field("variable", self.variable);
        field("onlySetWhenOff", self.onlySetWhenOff);
        field("flagWhenOn", self.flagWhenOn);
        field("flagWhenOff", self.flagWhenOff);
    }
};

/// Extended sed commands for files named by shell patterns. It must be safe to apply twice.
struct Edit
{
    QStringList files;
    QStringList sed;
    bool wholeFile = false; ///< matches across lines

    static void describe(auto &self, auto &&field)
    {
        field("files", self.files);
        field("sed", self.sed);
        field("wholeFile", self.wholeFile);
    }
};

/// A repair that a release needs today. It applies when every range holds.
struct Mend
{
    QString id;
    QString text;
    QString releases;
    QString cuda;
    QString glibc;
    QString gcc;
    QString clang;
    QList<Edit> edits;        ///< of the source
    QList<Edit> fetchedEdits; ///< of what Bazel downloads
    QStringList flags;

    static void describe(auto &self, auto &&field)
    {
        field("id", self.id);
        field("text", self.text);
        field("releases", self.releases);
        field("cuda", self.cuda);
        field("glibc", self.glibc);
        field("gcc", self.gcc);
        field("clang", self.clang);
        field("edits", self.edits);
        field("fetchedEdits", self.fetchedEdits);
        field("flags", self.flags);
    }
};

} // namespace tfb
