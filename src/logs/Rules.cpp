#include "logs/Rules.h"

#include "knowledge/Failures.h"
#include "knowledge/Profile.h"
#include "logs/Diagnose.h"

#include <re2/re2.h>
#include <re2/set.h>

namespace tfb {
namespace {

RE2::Options setOptions()
{
    RE2::Options options;
    options.set_max_mem(256LL * 1024 * 1024); // a limit; a set gives up altogether when it runs out
    options.set_never_nl(true);
    return options;
}

Rule::Side sideOf(const Failure &failure)
{
    if (failure.isOfAnyStage)
        return Rule::Side::Any;
    if (QStringList{"configure", "compile", "package"}.contains(failure.stage))
        return Rule::Side::Build;
    return QStringList{"install", "import"}.contains(failure.stage) ? Rule::Side::Program : Rule::Side::Any;
}

} // namespace

struct Rules::Set
{
    RE2::Set patterns{setOptions(), RE2::UNANCHORED};
};

const Rules &Rules::all()
{
    static const Rules rules;
    return rules;
}

Rules::Rules()
    : m_set(std::make_shared<Set>())
{
    for (const Mend &mend : upstream().mends) {
        if (mend.signs.isEmpty())
            continue;
        Finding finding = findingOfKind(mend.kind);
        finding.fix =
            Fix{.advice = Sentence("mend-would-help", "Build it with TF Builder, which mends this. %1")
                              .arg(mend.sentence())};
        add(finding, mend.signs);
    }
    for (const Misfit &misfit : upstream().misfits) {
        Finding finding = findingOfKind(misfit.kind);
        finding.message = misfit.sentence();
        add(finding, misfit.signs);
    }
    for (const Failure &failure : table<Failure>())
        add(failure.finding(), failure.signs);

    using Event = Marker::Event;
    mark(R"(ERROR: .*( failed:? \(|error executing|error occurred during the fetch|fetching \w+ rule))",
         {Event::ActionFailed});
    mark(
        R"(INFO: (Elapsed time|Analy[sz]ed|Found \d)|FAILED: Build did NOT|You have bazel \S+ installed|Starting local Bazel)",
        {Event::BazelSpeaks});
    mark(R"(-packages/(tensorflow|keras|jax)|OP_REQUIRES|Created device|(: [IWEF] |\d +\d+ )\S+\.cc:\d+\] )",
         {Event::ProgramRuns});
    mark(errorLinePattern(), {Event::Error});
    mark("Configuration finished", {Event::Recovery, {"configure"}});
    mark(R"(Build completed successfully, [1-9]|Target \S+ up-to-date:)",
         {Event::Recovery, {"docker", "configure", "fetch", "compile", "unknown"}});
    mark("Output wheel file is in", {Event::Recovery, {"package"}});
    mark("Successfully installed .*tensorflow", {Event::Recovery, {"install", "unknown"}});
    mark("Successfully (built [0-9a-f]{12}|tagged)|Status: Downloaded newer image",
         {Event::Recovery, {"unknown"}});
    mark(R"(PhysicalDevice\(name='/physical_device:GPU)", {Event::Recovery, {"unknown"}});

    for (const QString &pattern : std::as_const(m_patterns)) {
        if (m_set->patterns.Add(("(?m)" + pattern).toStdString(), nullptr) < 0)
            refuseTable(Failure::file, pattern + " is not a pattern");
    }
    m_set->patterns.Compile();
}

int Rules::numberOf(const QString &pattern)
{
    if (pattern.isEmpty())
        return -1;
    if (!m_patterns.contains(pattern)) {
        m_patterns << pattern;
        rulesByPattern.emplaceBack();
        markersByPattern.emplaceBack();
    }
    return static_cast<int>(m_patterns.indexOf(pattern));
}

void Rules::add(const Finding &finding, const QList<Sign> &signs)
{
    const Failure &failure = failureOfKind(finding.kind);
    for (const Sign &sign : signs) {
        Rule rule{.finding = finding,
                  .stage = failure.stage,
                  .side = sideOf(failure),
                  .unless = sign.unless.toUtf8(),
                  .after = numberOf(sign.after),
                  .action = numberOf(sign.action),
                  .weak = sign.weak};
        rule.finding.severity = sign.severity;
        rule.finding.certainty = sign.certainty;
        const int pattern = numberOf(sign.match);
        rulesByPattern[pattern] << static_cast<int>(rules.size());
        rules << rule;
    }
}

void Rules::mark(const QString &pattern, const Marker &marker)
{
    const int number = numberOf(pattern);
    markersByPattern[number] << marker;
}

void Rules::match(QByteArrayView line, std::vector<int> &patterns) const
{
    const re2::StringPiece text(line.data(), static_cast<size_t>(line.size()));
    patterns.clear();
    // Asking only whether any matches is much quicker, and most lines match none.
    if (m_set->patterns.Match(text, nullptr))
        m_set->patterns.Match(text, &patterns);
}

} // namespace tfb
