#pragma once

#include "base/Process.h"

namespace tfb {

/// What the user's pip would go by for `pip install`: its files and its variables.
class PipSettings
{
public:
    /// `environment` may have a pip.conf of its own. It may be empty.
    explicit PipSettings(const QString &environment);

    /// Those that decide which packages come, and from where.
    QStringList names() const;
    QString value(const QString &name) const { return m_values.value(name); }
    QStringList words(const QString &name) const { return value(name).split(u' ', Qt::SkipEmptyParts); }
    bool isOn(const QString &name) const;

    /// As variables, which hold for any of pip's commands, whatever its folder and prefix. They are not
    /// options because an address may hold a password. Those about where to install and what to print are
    /// left out.
    Variables variables() const;

private:
    Variables m_values;
};

} // namespace tfb
