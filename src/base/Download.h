#pragma once

#include <QUrl>

#include <functional>

#include "base/Folders.h"

namespace tfb {

struct Download
{
    QUrl url;
    QString file;
    /// The user accepts a file for which there is no checksum at `url` + ".sha256".
    bool checksumOptional = false;
    std::function<void(qint64 received, qint64 total)> onProgress;
};

/// Fetches with the proxy and certificates of the environment, continuing an interrupted try. The file
/// appears only when it is whole and its checksum is right. Blocks; throws Error.
void download(const Download &request);

/// Where the cache keeps what is at an address.
QString downloadedFile(const Folders &folders, const QString &url);

} // namespace tfb
