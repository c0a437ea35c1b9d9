// Counts matching lines with each packaged library, on one thread and with the text in memory.

#include "Measure.h"

#include "logs/LogFile.h"

#include <hs/hs.h>
#include <re2/re2.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace tfb::bench {
namespace {

/// `find` gives a position inside the first match, or -1.
QJsonObject timed(QByteArrayView text, const std::function<qsizetype(QByteArrayView)> &find)
{
    int count = 0;
    const double time = millisecondsOf([&] {
        for (qsizetype found = find(text); found >= 0; found = find(text)) {
            ++count;
            text = text.sliced(text.indexOf('\n', found) + 1);
        }
    });
    return {{"ms", time}, {"count", count}};
}

QJsonObject withHyperscan(QByteArrayView text, const QByteArray &pattern)
{
    hs_database *database = nullptr;
    hs_compile_error *problem = nullptr;
    hs_scratch *scratch = nullptr;
    hs_compile(pattern.constData(), HS_FLAG_MULTILINE, HS_MODE_BLOCK, nullptr, &database, &problem);
    hs_alloc_scratch(database, &scratch);
    const auto stop = [](unsigned, unsigned long long, unsigned long long to, unsigned, void *end) {
        *static_cast<qsizetype *>(end) = static_cast<qsizetype>(to) - 1;
        return 1;
    };
    const QJsonObject result = timed(text, [&](QByteArrayView rest) {
        qsizetype end = -1;
        hs_scan(database, rest.data(), static_cast<unsigned>(rest.size()), 0, scratch, stop, &end);
        return end;
    });
    hs_free_scratch(scratch);
    hs_free_database(database);
    return result;
}

QJsonObject withRe2(QByteArrayView text, const QByteArray &pattern)
{
    const RE2 expression(pattern.toStdString(), RE2::Latin1);
    return timed(text, [&](QByteArrayView rest) -> qsizetype {
        const auto size = static_cast<size_t>(rest.size());
        re2::StringPiece match;
        return expression.Match({rest.data(), size}, 0, size, RE2::UNANCHORED, &match, 1)
                   ? match.data() - rest.data()
                   : -1;
    });
}

QJsonObject withPcre2(QByteArrayView text, const QByteArray &pattern)
{
    int problem = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.constData()), PCRE2_ZERO_TERMINATED,
                                     PCRE2_MULTILINE, &problem, &offset, nullptr);
    pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    pcre2_match_data *match = pcre2_match_data_create_from_pattern(code, nullptr);
    const QJsonObject result = timed(text, [&](QByteArrayView rest) {
        const int found = pcre2_jit_match(code, reinterpret_cast<PCRE2_SPTR>(rest.data()),
                                          static_cast<size_t>(rest.size()), 0, 0, match, nullptr);
        return found > 0 ? static_cast<qsizetype>(*pcre2_get_ovector_pointer(match)) : -1;
    });
    pcre2_match_data_free(match);
    pcre2_code_free(code);
    return result;
}

} // namespace

QJsonObject compareEngines(const QStringList &fileAndPattern)
{
    const LogFile log(fileAndPattern.first());
    const QByteArray text = log.read(0, log.size());
    const QByteArray pattern = fileAndPattern.at(1).toUtf8();
    return {{"Hyperscan", withHyperscan(text, pattern)},
            {"PCRE2", withPcre2(text, pattern)},
            {"RE2", withRe2(text, pattern)}};
}

} // namespace tfb::bench
