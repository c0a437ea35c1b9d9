#include "gui/Session.h"

#include "base/Files.h"

#include <QPointer>

namespace tfb::gui {

Session::Session(const Installation &installation, QObject *parent)
    : QObject(parent)
    , m_app(installation)
{
    m_storePool.setMaxThreadCount(1);
    m_buildTimer.setSingleShot(true);
    connect(&m_buildTimer, &QTimer::timeout, this, &Session::pollBuilds);
    detect();
    reload();

    // While nothing runs, only a new build is news, and that changes the queue's file.
    connect(&m_buildWatcher, &QFileSystemWatcher::directoryChanged, this, &Session::pollBuilds);
    inBackground(
        this, [folder = m_app.builds.folder()] { return makeFolder(folder), folder; },
        [this](const QString &folder) {
            m_buildWatcher.addPath(folder);
            pollBuilds();
        },
        reporter());
}

FailureHandler Session::reporter()
{
    return [this](const QString &message) { emit problemsFound({{.kind = "failed", .message = message}}); };
}

void Session::reportOnce(const Findings &problems)
{
    const Findings fresh = filtered(
        problems, [this](const Finding &problem) { return !m_reported.contains(problem.message.text()); });
    for (const Finding &problem : fresh)
        m_reported << problem.message.text();
    if (!fresh.isEmpty())
        emit problemsFound(fresh);
}

void Session::detect()
{
    if (std::exchange(m_detecting, true))
        return;
    m_host = {};
    emit hostChanged();
    const auto showPart = [this, self = QPointer<QObject>(this)](const Machine &soFar) {
        post(self, [this, soFar] {
            if (m_detecting) {
                m_host = soFar;
                emit hostChanged();
            }
        });
    };
    const auto finish = [this](const Machine &host) {
        m_host = host;
        m_detecting = false;
        emit hostChanged();
        for (const auto &function : std::exchange(m_waitingForHost, {}))
            function();
    };
    inBackground(
        this, [app = m_app, showPart] { return app.detect(showPart); }, finish,
        [this, finish](const QString &message) {
            reporter()(message);
            finish(m_host);
        });
}

void Session::whenDetected(const std::function<void()> &function)
{
    if (m_detecting)
        m_waitingForHost << function;
    else
        function();
}

Session::Stores Session::readStores(const App &app)
{
    return {app.configs.list(), app.machines.names(), app.library.list(),
            app.installation.folders.asPreferred()};
}

void Session::adopt(const Stores &stores)
{
    m_app.installation.folders = stores.folders;
    m_configs = stores.configs.configs;
    m_machines = stores.machines;
    m_artifacts = stores.library.artifacts;
    reportOnce(stores.configs.problems + stores.library.problems);
    emit storesChanged();
}

void Session::reload()
{
    change([](const App &) {});
    reloadEnvironments();
    pollBuilds();
}

void Session::reloadEnvironments()
{
    m_environmentReader.run([app = m_app] { return app.environments.list(); },
                            [this](const QList<Environment> &environments) {
                                m_environments = environments;
                                emit environmentsChanged();
                            },
                            reporter());
}

void Session::startBuilds(const QList<BuildRequest> &requests)
{
    const auto startOrAsk = [this, requests](const QList<Login> &missing) {
        if (!missing.isEmpty()) {
            emit secretWanted(missing.first(), requests);
            return;
        }
        whenDetected([this, requests] { enqueue(requests); });
    };
    inBackground(
        this, [app = m_app, config = requests.value(0).config] { return app.loginsWithoutSecret(config); },
        startOrAsk, reporter());
}

void Session::enqueue(const QList<BuildRequest> &requests)
{
    const auto show = [this, requests](const Started &started) {
        if (started.refusal) {
            emit buildsRefused(*started.refusal, requests);
            return;
        }
        for (const BuildRecord &record : started.builds) {
            if (!mapped(m_builds, &BuildRecord::id).contains(record.id))
                m_builds.prepend(record);
            emit buildsChanged();
            emit buildStarted(record.id);
        }
        pollBuilds();
    };
    change([requests, host = m_host](const App &app) { return app.start(requests, host); }, show);
}

void Session::pollBuilds()
{
    m_buildReader.run(
        [app = m_app, known = m_builds] { return std::pair(app.builds.list(known), app.queue.waiting()); },
        [this](const auto &answer) { adoptBuilds(answer.first, answer.second); }, reporter());
}

void Session::adoptBuilds(const BuildStore::Contents &contents, const QStringList &queue)
{
    const auto active = [](const QList<BuildRecord> &builds) {
        return std::ranges::count_if(builds,
                                     [](const BuildRecord &build) { return !isFinished(build.state); });
    };
    const auto finished = [&](const QList<BuildRecord> &builds) { return builds.size() - active(builds); };
    const QList<BuildRecord> before = std::exchange(m_builds, contents.builds);
    m_queue = queue;
    reportOnce(contents.problems);
    if (active(before) > 0 || before.size() != m_builds.size())
        emit buildsChanged();
    // A build adds to the library as it ends, and may add a patch to a configuration as it starts.
    const auto started = [](const QList<BuildRecord> &builds) {
        return std::ranges::count_if(builds, [](const BuildRecord &build) { return !build.steps.isEmpty(); });
    };
    if (finished(m_builds) > finished(before) || started(m_builds) > started(before))
        change([](const App &) {});
    if (active(m_builds) > 0)
        m_buildTimer.start(300);
}

} // namespace tfb::gui
