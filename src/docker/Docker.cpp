#include "docker/Docker.h"

#include "base/Files.h"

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

void Docker::removeContainers(const QString &role) const
{
    const Outcome found =
        run({"ps", "--all", "--quiet", "--filter=label=" + label(), "--filter=label=" + role},
            {.timeLimit = 30s});
    const QStringList ids = QString::fromUtf8(found.output).split(u'\n', Qt::SkipEmptyParts);
    if (found.succeeded() && !ids.isEmpty())
        run(QStringList{"rm", "--force"} + ids, {.timeLimit = 60s});
}

} // namespace tfb
