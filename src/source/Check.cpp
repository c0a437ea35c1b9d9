#include "source/Check.h"

#include "source/checks/Checker.h"

namespace tfb {

Fix fixThatSets(const QString &text, const QMap<QString, QJsonValue> &values)
{
    return {.text = text, .patch = patchOf(values)};
}

std::optional<Fix> Checker::automatic(const QStringList &keys) const
{
    QMap<QString, QJsonValue> values;
    for (const QString &key : keys) {
        if (config.has(key))
            values.insert(key, QJsonValue::Null);
    }
    if (values.isEmpty())
        return std::nullopt;
    return fixThatSets(Tr::tr("Let TF Builder choose."), values);
}

std::optional<Fix> Checker::otherRelease() const
{
    const Release &release = newestFittingRelease(situation);
    const bool helps = release.minor != resolved.release.minor
                       && cudaSuitsTargets(situation, suitableCudaVersions(situation, release).constFirst())
                       && within(suitableCudaVersions(situation, release).constFirst(), release.cudaRange);
    if (!helps || config.has("tensorflow.path"))
        return std::nullopt;
    const QString version = versionIn(release.tag).toString();
    return fixThatSets(Tr::tr("Build TensorFlow %1 instead.").arg(version),
                       {{"tensorflow.version", version}, {"tensorflow.ref", QJsonValue::Null}});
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
    checkBuilder(checker);
    checkSession(checker);
    std::ranges::stable_sort(checker.findings, {}, &Finding::severity);
    return checker.findings;
}

} // namespace tfb
