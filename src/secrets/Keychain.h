#pragma once

// The desktop's keychain. Each call blocks until it answers, or for a minute, and may come from any thread.
// A keychain that is absent, locked or silent is no error: the caller has other ways.

#include <QString>

namespace tfb::keychain {

/// Empty if there is none.
QString read(const QString &key);
bool write(const QString &key, const QString &secret);
bool erase(const QString &key);

} // namespace tfb::keychain
