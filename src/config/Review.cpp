#include "config/Review.h"

#include "base/JsonFile.h"
#include "base/Lists.h"
#include "config/Keys.h"

namespace tfb {

namespace {

bool canRunCode(const Config &config, const Key &key)
{
    // Those that are harmless are listed, so that a new key counts as dangerous.
    static const QList<Form> harmlessForms{
        Form::Version,         Form::Release, Form::Capabilities, Form::Cpu,    Form::Switch,
        Form::SwitchOrVersion, Form::Count,   Form::OneOf,        Form::SomeOf, Form::Features};
    static const QList<Key> harmlessKeys{key::name, key::targets, key::wheelName, key::dockerShmSize};
    if (key == key::bazelAllowUnchecked)
        return config.isOn(key::bazelAllowUnchecked) == true;
    return config.has(key) && !harmlessForms.contains(key.form) && !harmlessKeys.contains(key);
}

} // namespace

Findings reviewFindings(const Config &config)
{
    const auto isRisky = [&](const Key &key) { return canRunCode(config, key); };
    return mapped(filtered(configKeys(), isRisky), [&](const Key &key) {
        return Finding{
            .kind = "runs-code",
            .severity = Severity::Warning,
            .message = key.name() + ": " + compactJson(config.value(key)),
            .fix = Fix{.advice = Tr::tr("This can run code on your machine. Build it only if you trust it.")},
            .key = key.name()};
    });
}

} // namespace tfb
