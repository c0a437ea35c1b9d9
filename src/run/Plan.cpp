#include "run/Plan.h"

namespace tfb {

QStringList Container::arguments(const Docker &docker, const QString &cwd, const Variables &env,
                                 const QStringList &passed) const
{
    QStringList words = QStringList{docker.volumeMount(), "--workdir=" + cwd, "--user=0"} + options;
    for (const QString &name : passed)
        words << "--env=" + name;
    for (auto variable = env.cbegin(); variable != env.cend(); ++variable)
        words << "--env=" + variable.key() + u'=' + variable.value();
    return words << image;
}

void Plan::replaceVariables(const Variables &values)
{
    for (Step &step : steps) {
        for (auto variable = step.env.begin(); variable != step.env.end(); ++variable)
            *variable = values.value(variable.key(), *variable);
    }
}

QString Plan::evidenceText() const
{
    return evidence ? Tr::tr("Evidence for this release with these tools: %1.").arg(labelOf(*evidence))
                    : QString();
}

QStringList Plan::invocationOf(const Step &step) const
{
    if (!step.stamp)
        return step.argv;
    const QString folder = step.place == Place::Builder ? builderFilesFolder() : filesFolder;
    return QStringList{"sh", folder + "/once.sh", step.stamp->file, step.stamp->key} + step.argv;
}

const QStringList &certificateVariables()
{
    static const QStringList names{"SSL_CERT_FILE", "SSL_CERT_DIR"};
    return names;
}

} // namespace tfb
