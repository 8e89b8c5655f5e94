#include "core/judge/secrets.h"

#include "core/base/digest.h"
#include "core/plan/invocation.h"

#include <set>

namespace contend {
namespace {

constexpr std::size_t shortestSecret = 8;

/// As it is, and as JSON writers escape it: some write all but ASCII as `\u`, and some write `\/`.
std::set<std::string> spellingsOf(const std::string& value) {
    std::set<std::string> spellings;
    for (const std::string& form : {value, std::string(trimmed(value))}) {
        if (form.size() < shortestSecret) {
            continue;
        }
        spellings.insert(form);
        for (const bool ascii : {false, true}) {
            const std::string quoted = Json(form).dump(-1, ' ', ascii, Json::error_handler_t::replace);
            const std::string escaped = quoted.substr(1, quoted.size() - 2);
            spellings.insert({escaped, replaceAll(escaped, "/", "\\/")});
        }
    }
    return spellings;
}

void rewriteScalars(Json& value, const std::function<std::string(const std::string&)>& rewrite) {
    if (value.is_object()) {
        Json object = Json::object();
        for (auto& [key, member] : value.get_ref<Json::object_t&>()) {
            rewriteScalars(member, rewrite);
            appendMember(object, rewrite(key), std::move(member));
        }
        value = std::move(object);
    } else if (value.is_array()) {
        for (Json& item : value) {
            rewriteScalars(item, rewrite);
        }
    } else if (value.is_string() || value.is_number()) {
        const std::string before = plainText(value);
        if (std::string after = rewrite(before); after != before) {
            value = std::move(after);
        }
    }
}

} // namespace

Secrets::Secrets(const StringMap& values) {
    for (const auto& [name, value] : values) {
        if (isOrdinaryVariable(name)) {
            continue;
        }
        m_values[name] = trimmed(value);
        for (const std::string& spelling : spellingsOf(value)) {
            m_spellings.push_back({spelling, name});
            m_longest = std::max(m_longest, spelling.size());
        }
    }
    std::ranges::stable_sort(m_spellings, std::greater(), [](const Spelling& one) { return one.text.size(); });
}

Secrets Secrets::of(const Plan& plan) {
    StringMap values;
    for (const std::string& name : plan.declaredVariables()) {
        if (const auto found = plan.environment.find(name); found != plan.environment.end()) {
            values.insert(*found);
        }
    }
    return Secrets(values);
}

void Secrets::scan(std::string_view text, std::size_t& cursor, std::size_t until, std::string& out,
                   Strings* found) const {
    std::vector<std::pair<std::size_t, std::size_t>> matches;
    for (std::size_t index = 0; index < m_spellings.size(); ++index) {
        const std::string& spelling = m_spellings[index].text;
        for (std::size_t at = text.find(spelling); at < until; at = text.find(spelling, at + 1)) {
            matches.emplace_back(at, index);
        }
    }
    std::ranges::sort(matches);
    for (const auto& [at, index] : matches) {
        const Spelling& spelling = m_spellings[index];
        if (at + spelling.text.size() <= cursor) {
            continue;
        }
        out.append(text.substr(cursor, at > cursor ? at - cursor : 0)).append("${").append(spelling.name).append("}");
        cursor = at + spelling.text.size();
        if (found != nullptr && !contains(*found, spelling.name)) {
            found->push_back(spelling.name);
        }
    }
    if (cursor < until) {
        out.append(text.substr(cursor, until - cursor));
        cursor = until;
    }
}

std::string Secrets::redact(std::string_view text, Strings* found) const {
    std::string out;
    std::size_t cursor = 0;
    scan(text, cursor, text.size(), out, found);
    return out;
}

void Secrets::redactJson(Json& value, Strings* found) const {
    if (!isEmpty()) {
        rewriteScalars(value, [&](const std::string& text) { return redact(text, found); });
    }
}

Result<std::string> Secrets::tail(const Stream& stream, std::size_t bytes) const {
    const std::size_t count = std::min(stream.size(), bytes + m_longest);
    const std::string window = TRY(stream.read(stream.size() - count, count));
    std::size_t cursor = window.size() - std::min(window.size(), bytes);
    while (cursor > 0 && cursor < window.size() && !startsCodePoint(window[cursor])) {
        ++cursor;
    }
    std::string out;
    scan(window, cursor, window.size(), out, nullptr);
    return validUtf8(out);
}

Result<> Secrets::copy(const Stream& stream, std::size_t bytes, const Sink& write, Strings* found) const {
    constexpr std::size_t piece = 96 * limits::kibibyte;
    const std::size_t end = std::min(bytes, stream.size());
    std::size_t covered = 0; // How far into this piece the last secret of the one before reached.
    for (std::size_t offset = 0; offset < end; offset += piece) {
        const std::string window = TRY(stream.read(offset, piece + m_longest));
        const std::size_t until = std::min({piece, end - offset, window.size()});
        std::string out;
        scan(window, covered, until, out, found);
        covered -= until;
        TRY(write(out));
    }
    return {};
}

void Secrets::restore(Json& value, const Strings& names) const {
    rewriteScalars(value, [&](const std::string& text) {
        return fillPlaceholders(text, Dialect::Input, [&](const std::string& name) {
            return contains(names, name) && m_values.contains(name) ? std::optional(m_values.at(name)) : std::nullopt;
        });
    });
}

std::string saltedDigest(const std::string& salt, std::string_view value) {
    Digest digest;
    digest.add(salt);
    digest.add(value);
    return digest.finish();
}

} // namespace contend
