#pragma once

#include "support/Test.h"

#include <QProcess>

namespace tfb::test {

/// A Docker engine of the test's own, on its own socket and folders, that leaves the host's network alone.
class TestEngine
{
public:
    explicit TestEngine(const QStringList &moreOptions = {});
    ~TestEngine();
    Q_DISABLE_COPY_MOVE(TestEngine)

    /// Why it did not start; empty if it did.
    QString problem() const { return m_problem; }
    QString host() const { return "unix://" + socket(); }
    QString socket() const { return m_folder.filePath("socket"); }
    Outcome docker(const QStringList &arguments) const;

private:
    QTemporaryDir m_folder;
    QProcess m_process;
    QString m_problem;
};

} // namespace tfb::test

/// The one thing that may skip a test in CI.
#define REQUIRE_ENGINE(engine)                                                                               \
    do {                                                                                                     \
        if ((engine)->problem().isEmpty())                                                                   \
            break;                                                                                           \
        noteSkipped();                                                                                       \
        QSKIP(qPrintable((engine)->problem()));                                                              \
    } while (false)
