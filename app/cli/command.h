#pragma once

#include "app/cli/console.h"
#include "core/project/project.h"

#include <variant>

namespace contend::cli {

/// Takes the value of an option, or says why it cannot.
using Converter = std::function<std::string(const std::string&)>;

/// A flag, an option with a value, or (with a name that has no dash) a positional argument.
struct Option {
    std::string name;  ///< `--suite`, `--repetitions,--runs` or `APP`
    std::string value; ///< How help and completions name the value: `ID`, `FILE`, `DIR`.
    std::string help;
    /// A list takes the option any number of times.
    std::variant<bool*, std::string*, Strings*, Converter> target;
    bool required = false;
    Strings choices;
    int valuesEach = 1; ///< For a list: how many words each use takes.
};

/// The options that all commands share.
struct Context {
    std::string harness;
    Console console;

    [[nodiscard]] Result<Project> project(const std::string& app) const;
};

std::vector<Option> sharedOptions(Context& context);

inline constexpr std::string_view purpose =
    "Contend runs your program and its rivals on the same cases, and says who wins and how surely.";

/// Declared as data, so that CLI11, the man page and the completions come from one definition.
struct CommandDefinition {
    std::string name; ///< `run`, or `author suite`
    std::string help;
    std::vector<Option> options;
    std::function<Result<Exit>(Context&)> action;
    bool hidden = false;
};

inline Option appArgument(std::string& app) {
    return {"APP", "", "The app; not needed where there is only one", &app};
}

Converter wholeNumber(double minimum, double maximum, std::function<void(std::size_t)> take);
Converter positiveNumber(std::function<void(double)> take);

/// Each is defined in the file of its name.
std::vector<CommandDefinition> allCommands();

} // namespace contend::cli
