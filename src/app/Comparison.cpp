#include "app/Comparison.h"

#include "base/JsonFile.h"
#include "config/Config.h"
#include "config/Keys.h"

namespace tfb {

QMap<QString, QString> settingsOf(const BuildStore &builds, const QString &id)
{
    const BuildRecord record = builds.load(id);
    const Config config = Config::parse(record.config);
    const QMap<QString, Choice> choices = builds.planOf(id).choices;
    QMap<QString, QString> settings{{"sourceCommit", record.sourceCommit}, {"toolchain", record.toolchain}};
    for (const KeyInfo &key : configKeys()) {
        // The choice comes first, so that a value reads the same whether it was typed or automatic.
        const QString chosen = choices.value(key.name()).value;
        const QJsonValue typed = config.value(key);
        const bool choiceTellsAll =
            !chosen.isEmpty() && (typed.isNull() || (key.form != Form::Switch && key != key::targets));
        const QString typedText = typed.isString() || typed.isNull() ? typed.toString() : compactJson(typed);
        settings.insert(key.name(), choiceTellsAll ? chosen : typedText);
    }
    // Plans of 0.2.0 have no choice for it, and a choice is worded otherwise than a typed value.
    settings.insert(key::cudaEnabled.name(), compactJson(config.wantsCuda()));
    settings.removeIf([](const auto &setting) { return setting.value().isEmpty(); });
    return settings;
}

QList<Difference> compareBuilds(const BuildStore &builds, const QString &first, const QString &second)
{
    const QMap<QString, QString> ofFirst = settingsOf(builds, first);
    const QMap<QString, QString> ofSecond = settingsOf(builds, second);
    QMap<QString, QString> both = ofFirst;
    both.insert(ofSecond);
    QList<Difference> differences;
    for (auto key = both.keyBegin(); key != both.keyEnd(); ++key) {
        if (ofFirst.value(*key) != ofSecond.value(*key))
            differences << Difference{*key, ofFirst.value(*key), ofSecond.value(*key)};
    }
    return differences;
}

} // namespace tfb
