#include "core/record/import.h"
#include "core/record/stored_json.h"

namespace contend {
namespace {

struct TimedCommand {
    std::string command;
    StringMap parameters;
    std::vector<double> times;
    std::vector<std::optional<double>> exitCodes; ///< Null for a signal.
    CaseIndex caseIndex;
};

/// The command as it was typed, as far as can be told: a word that changes along a scan gets its `{name}` back.
std::string templateOf(const std::vector<const TimedCommand*>& uses) {
    const std::vector<std::string_view> words = split(uses.front()->command, ' ');
    std::vector<bool> varies(words.size());
    for (const TimedCommand* use : uses) {
        const std::vector<std::string_view> other = split(use->command, ' ');
        for (std::size_t index = 0; index < words.size(); ++index) {
            varies[index] = varies[index] || other.size() != words.size() || other[index] != words[index];
        }
    }
    Strings typed(words.begin(), words.end());
    for (std::size_t index = 0; index < words.size(); ++index) {
        for (const auto& [name, value] : uses.front()->parameters) {
            if (const std::size_t at = typed[index].find(value); varies[index] && at != std::string::npos) {
                typed[index].replace(at, value.size(), "{" + name + "}");
            }
        }
    }
    return join(typed, " ");
}

TimedCommand timedCommandOf(const Json& result, ImportedRun& imported) {
    TimedCommand timed{.command = result.at("command").get<std::string>()};
    decode(result.at("times"), timed.times);
    for (const Json& code : result.value("exit_codes", Json::array())) {
        timed.exitCodes.push_back(code.is_null() ? std::nullopt : std::optional(code.get<double>()));
    }
    timed.exitCodes.resize(timed.times.size(), 0);
    decode(result.value("parameters", Json::object()), timed.parameters);
    Strings parts;
    for (const auto& [name, value] : timed.parameters) {
        parts.push_back(fmt::format("{}={}", name, value));
    }
    timed.caseIndex = imported.caseFor(
        {.id = parts.empty() ? "commands" : join(parts, ","), .family = "commands", .parameters = timed.parameters});
    return timed;
}

} // namespace

// Its memory figures carry over from earlier commands, and its CPU times are means, so only the wall times are taken.
void readHyperfine(const Json& document, ImportedRun& imported) {
    imported.run.importedFrom = "hyperfine";
    std::vector<TimedCommand> commands;
    std::size_t samples = 0;
    for (const Json& result : document.at("results")) {
        samples += commands.emplace_back(timedCommandOf(result, imported)).times.size();
        if (samples > limits::samples) {
            throw std::length_error(pastLimit(limits::samples, "samples"));
        }
    }
    // A scan repeats the same commands in the same order for each value, so the n-th of each case is one contender.
    // The command of --reference comes first and has no parameters, so it is none of those.
    std::vector<std::size_t> seen(imported.run.cases.size());
    std::map<std::size_t, std::vector<const TimedCommand*>> byPlace;
    const auto unscanned = static_cast<std::size_t>(
        std::ranges::count_if(commands, [](const TimedCommand& command) { return command.parameters.empty(); }));
    for (const TimedCommand& command : commands) {
        byPlace[seen[command.caseIndex]++ + (command.parameters.empty() ? 0 : unscanned)].push_back(&command);
    }
    for (const auto& [place, uses] : byPlace) {
        const std::string typed = templateOf(uses);
        const ContenderIndex contender = imported.contenderFor(
            imported.run.contenderNamed(typed) ? fmt::format("{} ({})", typed, place + 1) : typed, typed);
        for (const TimedCommand* use : uses) {
            for (std::size_t round = 0; round < use->times.size(); ++round) {
                if (const auto code = use->exitCodes[round]; code == 0) {
                    imported.addSample(use->caseIndex, contender).values[metric::wallNs] =
                        std::round(use->times[round] * 1e9);
                } else {
                    imported.addSample(use->caseIndex, contender,
                                       code ? fmt::format("the command exited {}", *code)
                                            : "a signal ended the command");
                }
            }
        }
    }
}

} // namespace contend
