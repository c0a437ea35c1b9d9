#pragma once

#include "knowledge/Sign.h"

#include <memory>

namespace tfb {

/// One sign, with what it means.
struct Rule
{
    enum class Side : quint8 { Any, Build, Program };

    Finding finding;
    QString stage;
    Side side = Side::Any; ///< where it can happen: inside a build, or in an installer or program
    QByteArray unless;
    int after = -1; ///< a pattern
    int action = -1;
    bool weak = false;
};

/// What a line says of the course of a log.
struct Marker
{
    enum class Event : quint8 { ActionFailed, BazelSpeaks, ProgramRuns, Error, Recovery };

    Event event = Event::Error;
    QStringList stages; ///< whose trouble a recovery shows to have been overcome
};

/// The signs of all mends, misfits and kinds of failure, compiled once into a set that reads a line in one
/// pass.
class Rules
{
public:
    static const Rules &all();

    /// The numbers of the patterns that a line matches.
    void match(QByteArrayView line, std::vector<int> &patterns) const;
    qsizetype patternCount() const { return m_patterns.size(); }

    /// Of two that fit a line, the earlier has it.
    QList<Rule> rules;
    QList<QList<int>> rulesByPattern;
    QList<QList<Marker>> markersByPattern;

private:
    struct Set;

    Rules();
    int numberOf(const QString &pattern);
    void add(const Finding &finding, const QList<Sign> &signs);
    void mark(const QString &pattern, const Marker &marker);

    QStringList m_patterns;
    std::shared_ptr<Set> m_set;
};

} // namespace tfb
