#pragma once

#include "core/base/files.h"

#include <memory>

struct evp_md_ctx_st;

namespace contend {

/// SHA-256 in lower-case hex.
class Digest {
public:
    Digest();
    void add(std::string_view bytes);
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

std::string sha256(std::string_view bytes);

/// Unpredictable hex digits.
std::string randomHex(std::size_t digits);

} // namespace contend
