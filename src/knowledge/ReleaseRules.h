#pragma once

// What ranges of releases need and offer.

#include "knowledge/Table.h"

namespace tfb {

struct Needs
{
    QString releases;
    QMap<QString, QString> answers; ///< to configure's questions that no choice affects
    QStringList programs;
    QStringList standIns; ///< programs that we supply as scripts of that name
    QStringList pip;
    QStringList pipAlone; ///< installed without their dependencies, which include TensorFlow
    QStringList configureWrites;
    QStringList installPins;  ///< limits that the release's own metadata lacks
    QStringList fragileFiles; ///< where builds are known to break; a tree need not have them all
    QStringList fragileCudaFiles;

    static void describe(auto &self, auto &&field)
    {
        field("releases", self.releases);
        field("answers", self.answers);
        field("programs", self.programs);
        field("standIns", self.standIns);
        field("pip", self.pip);
        field("pipAlone", self.pipAlone);
        field("configureWrites", self.configureWrites);
        field("installPins", self.installPins);
        field("fragileFiles", self.fragileFiles);
        field("fragileCudaFiles", self.fragileCudaFiles);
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

} // namespace tfb
