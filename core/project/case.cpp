#include "core/project/placeholder.h"
#include "core/project/placeholder_rules.h"
#include "core/project/suite_reader.h"

namespace contend {
namespace {

bool namesOrIsEmpty(const Strings& names, const Contender& contender) {
    return names.empty() ||
           std::ranges::any_of(names, [&](const std::string& name) { return contender.isNamed(name); });
}

/// The entry of the variant itself comes before that of its family.
template <class Value>
const Value* entryFor(const std::map<std::string, Value>& entries, const Contender& contender) {
    auto found = entries.find(std::string(contender.declaredId()));
    found = found != entries.end() ? found : entries.find(contender.family);
    return found != entries.end() ? &found->second : nullptr;
}

} // namespace

bool Assertion::appliesTo(const Contender& contender) const {
    return namesOrIsEmpty(contenders, contender);
}

bool Suite::isFor(const Contender& contender) const {
    return namesOrIsEmpty(contenders, contender);
}

const Command* Case::commandFor(const Contender& contender) const {
    return entryFor(commands, contender);
}

std::optional<std::string> Case::whyUnsupported(const Contender& contender) const {
    const std::string* reason = unsupported.empty() ? entryFor(unsupportedBy, contender) : &unsupported;
    return reason != nullptr ? std::optional(*reason) : std::nullopt;
}

void fillStrings(Json& value, const std::map<std::string, Json>& parameters, const StringMap& variables) {
    if (value.is_structured()) {
        for (Json& member : value) {
            fillStrings(member, parameters, variables);
        }
        return;
    }
    if (!value.is_string() || value.get_ref<const std::string&>().find("${") == std::string::npos) {
        return;
    }
    const std::string text = value.get<std::string>();
    const Json* whole = nullptr;
    value = fillPlaceholders(text, Dialect::Input, [&](const std::string& name) -> std::optional<std::string> {
        if (const auto key = keyIn("matrix", name); key && parameters.contains(*key)) {
            whole = name.size() + 3 == text.size() ? &parameters.at(*key) : nullptr;
            return plainText(parameters.at(*key));
        }
        return variables.contains(name) ? std::optional(variables.at(name)) : std::nullopt;
    });
    if (whole != nullptr) {
        value = *whole;
    }
}

Json Case::filledInput(const StringMap& variables) const {
    Json filled = input;
    fillStrings(filled, parameters, variables);
    if (!globbed.empty() && (filled.is_null() || filled.is_object())) {
        filled["file"] = globbed.string();
    }
    return filled;
}

std::optional<std::string> inputText(const Json& input, std::string_view key) {
    if (const auto member = input.find(std::string(key)); member != input.end()) {
        return plainText(*member);
    }
    const Json* found = findAt(input, "/" + replaceAll(replaceAll(replaceAll(key, "~", "~0"), "/", "~1"), ".", "/"));
    return found != nullptr ? std::optional(plainText(*found)) : std::nullopt;
}

} // namespace contend
