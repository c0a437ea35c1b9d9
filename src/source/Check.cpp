#include "source/Check.h"

#include "source/checks/Checker.h"

namespace tfb {

Fix fixThatSets(const Sentence &text, const Settings &values)
{
    return {.advice = text, .patch = patchOf(values)};
}

std::optional<Fix> Checker::automatic(const QList<Key> &keys) const
{
    Settings values;
    for (const Key &key : keys) {
        if (config.has(key))
            values.insert(key, QJsonValue::Null);
    }
    if (values.isEmpty())
        return std::nullopt;
    return fixThatSets(Sentence("leave-automatic", "Let TF Builder choose."), values);
}

std::optional<Fix> Checker::otherRelease() const
{
    const Release &release = newestFittingRelease(situation);
    const bool helps = release.minor != resolved.release.minor
                       && cudaSuitsTargets(situation, suitableCudaVersions(situation, release).constFirst())
                       && within(suitableCudaVersions(situation, release).constFirst(), release.cudaRange);
    if (!helps || config.has(key::tensorflowPath))
        return std::nullopt;
    const QString version = versionIn(release.tag).toString();
    return fixThatSets(Sentence("use-other-release", "Build TensorFlow %1 instead.").arg(version),
                       {{key::tensorflowVersion, version}, {key::tensorflowRef, QJsonValue::Null}});
}

Findings check(const Situation &situation, const Resolved &resolved)
{
    Checker checker{situation, situation.config, resolved, {}};
    if (!checkPlatform(checker))
        return checker.findings;
    checkSource(checker);
    if (resolved.cuda)
        checkCuda(checker, *resolved.cuda);
    checkTargets(checker);
    checkTools(checker);
    checkMisfits(checker);
    checkBuilder(checker);
    checkSession(checker);
    std::ranges::stable_sort(checker.findings, {}, &Finding::severity);
    return checker.findings;
}

} // namespace tfb
