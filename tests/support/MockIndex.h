#pragma once

#include "support/Mocks.h"

namespace tfb::test {

/// A package index in a folder of the sandbox.
class MockIndex
{
public:
    MockIndex(const Sandbox &sandbox, QString folder);

    QString address() const;
    /// Returns the path of the index's copy.
    QString add(const MockWheel &wheel, const QString &published = "2020-01-01") const;
    /// With `attributes` in its link.
    QString addFile(const QString &name, const QString &path, const QString &attributes) const;
    /// Variables under which pip asks it alone.
    Variables settings() const;

private:
    const Sandbox &m_sandbox;
    QString m_folder;
};

} // namespace tfb::test
