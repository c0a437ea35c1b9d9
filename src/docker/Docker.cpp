#include "docker/Docker.h"

#include "base/Error.h"
#include "base/Files.h"

#include <QRegularExpression>

#include <cmath>

using namespace std::chrono_literals;

namespace tfb {

Docker::Docker(QString host, QString owner)
    : m_host(std::move(host))
    , m_owner(std::move(owner))
{
}

QStringList Docker::argv(const QStringList &arguments) const
{
    QStringList words{"docker"};
    if (!m_host.isEmpty())
        words << (m_host.contains("://") ? "--host=" : "--context=") + m_host;
    return words + arguments;
}

Outcome Docker::run(const QStringList &arguments, const RunOptions &options, const Variables &env) const
{
    return tfb::run({.argv = argv(arguments), .env = env}, options);
}

Outcome Docker::runQuietly(const QStringList &arguments, const RunOptions &options) const
{
    return tfb::run({.argv = QStringList{"sh", "-c", R"(exec "$@" 2>/dev/null)", "docker"} + argv(arguments)},
                    options);
}

QString Docker::label() const
{
    return "tfbuilder.owner=" + m_owner;
}

QString Docker::volume() const
{
    return "tfbuilder-" + m_owner;
}

QString Docker::volumeMount() const
{
    return "--mount=type=volume,source=" + volume() + ",target=" + workFolder() + ",volume-label=" + label();
}

QString Docker::imageId(const QString &image) const
{
    const Outcome answer =
        run({"image", "inspect", "--format={{.RootFS.Layers}}", "--", image}, {.timeLimit = 30s});
    return answer.succeeded() ? shortHash({QString::fromUtf8(answer.output)}) : QString();
}

QStringList Docker::ours(const QStringList &listing) const
{
    const Outcome found =
        run(listing + QStringList{"--quiet", "--filter=label=" + label()}, {.timeLimit = 30s});
    QStringList ids = QString::fromUtf8(found.output).split(u'\n', Qt::SkipEmptyParts);
    ids.removeDuplicates();
    return ids;
}

Docker::Sizes Docker::sizes() const
{
    Sizes sizes;
    if (const QStringList images = ours({"image", "ls"}); !images.isEmpty()) {
        const Outcome answer =
            run(QStringList{"image", "inspect", "--format={{.Size}}"} + images, {.timeLimit = 30s});
        for (const QByteArray &size : answer.output.split('\n'))
            sizes.imageBytes += size.toLongLong();
    }
    if (ours({"volume", "ls"}).isEmpty())
        return sizes;
    // Only this listing has a volume's size, and only as text such as "12.3GB".
    const Outcome listing = run({"system", "df", "--verbose"}, {.timeLimit = 5min});
    const QRegularExpression row(volume() + R"( +\d+ +([\d.]+)([kMGT]?)B)");
    const QRegularExpressionMatch size = row.match(listing.text());
    const auto power = static_cast<double>(QStringList{"", "k", "M", "G", "T"}.indexOf(size.captured(2)));
    sizes.volumeBytes = std::llround(size.capturedView(1).toDouble() * std::pow(1000, power));
    return sizes;
}

void Docker::removeContainers(const QString &role) const
{
    if (const QStringList ids = ours({"ps", "--all", "--filter=label=" + role}); !ids.isEmpty())
        run(QStringList{"rm", "--force"} + ids, {.timeLimit = 60s});
}

void Docker::removeEverything() const
{
    removeContainers(label());
    for (const QString &kind : QStringList{"volume", "image"}) {
        const QStringList ids = ours({kind, "ls"});
        if (ids.isEmpty())
            continue;
        if (const Outcome removed = run(QStringList{kind, "rm"} + ids); !removed.succeeded())
            throw Error(QString::fromUtf8(removed.errors).section(u'\n', 0, 0));
    }
}

} // namespace tfb
