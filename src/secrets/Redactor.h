#pragma once

#include <QByteArrayList>

namespace tfb {

/// Hides secrets in a stream, wherever its pieces happen to be cut.
class Redactor
{
public:
    explicit Redactor(QByteArrayList secrets = {});

    /// What can be shown so far. An end that might be the start of a secret is held back.
    QByteArray pass(const QByteArray &bytes);
    /// What was held back, once no more will come.
    QByteArray flush();

private:
    QByteArray release(qsizetype safeSize);

    QByteArrayList m_secrets;
    QByteArray m_pending;
};

} // namespace tfb
