#include "install/StageView.h"

#include "base/Files.h"

#include <QDir>

namespace tfb {

StageView::StageView(const Environment &environment, const Transaction &transaction,
                     const QStringList &doomed)
    : m_root(environment.path)
    , m_stage(transaction.stage())
    , m_outgoing{environment.ourFolder()}
{
    for (const QString &path : transaction.outgoing(doomed)) {
        m_outgoing << path;
        for (QString folder = folderOf(path); folder.size() > m_root.size(); folder = folderOf(folder))
            m_thinned << folder;
    }
    complete({});
}

StageView::~StageView()
{
    for (auto path = m_added.crbegin(); path != m_added.crend(); ++path) {
        if (!QFile::remove(*path))
            QDir().rmdir(*path);
    }
}

void StageView::complete(const QString &folder)
{
    for (const QString &name : namesIn(m_root + folder)) {
        const QString path = folder + u'/' + name;
        const QFileInfo staged(m_stage + path);
        if (m_outgoing.contains(m_root + path) || staged.isSymLink() || staged.isFile())
            continue;
        const bool isMixed = staged.isDir() || m_thinned.contains(m_root + path);
        if (!staged.exists())
            m_added << staged.filePath();
        if (isMixed) {
            makeFolder(staged.filePath());
            complete(path);
        } else {
            makeLink(staged.filePath(), m_root + path);
        }
    }
}

Command StageView::python() const
{
    // A venv's Python goes by the file above the name that it was started with. Any other resolves the link.
    const bool isVenv =
        QFile::exists(m_root + "/pyvenv.cfg") && matchingPaths(m_root, "lib/python2*").isEmpty();
    return {.argv = {m_stage + "/bin/python"},
            .env = isVenv ? Variables() : Variables{{"PYTHONHOME", m_stage}}};
}

} // namespace tfb
