#pragma once

#include "gui/common/Background.h"
#include "logs/LogIndex.h"
#include "logs/RowMap.h"
#include "logs/Search.h"

#include <QTimer>

namespace tfb::gui {

/// A log as a view needs it: its index, errors and matches, kept up to date as the file grows.
/// The work is done in the background in short slices, so a new search never waits long for an old one.
class LogDocument : public QObject
{
    Q_OBJECT

public:
    enum class Filter : quint8 { None, Matches, Errors };

    explicit LogDocument(QObject *parent = nullptr);

    void open(const QString &path);
    void setQuery(const Query &query);
    void setFilter(Filter filter, int context);
    /// While nobody looks, the file is not polled.
    void setWatching(bool watching);

    QString path() const { return m_path; }
    const Query &query() const { return m_query; }
    const LogIndex &index() const { return m_index; }
    const RowMap &rows() const { return m_rows; }
    const QList<int> &errors() const { return m_errors.lines; }
    const QList<int> &matches() const { return m_matches.lines; }
    /// Whether all that the file held at the last look has been indexed and searched.
    bool isCaughtUp() const { return m_caughtUp; }
    /// Why the file cannot be read, or the query not used.
    QString problem() const { return m_problem; }

signals:
    /// Lines were added, or the rows are others.
    void changed();
    /// What was there before is gone.
    void restarted();

private:
    /// How far one search has come. An unfinished last line is searched again when it has grown.
    struct Scan
    {
        std::shared_ptr<const Search> search;
        int nextLine = 0;
        qint64 bytesSeen = 0;
        QList<int> lines;
    };
    struct Slice
    {
        LogIndex index;
        Scan errors;
        Scan matches;
        QString problem;
        bool foundWork = false;
    };

    static Slice work(Slice slice, const QString &path, const Query &query);
    static bool advance(Scan &scan, const LogIndex &index);
    void startSlice();
    void adopt(const Slice &slice);
    void merge(Scan &scan, const Scan &progress, Filter fedFilter);
    void refilter();

    QString m_path;
    Query m_query;
    Filter m_filter = Filter::None;
    int m_context = 0;
    LogIndex m_index;
    Scan m_errors;
    Scan m_matches;
    RowMap m_rows;
    QString m_problem;
    bool m_caughtUp = false;
    bool m_watching = true;
    NewestOnly m_worker;
    QTimer m_timer;
};

} // namespace tfb::gui
