#include "python/Conda.h"

#include "base/CachePart.h"
#include "base/Download.h"
#include "base/Files.h"
#include "knowledge/Micromamba.h"

namespace tfb {

QString condaClientIn(const Workplace &workplace)
{
    if (const QString own = workplace.host.condaClient(); !own.isEmpty())
        return own;
    const CacheParts parts(workplace.folders);
    const QString program = parts.installer.path + "/micromamba";
    if (QFile::exists(program))
        return program;

    const QString address = Micromamba::addressFor(workplace.host.cpu.platform());
    const QString file = downloadedFile(workplace.folders, address);
    workplace.say(Sentence("download-micromamba", "Download micromamba").text());
    claim(parts.downloads);
    claim(parts.installer);
    download({.url = QUrl(address), .file = file});
    copyFile(file, program);
    makeExecutable(program);
    return program;
}

} // namespace tfb
