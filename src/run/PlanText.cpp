#include "run/PlanText.h"

#include "base/Lists.h"

namespace tfb {
namespace {

constexpr qsizetype lineWidth = 100;

QString wrapped(const QStringList &words)
{
    QString text;
    qsizetype column = 0;
    for (const QString &word : words) {
        if (column > 0 && column + word.size() > lineWidth) {
            text += " \\\n   ";
            column = 3;
        }
        text += column > 0 ? u' ' + word : word;
        column += word.size() + 1;
    }
    return text;
}

} // namespace

QString planText(const Plan &plan)
{
    QStringList lines;
    if (plan.provisional)
        lines << "# " + Tr::tr("Predicted. The build examines the source and the tools, and plans again.");
    for (const QString &mend : plan.mends)
        lines << "# " + Tr::tr("Mend: %1").arg(mend);

    QString folder = "/";
    Variables exported;
    for (const Step &step : plan.steps) {
        const bool inContainer = plan.container && step.place == Place::Builder;
        lines << QString()
              << "# "
                     + (inContainer ? Tr::tr("%1 (in %2)").arg(step.title.text(), plan.container->image)
                                    : step.title.text());
        if (step.cwd != std::exchange(folder, step.cwd))
            lines << "cd " + shellQuoted(step.cwd);
        QStringList words;
        for (auto variable = step.env.cbegin(); variable != step.env.cend(); ++variable) {
            const QString assignment = variable.key() + u'=' + shellQuoted(variable.value());
            // Most steps share one long environment, which is shown once.
            if (step.usersEnvironment)
                words << assignment;
            else if (!exported.contains(variable.key()) || exported.value(variable.key()) != variable.value())
                lines << "export " + assignment;
        }
        if (!step.usersEnvironment)
            exported.insert(step.env);
        lines << wrapped(words + mapped(step.argv, shellQuoted));
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace tfb
