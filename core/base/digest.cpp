#include "core/base/digest.h"

#include <QRandomGenerator>
#include <array>
#include <openssl/evp.h>

namespace contend {

// OpenSSL uses the processor's SHA instructions; QCryptographicHash in Qt 6.4 does not.
Digest::Digest() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    if (EVP_DigestInit_ex(m_context.get(), algorithm, nullptr) != 1) {
        qFatal("OpenSSL offers no SHA-256");
    }
}

void Digest::add(std::string_view bytes) {
    EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size());
}

std::string Digest::finish() {
    std::array<unsigned char, 32> bytes{};
    EVP_DigestFinal_ex(m_context.get(), bytes.data(), nullptr);
    return QByteArrayView(bytes).toByteArray().toHex().toStdString();
}

std::string sha256(std::string_view bytes) {
    Digest digest;
    digest.add(bytes);
    return digest.finish();
}

std::string randomHex(std::size_t digits) {
    std::string hex;
    while (hex.size() < digits) {
        hex += fmt::format("{:08x}", QRandomGenerator::system()->generate());
    }
    return hex.substr(0, digits);
}

} // namespace contend
