#pragma once

#include <QList>
#include <QString>

#include <sys/types.h>

namespace tfb {

/// Makes orphans our children rather than init's. Bazel's server and each of its actions start a session
/// of their own, so no signal to a process group reaches them; this way none can leave our family tree.
void adoptOrphans();

/// Ends every process that descends from this one, and waits until they are gone.
void endDescendants();

/// Ends what a supervisor that was killed has left in the work folder, such as Bazel's server. Those
/// processes are known by their PATH, which starts in a workspace.
void endLeftovers(const QString &workFolder);

QList<pid_t> livingDescendants();
void pauseDescendants(bool paused);

} // namespace tfb
