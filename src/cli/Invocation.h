#pragma once

#include "app/App.h"

#include <QCommandLineParser>

namespace tfb::cli {

enum ExitCode : quint8 { Fine = 0, Unsuccessful = 1, BadUsage = 2 };

/// One run of a command: its arguments, and the way that it answers.
class Invocation
{
public:
    Invocation(const QCommandLineParser &parser, QStringList operands);

    const App app;

    /// Empty for an optional one that was left out.
    QString operand(qsizetype index) const { return m_operands.value(index); }
    QStringList operandsFrom(qsizetype index) const { return m_operands.mid(index); }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    bool wantsJson() const { return has("json"); }

    /// The machine in the file that --machine names, or this one.
    Machine machine() const;
    /// The first operand, as a CONFIG.
    Config config() const { return findConfig(app.configs, operand(0)); }

    /// Prints the object with --json, and otherwise the text.
    void answer(const QJsonObject &object, const QString &text) const;
    /// The same, with findings; unsuccessful if one of them is an error.
    ExitCode answer(QJsonObject object, const QString &text, const Findings &findings) const;
    /// For what other programs print: standard output, unless that is kept for JSON.
    OutputSink progress() const;
    /// This machine, whatever --machine says, with that output.
    Workplace workplace() const { return app.workplace(app.detect(), progress()); }

private:
    const QCommandLineParser &m_parser;
    QStringList m_operands;
};

void print(FILE *stream, QByteArrayView bytes);

} // namespace tfb::cli
