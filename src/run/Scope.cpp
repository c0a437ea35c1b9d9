#include "run/Scope.h"

#include "base/Process.h"

namespace tfb {
namespace {

QStringList scopeWith(const QStringList &options)
{
    // Without the first, systemd 258 expands variables in the command. Without the second, from 253 one
    // killed process stops all the others. Each is refused by the versions that do not need it.
    const QStringList guards{"--expand-environment=no", "--property=OOMPolicy=continue"};
    for (qsizetype skipped = 0; skipped <= guards.size(); ++skipped) {
        const QStringList words = QStringList{"systemd-run",
                                              "--user",
                                              "--scope",
                                              "--quiet",
                                              "--collect",
                                              "--slice=background.slice",
                                              "--description=TF Builder"}
                                  + guards.mid(skipped) + options;
        if (run({.argv = words + QStringList{"true"}}, {.timeLimit = std::chrono::seconds(10)}).succeeded())
            return words;
    }
    return {};
}

} // namespace

QStringList ownScope()
{
    return scopeWith({});
}

QStringList limitedScope(qint64 memoryMiB)
{
    // Swapping is what freezes a desktop, so the limit allows none.
    const QStringList scope = scopeWith({"--property=MemoryMax=" + QString::number(memoryMiB) + u'M',
                                         "--property=MemorySwapMax=0", "--property=CPUWeight=20"});
    if (scope.isEmpty())
        return {};

    QStringList before{"env"};
    QStringList after{"env", "--unset=INVOCATION_ID"};
    const Variables wayToSystemd = inheritedVariables({"XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS"});
    for (auto variable = wayToSystemd.cbegin(); variable != wayToSystemd.cend(); ++variable) {
        before << variable.key() + u'=' + variable.value();
        after << "--unset=" + variable.key();
    }
    return before + scope + after;
}

} // namespace tfb
