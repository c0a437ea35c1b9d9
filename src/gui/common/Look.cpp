#include "gui/common/Look.h"

#include <QDir>
#include <QVariant>

namespace tfb::gui {

QColor blend(const QColor &base, const QColor &tint, qreal amount)
{
    const auto mix = [&](int from, int to) { return qRound(from + (to - from) * amount); };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()), mix(base.blue(), tint.blue())};
}

QColor colourOf(Severity severity)
{
    static const QList<QColor> colours{{0xda, 0x44, 0x53}, {0xf6, 0x9a, 0x00}, {0x3d, 0xae, 0xe9}};
    return colours.at(static_cast<int>(severity));
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text
                          : "<p style='white-space: pre-wrap'>" + text.trimmed().toHtmlEscaped() + "</p>";
}

QString shortPath(const QString &path)
{
    const QString home = QDir::homePath();
    return path.startsWith(home + u'/') ? u'~' + path.mid(home.size()) : path;
}

} // namespace tfb::gui
