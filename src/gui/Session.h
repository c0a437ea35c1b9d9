#pragma once

#include "app/App.h"
#include "gui/common/Background.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tfb::gui {

/// What the pages share: the last known state of the machine and of every store, kept fresh in the
/// background.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(const Installation &installation, QObject *parent = nullptr);

    const App &app() const { return m_app; }
    const Machine &host() const { return m_host; }
    bool isDetecting() const { return m_detecting; }
    const QList<Config> &configs() const { return m_configs; }
    const QStringList &machines() const { return m_machines; }
    const QList<BuildRecord> &builds() const { return m_builds; }
    /// The ids of those that wait, the next one first.
    const QStringList &queue() const { return m_queue; }
    const QList<Artifact> &artifacts() const { return m_artifacts; }
    const QList<Environment> &environments() const { return m_environments; }

    void detect();
    /// Now, or as soon as detection has finished.
    void whenDetected(const std::function<void()> &function);
    /// Reads the stores again; the command line may have changed them.
    void reload();
    void reloadEnvironments();

    /// Changes a store in the background, in the order of the calls, and reloads before `done` is called.
    template <class Work, class Done>
    void change(const Work &work, const Done &done)
    {
        const auto workThenRead = [app = m_app, work] {
            auto result = work(app);
            return std::pair(std::move(result), readStores(app));
        };
        const auto adoptThenDone = [this, done](const auto &answer) {
            adopt(answer.second);
            done(answer.first);
        };
        inBackground(this, workThenRead, adoptThenDone, reporter(), &m_storePool);
    }
    template <class Work>
    void change(const Work &work)
    {
        change([work](const App &app) { return work(app), true; }, [](bool) {});
    }

    /// Requests that use the same logins, in order.
    void startBuilds(const QList<BuildRequest> &requests);
    /// Shows them at the top of the window.
    void report(const Findings &findings) { emit problemsFound(findings); }
    FailureHandler reporter();

signals:
    void hostChanged();
    void storesChanged();
    void buildsChanged();
    void environmentsChanged();
    void buildStarted(const QString &id);
    /// The builds were not started, and can be once the secret is known.
    void secretWanted(const tfb::Login &login, const QList<tfb::BuildRequest> &requests);
    /// The same, until the user overrules the refusal.
    void buildsRefused(const tfb::Refusal &refusal, const QList<tfb::BuildRequest> &requests);
    void problemsFound(const tfb::Findings &problems);

private:
    struct Stores
    {
        ConfigStore::Contents configs;
        QStringList machines;
        Library::Contents library;
        Folders folders;
    };

    static Stores readStores(const App &app);
    void adopt(const Stores &stores);
    void enqueue(const QList<BuildRequest> &requests);
    void pollBuilds();
    void adoptBuilds(const BuildStore::Contents &contents, const QStringList &queue);
    void reportOnce(const Findings &problems);

    App m_app;
    Machine m_host;
    bool m_detecting = false;
    QList<std::function<void()>> m_waitingForHost;
    QList<Config> m_configs;
    QStringList m_machines;
    QList<BuildRecord> m_builds;
    QStringList m_queue;
    QList<Artifact> m_artifacts;
    QList<Environment> m_environments;
    QSet<QString> m_reported;
    QThreadPool m_storePool;
    NewestOnly m_buildReader;
    NewestOnly m_environmentReader;
    QTimer m_buildTimer;
    QFileSystemWatcher m_buildWatcher;
};

} // namespace tfb::gui
