#include "base/Sha256.h"

#include <openssl/evp.h>

namespace tfb {

Sha256::Sha256()
    : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    EVP_DigestInit(m_context.get(), EVP_sha256());
}

Sha256 &Sha256::add(QByteArrayView bytes)
{
    EVP_DigestUpdate(m_context.get(), bytes.data(), static_cast<size_t>(bytes.size()));
    return *this;
}

QByteArray Sha256::finish()
{
    QByteArray digest(EVP_MD_size(EVP_sha256()), '\0');
    EVP_DigestFinal(m_context.get(), reinterpret_cast<unsigned char *>(digest.data()), nullptr);
    return digest;
}

} // namespace tfb
