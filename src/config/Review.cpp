#include "config/Review.h"

#include "base/JsonFile.h"
#include "base/Lists.h"
#include "config/Keys.h"

namespace tfb {

QStringList settingsToReview(const Config &config)
{
    // Those that are harmless are listed, so that a new key counts as dangerous.
    static const QList<Form> harmlessForms{
        Form::Version,         Form::Release, Form::Capabilities, Form::Cpu,    Form::Switch,
        Form::SwitchOrVersion, Form::Count,   Form::OneOf,        Form::SomeOf, Form::Features};
    static const QStringList harmlessKeys{"name", "targets", "wheelName", "docker.shmSize"};
    QStringList lines;
    for (const Key &key : configKeys()) {
        const bool isHarmless = key.name == "bazel.allowUnchecked"
                                    ? config.isOn(key.name) != true
                                    : harmlessForms.contains(key.form) || harmlessKeys.contains(key.name);
        if (config.has(key.name) && !isHarmless)
            lines << key.name + ": " + compactJson(config.value(key.name));
    }
    return lines;
}

Findings reviewFindings(const Config &config)
{
    return mapped(settingsToReview(config), [](const QString &line) {
        return Finding{
            .kind = "runs-code",
            .severity = Severity::Warning,
            .message =
                Tr::tr("This can run code on your machine; build it only if you trust it: %1").arg(line),
            .key = line.section(u':', 0, 0)};
    });
}

} // namespace tfb
