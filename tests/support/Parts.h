#pragma once

// The real programs that scripts/test provides.

#include "support/Test.h"

namespace tfb::test {

QString partPath(const QString &name);

/// False if the parts are missing. Puts micromamba and uv on PATH.
bool useParts();

/// A configuration that builds with the parts' CUDA and Bazel.
QJsonObject configWithParts(const QString &mergePatch);

/// The command lines of the processes that mention a text or work below it.
QStringList processesMentioning(const QString &text);

/// Waits until the build's log holds the text; false if the build ends first.
bool waitForLog(const Sandbox &sandbox, const QString &id, const QString &text);

/// What cuobjdump finds in a file: "sm_86" for machine code and "compute_86" for PTX, once for each image.
QStringList deviceCodeIn(const QString &path);

} // namespace tfb::test

/// In CI a missing part is a failure.
#define REQUIRE_PARTS()                                                                                      \
    do {                                                                                                     \
        if (useParts())                                                                                      \
            break;                                                                                           \
        QVERIFY2(qEnvironmentVariableIsEmpty("CI"), "The test parts are missing.");                          \
        noteSkipped();                                                                                       \
        QSKIP("This test needs the real programs that scripts/test provides.");                              \
    } while (false)
