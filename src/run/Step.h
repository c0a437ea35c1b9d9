#pragma once

#include "base/Process.h"
#include "run/Forecast.h"
#include "run/Retries.h"
#include "secrets/Login.h"

namespace tfb {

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

/// Zero is no limit.
struct Limits
{
    int seconds = 0;
    qint64 memoryMiB = 0;
    int cores = 0;  ///< what its use of the CPU is shown as a share of
    QString spared; ///< in the command line of a process that is never killed to free memory

    static void describe(auto &self, auto &&field)
    {
        field("seconds", self.seconds);
        field("memoryMiB", self.memoryMiB);
        field("cores", self.cores);
        field("spared", self.spared);
    }
};

/// How many things a step does at once.
struct Jobs
{
    int count = 0;
    QString option; ///< asks for fewer, with their number after it, when put at the end of the command

    static void describe(auto &self, auto &&field)
    {
        field("count", self.count);
        field("option", self.option);
    }
};

/// One command, with all that the runner must know about it.
struct Step
{
    QString id;
    Sentence title;
    QString stage; ///< after each, the recipe learns from it and plans again
    Place place = Place::Builder;
    QStringList argv;
    Variables env;
    QString cwd = "/";
    /// Otherwise the step gets only `env` and the network settings, so that nothing leaks into the result.
    bool usersEnvironment = false;
    QList<Login> logins; ///< whose secrets it gets, beside those of proxies
    std::optional<Stamp> stamp;
    QMap<QString, QString> copyIn;  ///< container path to host path, before the step
    QMap<QString, QString> copyOut; ///< the same, after it
    QString result;                 ///< a file on the host that gets what the step prints
    bool startsAfresh = false;      ///< servers that earlier steps left running are ended first
    Limits limits;
    Jobs jobs;
    QString progressPattern;             ///< for latestProgress()
    std::optional<Expectation> expected; ///< for the step whose time left is shown
    QMap<QString, Retry> retries;        ///< by the kind of failure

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
        field("logins", self.logins);
        field("stamp", self.stamp);
        field("copyIn", self.copyIn);
        field("copyOut", self.copyOut);
        field("result", self.result);
        field("startsAfresh", self.startsAfresh);
        field("limits", self.limits);
        field("jobs", self.jobs);
        field("progressPattern", self.progressPattern);
        field("expected", self.expected);
        field("retries", self.retries);
    }
};

} // namespace tfb
