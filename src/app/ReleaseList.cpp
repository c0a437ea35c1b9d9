#include "app/ReleaseList.h"

#include "base/Files.h"
#include "base/Process.h"
#include "knowledge/Profile.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace tfb {

ReleaseList::ReleaseList(const Folders &folders)
    : m_file(folders.cache + "/release-tags")
    , m_wheels(folders)
{
}

void ReleaseList::refresh(const QString &repository) const
{
    const QString address = repository.isEmpty() ? upstream().repository : repository;
    const Outcome answer = run({.argv = {"git", "ls-remote", "--tags", "--refs", "--", address},
                                .env = {{"GIT_TERMINAL_PROMPT", "0"}}},
                               {.timeLimit = 120s});
    if (!answer.succeeded())
        throw Error(Tr::tr("Cannot list the releases of %1 (%2): %3")
                        .arg(address, answer.summary().text(), answer.text().section(u'\n', 0, 0)));
    writeFile(m_file, answer.output);
}

QStringList ReleaseList::newerThanTables() const
{
    static const QRegularExpression finalTag(R"(refs/tags/v(\d+\.\d+\.\d+)$)",
                                             QRegularExpression::MultilineOption);
    QList<Version> versions = mapped(m_wheels.all(), &OfficialWheel::version);
    for (const auto &match : finalTag.globalMatch(readTextIfAny(m_file)))
        versions << versionIn(match.captured(1));
    versions = filtered(sortedUnique(versions), [](const Version &version) {
        const Release &release = upstream().releaseFor(version);
        return version > versionIn(release.tag) || !release.isFinal();
    });
    std::ranges::sort(versions, std::greater());
    return mapped(versions, [](const Version &version) { return version.toString(); });
}

} // namespace tfb
