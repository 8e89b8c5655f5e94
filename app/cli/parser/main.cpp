#include "app/cli/main.h"

#include "app/cli/command.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <clocale>

namespace contend::cli {
namespace {

void addOption(CLI::App& parser, const Option& option) {
    if (auto* const* flag = std::get_if<bool*>(&option.target)) {
        parser.add_flag(option.name, **flag, option.help);
        return;
    }
    CLI::Option* added = nullptr;
    if (auto* const* text = std::get_if<std::string*>(&option.target)) {
        added = parser.add_option(option.name, **text, option.help);
    } else if (auto* const* list = std::get_if<Strings*>(&option.target)) {
        // CLI11's own list would read `[a,b]` as two values.
        added = parser.add_option(
            option.name,
            [list = *list](const CLI::results_t& values) {
                *list = values;
                return true;
            },
            option.help);
        added->type_size(option.valuesEach)->take_all();
        if (!option.name.starts_with('-')) {
            // Without extra arguments, a positional takes only as many as it expects at least.
            parser.preparse_callback([added](std::size_t words) {
                added->expected(std::max(1, static_cast<int>(words)), CLI::detail::expected_max_vector_size);
            });
        }
        added->allow_extra_args(false);
    } else {
        added = parser.add_option_function<std::string>(
            option.name,
            [&option](const std::string& value) {
                if (const std::string why = std::get<Converter>(option.target)(value); !why.empty()) {
                    throw CLI::ValidationError(option.name + " " + value, why);
                }
            },
            option.help);
    }
    added->type_name(option.value)->required(option.required);
    if (!option.choices.empty()) {
        added->check(CLI::IsMember(option.choices));
    }
}

CLI::App* addCommand(CLI::App& root, const CommandDefinition& command, const std::vector<Option>& shared) {
    CLI::App* parser = &root;
    for (const std::string_view word : split(command.name, ' ')) {
        const auto found =
            parser->get_subcommands([&](const CLI::App* candidate) { return candidate->get_name() == word; });
        parser->require_subcommand(1);
        parser = found.empty() ? parser->add_subcommand(std::string(word), command.help) : found.front();
    }
    if (parser->get_parent() != &root) {
        Strings names;
        for (const CLI::App* sibling : parser->get_parent()->get_subcommands({})) {
            names.push_back(sibling->get_name());
        }
        parser->get_parent()->description("One of: " + join(names));
    }
    if (command.hidden) {
        parser->group("");
    }
    for (const auto* options : {&command.options, &shared}) {
        for (const Option& option : *options) {
            addOption(*parser, option);
        }
    }
    return parser;
}

/// Accepts probierz's word `benchmark` before the command, and `--run` for `run`.
Strings commandWords(int argc, char** argv) {
    Strings words(argv + 1, argv + argc);
    auto word = words.begin();
    while (word != words.end() && word->starts_with("--") && *word != "--run") {
        word += *word == "--harness" && word + 1 != words.end() ? 2 : 1;
    }
    if (word != words.end() && *word == "benchmark") {
        words.erase(word);
    } else if (word != words.end() && *word == "--run") {
        *word = "run";
    }
    return words;
}

Result<Exit> perform(const CommandDefinition& command, Context& context) {
    try {
        return command.action(context);
    } catch (const std::bad_alloc&) {
        return refuse(Subject::Run, Cause::Prerequisite, command.name + " needs more memory than is free");
    }
}

Exit dispatch(Strings words) {
    Context context;
    const std::vector<Option> shared = sharedOptions(context);
    CLI::App root(std::string(purpose), programName());
    root.set_version_flag("--version", "contend " CONTEND_VERSION);
    for (const Option& option : shared) {
        addOption(root, option);
    }
    const std::vector<CommandDefinition> commands = allCommands();
    std::vector<CLI::App*> parsers;
    parsers.reserve(commands.size());
    for (const CommandDefinition& command : commands) {
        parsers.push_back(addCommand(root, command, shared));
    }
    if (words.empty()) {
        printError(root.help());
        return Exit::Usage;
    }
    try {
        std::ranges::reverse(words);
        root.parse(words);
    } catch (const CLI::Success& request) {
        return static_cast<Exit>(root.exit(request));
    } catch (const CLI::ParseError& error) {
        const bool unknown = root.get_subcommands().empty() && !root.remaining().empty();
        return context.console.refusal(
            {.cause = Cause::Usage,
             .message = unknown ? "unknown command " + root.remaining().front() : error.what(),
             .hint = "Add --help to see what is accepted."});
    }
    const auto chosen = std::ranges::find_if(parsers, [](const CLI::App* parser) { return parser->parsed(); });
    const Result<Exit> exit = perform(commands.at(static_cast<std::size_t>(chosen - parsers.begin())), context);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return context.console.refusal(cannotWrite("standard output", errno).value());
    }
    return exit ? *exit : context.console.refusal(exit.error());
}

} // namespace

int main(int argc, char** argv) {
    const Strings words = commandWords(argc, argv);
    setProgramName(Path(argv[0]).filename());
    int count = 1;
    const QCoreApplication application(count, argv);
    // QCoreApplication has just taken over the user's locale, in which a number may have a decimal comma.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_MESSAGES, "C");
    return static_cast<int>(dispatch(words));
}

} // namespace contend::cli
