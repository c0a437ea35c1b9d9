#pragma once

#include <QByteArray>

#include <memory>

struct evp_md_ctx_st;

namespace tfb {

/// OpenSSL's, which uses the processor's own instructions and is several times as fast as Qt's.
class Sha256
{
public:
    Sha256();

    Sha256 &add(QByteArrayView bytes);
    /// The 32 bytes. Nothing can be added afterwards.
    QByteArray finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st *)> m_context;
};

} // namespace tfb
