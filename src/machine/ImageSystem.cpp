#include "machine/ImageSystem.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Lists.h"
#include "base/Tr.h"

using namespace std::chrono_literals;

namespace tfb {

ImageSystem::ImageSystem(Docker docker, QString image)
    : m_docker(std::move(docker))
    , m_image(std::move(image))
{
    for (const QByteArray &entry : ask("variables", {"all"})) {
        const QString text = QString::fromUtf8(entry);
        m_variables.insert(text.section(u'=', 0, 0), text.section(u'=', 1));
    }
}

QByteArrayList ImageSystem::ask(const QString &question, const QStringList &items) const
{
    if (items.isEmpty())
        return {};
    const QStringList arguments{"run",
                                "--rm",
                                "--interactive",
                                "--pull=never",
                                "--network=none",
                                "--user=0",
                                "--label=" + m_docker.label(),
                                m_docker.volumeMount(),
                                "--entrypoint=sh",
                                m_image,
                                "-c",
                                readText(":/scripts/examine.sh"),
                                "examine",
                                question};
    const Outcome answer =
        tfb::run({.argv = m_docker.argv(arguments), .input = (items.join(u'\n') + u'\n').toUtf8()},
                 {.timeLimit = 120s});
    if (!answer.succeeded()) {
        throw Error(Sentence("cannot-examine-image", "The image %1 cannot be examined (%2): %3")
                        .arg(m_image, answer.summary(), QString::fromUtf8(answer.errors).trimmed()));
    }
    QByteArrayList records = answer.output.split('\0');
    records.removeLast();
    return records;
}

QList<System::Entry> ImageSystem::list(const QStringList &patterns) const
{
    const QByteArrayList records = ask("list", patterns);
    QList<Entry> entries;
    for (qsizetype i = 0; i + 1 < records.size(); i += 2)
        entries << Entry{QString::fromUtf8(records[i]), QString::fromUtf8(records[i + 1])};
    return entries;
}

QStringList ImageSystem::read(const QStringList &paths) const
{
    QStringList texts =
        mapped(ask("read", paths), [](const QByteArray &text) { return QString::fromUtf8(text); });
    texts.resize(paths.size());
    return texts;
}

QList<Outcome> ImageSystem::run(const QList<QStringList> &commands) const
{
    const QByteArrayList records = ask("run", mapped(commands, shellLine));
    QList<Outcome> outcomes;
    for (qsizetype i = 0; i < commands.size(); ++i)
        outcomes << Outcome{.exitCode = records.value(2 * i + 1, "1").toInt(),
                            .output = records.value(2 * i)};
    return outcomes;
}

std::optional<qint64> ImageSystem::freeDiskMiB() const
{
    const Outcome answer = run({{"df", "-Pm", Docker::workFolder()}}).value(0);
    bool isNumber = false;
    const qint64 free =
        answer.text().section(u'\n', -1).simplified().section(u' ', 3, 3).toLongLong(&isNumber);
    return isNumber ? std::optional(free) : std::nullopt;
}

QString ImageSystem::variable(const QString &name) const
{
    return m_variables.value(name);
}

} // namespace tfb
