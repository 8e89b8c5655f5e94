#pragma once

#include "app/cli/command.h"

namespace contend::cli {

/// What the man page, the reference and the completions are written from.
struct Manual {
    struct Entry {
        std::string term;
        std::string meaning;
    };

    struct Section {
        std::string title;
        std::string termTitle;
        std::vector<Entry> entries;
    };

    std::vector<CommandDefinition> commands; ///< Without the hidden ones.
    std::vector<Option> shared;
    std::vector<Section> sections;

    /// The command's own options with a dash, then the shared ones.
    [[nodiscard]] std::vector<Option> flagsOf(const CommandDefinition& command) const;
    /// The words that may follow `group`: `suite` and `contender` for `author`, and all first words for none.
    [[nodiscard]] std::vector<Entry> wordsAfter(const std::string& group) const;
};

/// Exit codes, variables, files and limits.
std::vector<Manual::Section> manualSections();

Strings spellingsOf(const Option& option);
bool isPositional(const Option& option);
bool takesValue(const Option& option);
bool isRepeatable(const Option& option);
/// `--format html|md`
std::string usageOf(const Option& option);
/// `contend run [APP] [OPTION...]`, with the options that are required.
std::string usageOf(const CommandDefinition& command);

std::string manPage(const Manual& manual);
std::string referencePage(const Manual& manual);
std::string bashCompletion(const Manual& manual);
std::string zshCompletion(const Manual& manual);
std::string fishCompletion(const Manual& manual);

} // namespace contend::cli
