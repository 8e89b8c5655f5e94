#pragma once

#include "core/measure/stream.h"
#include "core/plan/plan.h"

namespace contend {

/// Takes the values of declared variables out of whatever is stored or shown, and puts `${NAME}` in their place.
/// Where a function takes `found`, it adds the names that it met.
class Secrets {
public:
    Secrets() = default;
    /// By name. Short values and those of ordinary variables are left alone.
    explicit Secrets(const StringMap& values);
    static Secrets of(const Plan& plan);

    [[nodiscard]] bool isEmpty() const { return m_spellings.empty(); }

    [[nodiscard]] std::string redact(std::string_view text, Strings* found = nullptr) const;
    void redactJson(Json& value, Strings* found = nullptr) const;
    /// The last `bytes` of a stream. A secret that the cut goes through is replaced whole.
    [[nodiscard]] Result<std::string> tail(const Stream& stream, std::size_t bytes) const;
    /// Passes on the first `bytes` of a stream, in pieces.
    Result<> copy(const Stream& stream, std::size_t bytes, const Sink& write, Strings* found = nullptr) const;

    /// Puts the values of the named variables back into the strings of a redacted value.
    void restore(Json& value, const Strings& names) const;

private:
    struct Spelling {
        std::string text;
        std::string name;
    };

    /// Writes `text` from `cursor` up to `until`, or further where a secret starts before and ends after it.
    void scan(std::string_view text, std::size_t& cursor, std::size_t until, std::string& out, Strings* found) const;

    StringMap m_values;
    std::vector<Spelling> m_spellings;
    std::size_t m_longest = 0;
};

/// A digest that tells whether a value has changed, and that no table of common values undoes.
std::string saltedDigest(const std::string& salt, std::string_view value);

} // namespace contend
