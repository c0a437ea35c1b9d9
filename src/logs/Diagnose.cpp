#include "logs/Diagnose.h"

#include "knowledge/Failures.h"
#include "logs/Chunks.h"
#include "logs/LogIndex.h"
#include "logs/LogText.h"

#include <re2/re2.h>
#include <re2/set.h>

namespace tfb {
namespace {

/// A success that shows earlier trouble at these stages to have been overcome.
struct Recovery
{
    QString match;
    QStringList stages;
};

const QList<Recovery> &recoveries()
{
    static const QList<Recovery> all{
        {"Configuration finished", {"configure"}},
        {R"(Build completed successfully, [1-9]|Target \S+ up-to-date:)",
         {"docker", "configure", "fetch", "compile", "unknown"}},
        {"Output wheel file is in", {"package"}},
        {"Successfully installed .*tensorflow", {"install", "unknown"}},
        {"Successfully (built [0-9a-f]{12}|tagged)|Status: Downloaded newer image", {"unknown"}},
        {R"(PhysicalDevice\(name='/physical_device:GPU)", {"unknown"}},
    };
    return all;
}

/// Every pattern of the catalogue, compiled once into a set that reads each line in one pass.
class Patterns
{
public:
    Patterns()
    {
        for (const Failure &failure : table<Failure>()) {
            for (const Sign &sign : failure.signs)
                m_patterns << sign.match << sign.after;
        }
        m_patterns << mapped(recoveries(), &Recovery::match) << errorLinePattern();
        m_patterns.removeAll(QString());
        m_patterns.removeDuplicates();
        for (const QString &pattern : std::as_const(m_patterns))
            m_set.Add(("(?m)" + pattern).toStdString(), nullptr);
        m_set.Compile();
    }

    bool anyIn(QByteArrayView text) const
    {
        return m_set.Match({text.data(), static_cast<size_t>(text.size())}, nullptr);
    }

    QStringList matchedBy(QByteArrayView line) const
    {
        std::vector<int> indexes;
        m_set.Match({line.data(), static_cast<size_t>(line.size())}, &indexes);
        return mapped(QList<int>(indexes.begin(), indexes.end()),
                      [this](int index) { return m_patterns[index]; });
    }

private:
    static RE2::Options options()
    {
        RE2::Options options;
        options.set_max_mem(256LL * 1024 * 1024); // a limit; a set gives up altogether when it runs out
        options.set_never_nl(true);
        return options;
    }

    QStringList m_patterns;
    RE2::Set m_set{options(), RE2::UNANCHORED};
};

class Diagnosis
{
public:
    void skip(QByteArrayView chunk) { m_line += countNewlines(chunk); }
    void read(QByteArrayView chunk);
    Findings findings() const;

private:
    struct Clue
    {
        Finding finding;
        QString stage;
        bool weak = false;
    };

    void readLine(QByteArrayView line, const QStringList &matched);
    void keep(const Failure &failure, const Sign &sign);

    QList<Clue> m_clues;
    QSet<QString> m_seen; ///< patterns
    qint64 m_line = 1;
    QByteArray m_storage;
};

void Diagnosis::keep(const Failure &failure, const Sign &sign)
{
    const Severity severity = sign.warning ? Severity::Warning : Severity::Error;
    const auto known =
        std::ranges::find_if(m_clues, [&](const Clue &clue) { return clue.finding.kind == failure.kind; });
    if (known != m_clues.end()) {
        known->finding.severity = std::min(known->finding.severity, severity);
        known->weak = known->weak && sign.weak;
        return;
    }
    Finding finding = failure.finding();
    finding.severity = severity;
    finding.line = m_line;
    m_clues << Clue{finding, failure.stage, sign.weak};
}

void Diagnosis::readLine(QByteArrayView line, const QStringList &matched)
{
    for (const Recovery &recovery : recoveries()) {
        if (matched.contains(recovery.match))
            m_clues.removeIf([&](const Clue &clue) { return recovery.stages.contains(clue.stage); });
    }
    for (const QString &pattern : matched)
        m_seen << pattern;

    // Our own echo of a command only mentions things.
    if (line.startsWith("$ ") || line.startsWith("==> "))
        return;
    const auto applies = [&](const Sign &sign) {
        return matched.contains(sign.match) && (sign.after.isEmpty() || m_seen.contains(sign.after))
               && (sign.unless.isEmpty() || !line.contains(sign.unless.toUtf8()));
    };
    for (const Failure &failure : table<Failure>()) {
        if (const auto sign = firstThat(failure.signs, applies)) {
            keep(failure, *sign);
            return;
        }
    }
    const bool hasFirstError =
        std::ranges::any_of(m_clues, [](const Clue &clue) { return clue.stage == "unknown" && !clue.weak; });
    if (matched.contains(errorLinePattern()) && !hasFirstError) {
        // Bazel names the action that failed before the tool says why.
        const bool onlyNamesAction = line.contains("ERROR: ") && line.contains(" failed")
                                     && (line.contains("(Exit ") || line.contains("error executing"));
        if (!onlyNamesAction)
            m_clues.removeIf([](const Clue &clue) { return clue.stage == "unknown"; });
        m_clues << Clue{{.kind = "unknown",
                         .message = displayText(line.first(std::min<qsizetype>(line.size(), 400))).trimmed(),
                         .line = m_line},
                        "unknown",
                        onlyNamesAction};
    }
}

void Diagnosis::read(QByteArrayView chunk)
{
    static const Patterns patterns;
    const QByteArrayView text = withoutEscapes(chunk, m_storage);
    for (qsizetype position = 0; position < text.size(); ++m_line) {
        const QByteArrayView line = lineAround(text, position);
        if (patterns.anyIn(line))
            readLine(line, patterns.matchedBy(line));
        position += line.size() + 1;
    }
}

Findings Diagnosis::findings() const
{
    QList<Clue> clues = m_clues;
    const auto isUnknown = [](const Clue &clue) { return clue.stage == "unknown"; };
    const bool isExplained = std::ranges::any_of(clues, [&](const Clue &clue) {
        return !isUnknown(clue) && clue.finding.severity == Severity::Error;
    });
    const auto firstError = firstThat(clues, isUnknown);
    clues.removeIf(isUnknown);
    if (firstError && !isExplained)
        clues << *firstError;
    std::ranges::stable_sort(clues, {},
                             [](const Clue &clue) { return std::pair(clue.finding.severity, clue.weak); });
    return mapped(clues, &Clue::finding);
}

} // namespace

QString errorLinePattern()
{
    return R"((^|[\s\]|])(ERROR|FATAL|fatal|Error in fail|E|[Ee]rror|FAILED|critical libmamba)( +)?: |^critical |\b(fatal|compiler) error: |(^|\s)[A-Za-z_.]*[a-z](Error|Exception): |: undefined reference to |Segmentation fault|\d: F \S+:\d+\] )";
}

Findings diagnose(const LogFile &log, qint64 from)
{
    Diagnosis diagnosis;
    forEachChunk(log, 0, from, [&](QByteArrayView chunk) {
        diagnosis.skip(chunk);
        return true;
    });
    forEachChunk(log, from, log.size(), [&](QByteArrayView chunk) {
        diagnosis.read(chunk);
        return true;
    });
    return diagnosis.findings();
}

Findings diagnose(QByteArrayView output)
{
    Diagnosis diagnosis;
    diagnosis.read(output);
    return diagnosis.findings();
}

} // namespace tfb
