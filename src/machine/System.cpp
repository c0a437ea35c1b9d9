#include "machine/System.h"

#include <QRegularExpression>
#include <QSet>

namespace tfb {

QString literalPattern(QString path)
{
    static const QRegularExpression special(R"(([*?\[]))");
    return path.replace(special, R"([\1])");
}

QStringList combined(const QStringList &folders, const QStringList &names)
{
    QStringList paths;
    for (const QString &folder : folders) {
        for (const QString &name : names)
            paths << folder + u'/' + name;
    }
    return paths;
}

QList<System::Entry> distinct(const QList<System::Entry> &entries)
{
    QSet<QString> seen;
    QList<System::Entry> kept;
    for (const System::Entry &entry : entries) {
        if (!seen.contains(entry.realPath))
            kept << entry;
        seen << entry.realPath;
    }
    return kept;
}

} // namespace tfb
