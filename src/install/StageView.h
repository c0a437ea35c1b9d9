#pragma once

#include "base/Process.h"
#include "python/Transaction.h"

#include <QSet>

namespace tfb {

/// While it lives, the stage is a whole environment, as it will be after the commit: links stand in for
/// all that stays. Nothing less would do, since libraries find each other by relative paths, and TensorFlow
/// loads kernels from every folder that Python takes for its own.
class StageView
{
public:
    StageView(const Environment &environment, const Transaction &transaction, const QStringList &doomed);
    ~StageView();
    Q_DISABLE_COPY_MOVE(StageView)

    /// Starts the environment's Python so that it takes the stage for its home.
    Command python() const;

private:
    void complete(const QString &folder);

    QString m_root;
    QString m_stage;
    QSet<QString> m_outgoing;
    QSet<QString> m_thinned; ///< folders that lose something
    QStringList m_added;
};

} // namespace tfb
