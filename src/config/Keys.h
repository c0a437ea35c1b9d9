#pragma once

#include <QStringList>

namespace tfb {

/// What a key's value looks like.
enum class Form : quint8 {
    Text,
    Texts,
    File,
    Files,
    Folder,
    Version,
    Release, ///< a version, "latest", or the name of a profile
    Capabilities,
    Cpu,
    Switch,
    SwitchOrVersion,
    Count,
    OneOf,
    SomeOf,
    Features,
    Variables,
};

/// One key of the configuration file. The parser and the editor both work from this list.
struct Key
{
    QString name; ///< dotted, as in "cuda.version"
    Form form;
    QString label;
    QString help;
    QStringList options; ///< for OneOf, SomeOf and Cpu
    QString pattern;     ///< that a text must match

    QString section() const { return name.section(u'.', 0, 0); }
};

const QList<Key> &configKeys();
const Key &configKey(const QString &name);

} // namespace tfb
