#include "cli/Invocation.h"

#include "cli/Text.h"

#include <QJsonDocument>

namespace tfb::cli {

Invocation::Invocation(const QCommandLineParser &parser, QStringList operands)
    : app(Installation::standard())
    , m_parser(parser)
    , m_operands(std::move(operands))
{
}

Machine Invocation::machine() const
{
    return has("machine") ? readMachineFile(value("machine")) : app.detect();
}

void Invocation::answer(const QJsonObject &object, const QString &text) const
{
    if (wantsJson())
        print(stdout, QJsonDocument(object).toJson());
    else if (!text.isEmpty())
        print(stdout, (text.endsWith(u'\n') ? text : text + u'\n').toUtf8());
}

ExitCode Invocation::answer(QJsonObject object, const QString &text, const Findings &findings) const
{
    object.insert("findings", toJson(findings));
    QStringList parts{text, findingsText(findings)};
    parts.removeAll(QString());
    answer(object, parts.join(u'\n'));
    return hasError(findings) ? Unsuccessful : Fine;
}

OutputSink Invocation::progress() const
{
    return [stream = wantsJson() ? stderr : stdout](const QByteArray &bytes) { print(stream, bytes); };
}

void print(FILE *stream, QByteArrayView bytes)
{
    if (bytes.isEmpty())
        return;
    std::fwrite(bytes.data(), 1, static_cast<size_t>(bytes.size()), stream);
    std::fflush(stream);
}

} // namespace tfb::cli
