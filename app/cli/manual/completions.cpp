#include "app/cli/manual/manual.h"

namespace contend::cli {
namespace {

enum class Offer { Nothing, Choices, Files, Folders };

Offer offerFor(const Option& option) {
    const std::string& value = option.value.empty() ? option.name : option.value;
    if (!option.choices.empty()) {
        return Offer::Choices;
    }
    if (value == "DIR") {
        return Offer::Folders;
    }
    return contains({"FILE", "PATH", "RUN"}, value) ? Offer::Files : Offer::Nothing;
}

/// The empty group, whose words are the commands, and each first word that more words follow.
Strings groupsOf(const Manual& manual) {
    Strings groups{""};
    for (const Manual::Entry& word : manual.wordsAfter("")) {
        if (!manual.wordsAfter(word.term).empty()) {
            groups.push_back(word.term);
        }
    }
    return groups;
}

Strings termsAfter(const Manual& manual, const std::string& group) {
    Strings terms;
    std::ranges::transform(manual.wordsAfter(group), std::back_inserter(terms), &Manual::Entry::term);
    return terms;
}

std::string bashOffer(const Option& option) {
    return std::array<std::string, 4>{"", "-W " + shellQuoted({join(option.choices, " ")}), "-f", "-d"}.at(
        static_cast<std::size_t>(offerFor(option)));
}

std::string zshAction(const Option& option) {
    return std::array<std::string, 4>{"( )", "(" + join(option.choices, " ") + ")", "_files", "_files -/"}.at(
        static_cast<std::size_t>(offerFor(option)));
}

std::string fishOffer(const Option& option) {
    return std::array<std::string, 4>{"", " -a " + shellQuoted({join(option.choices, " ")}), " -F",
                                      " -a '(__fish_complete_directories)'"}
        .at(static_cast<std::size_t>(offerFor(option)));
}

} // namespace

std::string bashCompletion(const Manual& manual) {
    std::string cases;
    for (const std::string& group : groupsOf(manual)) {
        cases += fmt::format("    '{}') offer=(-W '{}') ;;\n", group, join(termsAfter(manual, group), " "));
    }
    for (const CommandDefinition& command : manual.commands) {
        cases += fmt::format("    '{0}' | '{0} '*)\n        case $previous in\n", command.name);
        Strings flags{"--help"};
        for (const Option& option : manual.flagsOf(command)) {
            std::ranges::copy(spellingsOf(option), std::back_inserter(flags));
            if (takesValue(option)) {
                cases +=
                    fmt::format("        {}) offer=({}) ;;\n", join(spellingsOf(option), " | "), bashOffer(option));
            }
        }
        const auto positional = std::ranges::find_if(command.options, isPositional);
        cases += fmt::format("        *) if [[ $current == -* ]]; then offer=(-W '{}'); else offer=({}); fi ;;\n"
                             "        esac\n        ;;\n",
                             join(flags, " "), positional == command.options.end() ? "" : bashOffer(*positional));
    }
    return R"(# shellcheck shell=bash
_contend() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} typed=() offer=() at
    for ((at = 1; at < COMP_CWORD; at++)); do
        case ${COMP_WORDS[at]} in
        --harness) ((at++)) ;;
        --run) typed+=(run) ;;
        -* | benchmark) ;;
        *) typed+=("${COMP_WORDS[at]}") ;;
        esac
    done
    case ${typed[*]} in
)" + cases +
           R"(    esac
    [[ $previous == --harness ]] && offer=(-d)
    COMPREPLY=()
    ((${#offer[@]})) || return 0
    [[ ${offer[0]} == -W ]] || compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$current")
}
complete -F _contend contend
)";
}

std::string zshCompletion(const Manual& manual) {
    std::string cases;
    for (const CommandDefinition& command : manual.commands) {
        Strings specs;
        for (const Option& option : manual.flagsOf(command)) {
            const std::string help = replaceAll(replaceAll(option.help, "[", "\\["), "]", "\\]");
            for (const std::string& spelling : spellingsOf(option)) {
                std::string spec = fmt::format("{}{}[{}]", isRepeatable(option) ? "*" : "", spelling, help);
                for (int value = 0; takesValue(option) && value < option.valuesEach; ++value) {
                    spec += fmt::format(":{}:{}", option.value, zshAction(option));
                }
                specs.push_back(shellQuoted({spec}));
            }
        }
        for (const Option& option : command.options) {
            if (isPositional(option)) {
                specs.push_back(shellQuoted(
                    {fmt::format("{}:{}:{}", isRepeatable(option) ? "*" : "", option.name, zshAction(option))}));
            }
        }
        const std::size_t depth = split(command.name, ' ').size();
        cases += fmt::format(
            "'{0}' | '{0} '*)\n    shift {1} words\n    ((CURRENT -= {1}))\n    _arguments \\\n        {2}\n    ;;\n",
            command.name, depth, join(specs, " \\\n        "));
    }
    for (const std::string& group : groupsOf(manual)) {
        Strings words;
        for (const Manual::Entry& word : manual.wordsAfter(group)) {
            words.push_back(word.term + ":" + word.meaning);
        }
        cases += fmt::format("'{}')\n    local -a next=({})\n    _describe command next\n    ;;\n", group,
                             shellQuoted(words));
    }
    return "#compdef contend\n"
           "if ((CURRENT > 2)) && [[ $words[2] == benchmark ]]; then\n    shift words\n    ((CURRENT--))\nfi\n"
           "case \"${words[2,CURRENT-1]}\" in\n" +
           cases + "esac\n";
}

std::string fishCompletion(const Manual& manual) {
    // Tells whether the command line starts with these words; with -x, whether it is these words alone.
    std::string script = R"(function __contend_typed
    argparse x -- $argv
    set -l typed (commandline -opc)[2..-1]
    test "$typed[1]" = benchmark; and set -e typed[1]
    test "$typed" = "$argv"; and return
    not set -q _flag_x; and string match -q -- "$argv *" "$typed"
end
complete -c contend -f
)";
    for (const std::string& group : groupsOf(manual)) {
        for (const Manual::Entry& word : manual.wordsAfter(group)) {
            script += fmt::format("complete -c contend -n '__contend_typed -x {}' -a {} -d {}\n", group, word.term,
                                  shellQuoted({word.meaning}));
        }
    }
    for (const CommandDefinition& command : manual.commands) {
        const std::string start = fmt::format("complete -c contend -n '__contend_typed {}'", command.name);
        for (const Option& option : command.options) {
            script +=
                isPositional(option) && offerFor(option) != Offer::Nothing ? start + fishOffer(option) + "\n" : "";
        }
        for (const Option& option : manual.flagsOf(command)) {
            script += start;
            for (const std::string& spelling : spellingsOf(option)) {
                script += spelling.starts_with("--") ? " -l " + spelling.substr(2) : " -s " + spelling.substr(1);
            }
            if (takesValue(option)) {
                script += (offerFor(option) == Offer::Files ? " -r" : " -x") + fishOffer(option);
            }
            script += fmt::format(" -d {}\n", shellQuoted({option.help}));
        }
    }
    return script;
}

} // namespace contend::cli
