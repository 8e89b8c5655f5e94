#include "app/cli/manual/manual.h"

namespace contend::cli {

std::vector<Option> Manual::flagsOf(const CommandDefinition& command) const {
    std::vector<Option> flags;
    std::ranges::remove_copy_if(command.options, std::back_inserter(flags), isPositional);
    flags.insert(flags.end(), shared.begin(), shared.end());
    return flags;
}

std::vector<Manual::Entry> Manual::wordsAfter(const std::string& group) const {
    const std::string prefix = group.empty() ? "" : group + " ";
    std::vector<Entry> words;
    for (const CommandDefinition& command : commands) {
        if (!command.name.starts_with(prefix)) {
            continue;
        }
        const auto rest = split(std::string_view(command.name).substr(prefix.size()), ' ');
        const auto known = std::ranges::find(words, rest[0], &Entry::term);
        if (known != words.end()) {
            known->meaning += fmt::format(", {}", rest.back());
        } else {
            words.push_back(
                {std::string(rest[0]), rest.size() > 1 ? fmt::format("One of: {}", rest[1]) : command.help});
        }
    }
    return words;
}

Strings spellingsOf(const Option& option) {
    const auto parts = split(option.name, ',');
    return {parts.begin(), parts.end()};
}

bool isPositional(const Option& option) {
    return !option.name.starts_with('-');
}

bool takesValue(const Option& option) {
    return !std::holds_alternative<bool*>(option.target);
}

bool isRepeatable(const Option& option) {
    return std::holds_alternative<Strings*>(option.target);
}

std::string usageOf(const Option& option) {
    const std::string more = isRepeatable(option) ? "..." : "";
    if (isPositional(option)) {
        return (option.choices.empty() ? option.name : join(option.choices, "|")) + more;
    }
    const std::string value = option.choices.empty() ? option.value : join(option.choices, "|");
    return join(spellingsOf(option)) + (takesValue(option) ? " " + value + more : "");
}

std::string usageOf(const CommandDefinition& command) {
    std::string usage = "contend " + command.name;
    for (const Option& option : command.options) {
        if (option.required || isPositional(option)) {
            usage += option.required ? " " + usageOf(option) : fmt::format(" [{}]", usageOf(option));
        }
    }
    return usage + " [OPTION...]";
}

CommandDefinition manualCommand() {
    static const std::map<std::string, std::string (*)(const Manual&)> writers{{"man", manPage},
                                                                               {"reference", referencePage},
                                                                               {"bash", bashCompletion},
                                                                               {"zsh", zshCompletion},
                                                                               {"fish", fishCompletion}};
    const auto form = std::make_shared<std::string>();
    return {"manual",
            "Print the man page, the reference page or a shell's completions",
            {{"FORM", "", "Which one", form.get(), true, keysOf(writers)}},
            [form](Context& context) -> Result<Exit> {
                Manual manual{allCommands(), sharedOptions(context), manualSections()};
                std::erase_if(manual.commands, [](const CommandDefinition& command) { return command.hidden; });
                print(writers.at(*form)(manual));
                return Exit::Done;
            },
            true};
}

} // namespace contend::cli
