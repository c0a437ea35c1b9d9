#include "support/Test.h"

#include "source/SourceRecipe.h"

class SourceRecipeTest : public QObject
{
    Q_OBJECT

    /// The summary is that of Bazel 0.15, after three results came from its disk cache.
    static CacheHits hitsWith(const QString &bazel)
    {
        const Sandbox sandbox;
        BuildRecord record{
            .id = "1",
            .config = configOf("{'tensorflow': {'version': '1.11'}, 'bazel': " + bazel + u'}').json()};
        BuildLog log(sandbox.path("log"), {});
        log.append("INFO: 1380 processes: 3 remote cache hit, 1377 local.\n");
        RunningBuild build{.record = record, .log = log};
        SourceRecipe(sandbox.installation(), build).observe({.log = LogFile(sandbox.path("log"))});
        return record.cacheHits.value_or(CacheHits());
    }

private slots:
    void aBuildWithoutARemoteCacheTakesNothingFromOne()
    {
        QCOMPARE(hitsWith("{}").summary(), "Actions: 3 from the disk cache, 1377 run here");
        QCOMPARE(hitsWith("{'remoteCache': 'http://cache.invalid'}").remoteCache, 3);
    }
};

TFB_TEST(SourceRecipeTest);
#include "SourceRecipeTest.moc"
