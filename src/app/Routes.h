#pragma once

#include "config/Config.h"
#include "knowledge/OfficialWheels.h"

namespace tfb {

struct Minutes
{
    qint64 low = 0;
    qint64 high = 0;

    static void describe(auto &self, auto &&field)
    {
        field("low", self.low);
        field("high", self.high);
    }
};

/// One way to a TensorFlow that works on a machine. Its costs are estimates.
struct Route
{
    static constexpr auto elsewhere = "elsewhere";

    QString method; ///< a configuration's, or `elsewhere` for what we can only point to
    Version version;
    Version python;
    QString text;
    Minutes minutes;
    qint64 downloadMiB = 0;
    qint64 diskMiB = 0;
    Evidence evidence = Evidence::Untested;
    Findings findings;
    std::optional<QJsonObject> config;

    static void describe(auto &self, auto &&field)
    {
        field("method", self.method);
        field("version", self.version);
        field("python", self.python);
        field("text", self.text);
        field("minutes", self.minutes);
        field("downloadMiB", self.downloadMiB);
        field("diskMiB", self.diskMiB);
        field("evidence", self.evidence);
        field("findings", self.findings);
        field("config", self.config);
    }

    /// It starts from a ready wheel, and takes minutes.
    bool isQuick() const { return method != elsewhere && method != nameOf(Method::Source); }
    /// Its text, with its costs and evidence.
    QString summary() const;
};

/// What a release's official wheel can do for a machine.
struct ReadyRoutes
{
    QList<Route> routes; ///< best first
    QStringList reasons; ///< why the wheel does not fit as it is; empty if it does

    ReadyRoutes(const OfficialWheel &release, const Version &python, const Machine &machine);
};

} // namespace tfb
