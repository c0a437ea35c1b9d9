#include "secrets/Redactor.h"

#include "base/Lists.h"

namespace tfb {
namespace {

// Anything shorter is in every log by chance, and hiding it would only show what it is.
constexpr qsizetype shortestSecret = 4;

} // namespace

Redactor::Redactor(QByteArrayList secrets)
    : m_secrets(sortedUnique(std::move(secrets)))
{
    m_secrets.removeIf([](const QByteArray &secret) { return secret.size() < shortestSecret; });
    // Longest first, for when one starts with another.
    std::ranges::stable_sort(m_secrets, std::greater(), &QByteArray::size);
}

QByteArray Redactor::pass(const QByteArray &bytes)
{
    if (m_secrets.isEmpty())
        return bytes;
    m_pending += bytes;
    const auto mayStartSecret = [this](qsizetype from) {
        const QByteArrayView end = QByteArrayView(m_pending).sliced(from);
        return std::ranges::any_of(m_secrets, [&](const QByteArray &secret) {
            return secret.size() > end.size() && secret.startsWith(end);
        });
    };
    qsizetype safeSize = std::max<qsizetype>(0, m_pending.size() - m_secrets.constFirst().size());
    while (safeSize < m_pending.size() && !mayStartSecret(safeSize))
        ++safeSize;
    return release(safeSize);
}

QByteArray Redactor::flush()
{
    return release(m_pending.size());
}

QByteArray Redactor::release(qsizetype safeSize)
{
    QByteArray shown;
    qsizetype done = 0;
    while (done < safeSize) {
        qsizetype start = safeSize;
        qsizetype length = 0;
        for (const QByteArray &secret : std::as_const(m_secrets)) {
            if (const qsizetype found = m_pending.indexOf(secret, done); found >= 0 && found < start) {
                start = found;
                length = secret.size();
            }
        }
        shown += m_pending.sliced(done, start - done) + (length > 0 ? "[hidden]" : "");
        done = start + length;
    }
    m_pending.remove(0, done);
    return shown;
}

} // namespace tfb
