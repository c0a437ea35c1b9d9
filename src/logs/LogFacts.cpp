#include "logs/LogFacts.h"

#include "base/Files.h"

#include <re2/re2.h>

namespace tfb {
namespace {

/// Where a log names a version. The first row that matches gives it.
struct FactSign
{
    static constexpr auto file = "log-facts";

    QString fact;
    QString match; ///< with the version as its group

    static void describe(auto &self, auto &&field)
    {
        field("fact", self.fact);
        field("match", self.match);
    }
};

} // namespace

LogFacts readFacts(const LogFile &log)
{
    constexpr qint64 window = mebibyte / 8;
    const QByteArray text = log.read(0, window) + log.read(std::max(window, log.size() - window), window);
    const auto find = [&](const QString &fact) {
        for (const FactSign &sign : table<FactSign>()) {
            std::string found;
            if (sign.fact == fact
                && RE2::PartialMatch({text.constData(), static_cast<size_t>(text.size())},
                                     RE2(sign.match.toStdString()), &found))
                return versionIn(QString::fromStdString(found).replace(u'_', u'.'));
        }
        return Version();
    };
    LogFacts facts{.pairing = {.release = find("release"),
                               .cuda = find("cuda"),
                               .cudnn = find("cudnn"),
                               .glibc = find("glibc"),
                               .clang = find("clang")},
                   .bazel = find("bazel")};
    // Beside Clang, a GCC only lends its library.
    if (facts.pairing.clang.isNull())
        facts.pairing.gcc = find("gcc");
    if (text.contains("--config=cuda_clang") || text.contains("TF_CUDA_CLANG=1"))
        facts.pairing.device = "clang";
    if (text.contains("--config=cuda_nvcc") || text.contains("--config=nvcc_clang")
        || text.contains("TF_NVCC_CLANG=1"))
        facts.pairing.device = "nvcc";
    return facts;
}

} // namespace tfb
