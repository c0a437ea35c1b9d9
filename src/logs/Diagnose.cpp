#include "logs/Diagnose.h"

#include "logs/Chunks.h"
#include "logs/LogIndex.h"
#include "logs/LogText.h"
#include "logs/Rules.h"

#include <QBitArray>

namespace tfb {
namespace {

constexpr auto unknown = "unknown";

QString quoteOf(QByteArrayView line)
{
    return displayText(line.first(std::min<qsizetype>(line.size(), 400))).trimmed();
}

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

        /// The lowest is the best.
        auto rank() const { return std::tuple(finding.severity, stage == unknown, weak, finding.certainty); }
    };

    /// Returns whether the line reports an error.
    bool follow(const Marker &marker);
    bool applies(const Rule &rule, QByteArrayView line) const;
    void readLine(QByteArrayView line);
    void keep(Clue clue, QByteArrayView line);

    const Rules &m_rules = Rules::all();
    QList<Clue> m_clues;
    Rule::Side m_side = Rule::Side::Any;      ///< of the output that is being read
    std::vector<int> m_matched;               ///< the patterns of this line,
    std::vector<int> m_action;                ///< of the one that named the failed action,
    QBitArray m_seen{m_rules.patternCount()}; ///< and of all so far
    qint64 m_line = 1;
    QByteArray m_storage;
};

bool Diagnosis::follow(const Marker &marker)
{
    switch (marker.event) {
    case Marker::Event::ActionFailed:
        m_side = Rule::Side::Build;
        m_action = m_matched;
        break;
    case Marker::Event::BazelSpeaks:
        m_side = Rule::Side::Any;
        m_action.clear();
        break;
    case Marker::Event::ProgramRuns:
        // A build imports TensorFlow too.
        if (m_side == Rule::Side::Any)
            m_side = Rule::Side::Program;
        break;
    case Marker::Event::Recovery:
        m_clues.removeIf([&](const Clue &clue) { return marker.stages.contains(clue.stage); });
        break;
    case Marker::Event::Error:
        return true;
    }
    return false;
}

bool Diagnosis::applies(const Rule &rule, QByteArrayView line) const
{
    const auto holds = [&](const std::vector<int> &patterns) {
        return std::ranges::count(patterns, rule.action) > 0;
    };
    // An excerpt may lack the line that names the action.
    const Rule::Side side =
        line.contains("bazel-out/") || line.contains("/execroot/") ? Rule::Side::Build : m_side;
    return (rule.side == Rule::Side::Any || side == Rule::Side::Any || rule.side == side)
           && (rule.after < 0 || m_seen.testBit(rule.after))
           && (rule.action < 0 || holds(m_action) || holds(m_matched))
           && (rule.unless.isEmpty() || !line.contains(rule.unless));
}

void Diagnosis::keep(Clue clue, QByteArrayView line)
{
    const auto known =
        std::ranges::find_if(m_clues, [&](const Clue &one) { return one.finding.kind == clue.finding.kind; });
    if (known != m_clues.end() && known->rank() <= clue.rank())
        return;
    clue.finding.line = m_line;
    clue.finding.quote = quoteOf(line);
    if (known == m_clues.end()) {
        m_clues << clue;
        return;
    }
    // A warning that turns out to matter stays the place to look.
    if (known->finding.severity != clue.finding.severity) {
        clue.finding.line = known->finding.line;
        clue.finding.quote = known->finding.quote;
    }
    *known = clue;
}

void Diagnosis::readLine(QByteArrayView line)
{
    bool reportsError = false;
    for (const int pattern : m_matched) {
        m_seen.setBit(pattern);
        for (const Marker &marker : m_rules.markersByPattern[pattern])
            reportsError |= follow(marker);
    }
    // Our own echo of a command only mentions things.
    if (line.startsWith("$ ") || line.startsWith("==> "))
        return;

    qsizetype best = m_rules.rules.size();
    for (const int pattern : m_matched) {
        for (const int number : m_rules.rulesByPattern[pattern]) {
            if (number < best && applies(m_rules.rules[number], line))
                best = number;
        }
    }
    if (best < m_rules.rules.size()) {
        const Rule &rule = m_rules.rules[best];
        keep({rule.finding, rule.stage, rule.weak}, line);
    } else if (reportsError) {
        // Bazel names what failed before the tool says why, and sums up after it.
        const bool isBazels = m_action == m_matched || line.contains("Build did NOT complete")
                              || line.contains("build aborted") || line.contains("Skipping '");
        keep({{.kind = unknown}, unknown, isBazels}, line);
    }
}

void Diagnosis::read(QByteArrayView chunk)
{
    const QByteArrayView text = withoutEscapes(chunk, m_storage);
    for (qsizetype position = 0; position < text.size(); ++m_line) {
        const QByteArrayView line = lineAround(text, position);
        m_rules.match(line, m_matched);
        if (!m_matched.empty())
            readLine(line);
        position += line.size() + 1;
    }
}

Findings Diagnosis::findings() const
{
    QList<Clue> clues = m_clues;
    std::ranges::stable_sort(clues, {}, &Clue::rank);
    Findings findings;
    for (Clue &clue : clues) {
        // Beside a better explanation, a guess is only noise.
        const bool isGuess = clue.stage == unknown || clue.finding.certainty != Certainty::Certain;
        if (hasError(findings) && (isGuess || clue.finding.severity == Severity::Note))
            continue;
        if (clue.stage == unknown) {
            clue.finding.message = std::exchange(clue.finding.quote, {});
            clue.finding.fix =
                Fix{.advice = Sentence("unknown-next-step",
                                       "Read the lines just before this one, and search TensorFlow’s issues "
                                       "for its words. “diagnose --report” makes a report to post there.")};
        }
        findings << clue.finding;
    }
    return findings;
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
