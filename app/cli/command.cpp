#include "app/cli/command.h"

#include <cmath>

namespace contend::cli {

Result<Project> Context::project(const std::string& app) const {
    return openProject(TRY(findRoot(harness.empty() ? std::nullopt : std::optional<Path>(harness))), app);
}

std::vector<Option> sharedOptions(Context& context) {
    return {
        {"--harness", "DIR", "The root of the project; by default the nearest one upward", &context.harness},
        {"--json", "", "Answer in JSON, even at a terminal", &context.console.forceJson},
        {"--text", "", "Answer in tables, even in a pipe", &context.console.forceText},
    };
}

Converter wholeNumber(double minimum, double maximum, std::function<void(std::size_t)> take) {
    return [=, take = std::move(take)](const std::string& text) -> std::string {
        const auto number = parseNumber(text);
        if (number && *number != std::trunc(*number)) {
            return "it must be a whole number";
        }
        if (!number || *number < minimum) {
            return minimum > 0 ? "it must be a positive number" : "it must be a whole number, 0 or more";
        }
        if (*number > maximum) {
            return fmt::format("it must not be above {:.0f}", maximum);
        }
        take(static_cast<std::size_t>(*number));
        return {};
    };
}

Converter positiveNumber(std::function<void(double)> take) {
    return [take = std::move(take)](const std::string& text) -> std::string {
        const auto number = parseNumber(text);
        if (!number || *number <= 0) {
            return "it must be a positive number";
        }
        take(*number);
        return {};
    };
}

} // namespace contend::cli
