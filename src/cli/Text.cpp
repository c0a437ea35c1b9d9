#include "cli/Text.h"

#include "base/JsonFile.h"
#include "cli/Terminal.h"

namespace tfb::cli {

QString tableText(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        while (line.endsWith(u' '))
            line.chop(1);
        lines << line;
    }
    return lines.join(u'\n');
}

QString findingsText(const Findings &findings)
{
    QStringList lines;
    for (const Finding &finding : findings) {
        const QString place = finding.line ? Tr::tr("line %1: ").arg(*finding.line) : QString();
        lines << coloured(nameOf(finding.severity), finding.severity) + ": " + place + finding.headline()
                     + " [" + finding.kind + u']';
        if (!finding.quote.isEmpty())
            lines << "  > " + finding.quote;
        if (!finding.fix)
            continue;
        lines << "  " + finding.fix->advice.text();
        if (finding.fix->patch)
            lines << "  " + compactJson(*finding.fix->patch);
        if (finding.fix->command)
            lines << "  $ " + *finding.fix->command;
    }
    return lines.join(u'\n');
}

} // namespace tfb::cli
