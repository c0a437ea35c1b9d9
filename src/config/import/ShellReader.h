#pragma once

#include "base/Process.h"
#include "config/import/Blocks.h"

#include <QJsonValue>

#include <optional>

namespace tfb {

/// A simple command, with the variables that are known filled in. What is not known keeps its $ or `.
struct ShellCommand
{
    QStringList words;
    QString input;    ///< the file that it reads,
    QString output;   ///< that it writes,
    QString document; ///< and the text that it is given
    QString feeder;   ///< the command before it in a pipe, as it was written
    qint64 line = 0;
    QString text; ///< as it was written
};

/// Follows shell code without running any of it. The parser is shfmt.
class ShellReader
{
public:
    struct Listener
    {
        std::function<void(const QString &name, const QString &value, qint64 line)> assigned;
        std::function<void(const ShellCommand &)> called;
        std::function<void(const QString &message, qint64 line)> passedOver;
    };

    explicit ShellReader(Listener listener);

    /// The listener may call it again, for code inside a command. Throws Error if there is no shfmt.
    void read(const Block &block);
    /// Lists the functions that nothing has called.
    void finish();

private:
    struct Source
    {
        QByteArray code;
        qint64 firstLine = 1;

        QString textOf(const QJsonValue &node) const;
        qint64 lineOf(const QJsonValue &node) const
        {
            return firstLine + node["Pos"]["Line"].toInteger(1) - 1;
        }
    };

    bool tryToRead(const Block &block);
    void readAll(const Source &source, const QJsonValue &statements);
    void readStatement(const Source &source, const QJsonValue &statement, const QString &feeder = {});
    void readIf(const Source &source, const QJsonValue &clause);
    void assign(const Source &source, const QJsonValue &assignments);
    std::optional<bool> outcomeOf(const Source &source, const QJsonValue &condition);
    QString valueOf(const Source &source, const QJsonValue &word);
    QString valueOfVariable(const Source &source, const QJsonValue &part);
    QStringList wordsOf(const Source &source, const QJsonValue &words);

    Listener m_listener;
    Variables m_variables;
    QMap<QString, std::pair<Source, QJsonValue>> m_functions; ///< each until its first call
    int m_depth = 0;
};

} // namespace tfb
