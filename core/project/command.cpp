#include "core/project/command.h"

#include "core/base/files.h"

namespace contend {
namespace {

Refusal refuseWords(std::string message, std::string hint = {}) {
    return refuse(Subject::Contender, Cause::Invalid, std::move(message), std::move(hint));
}

bool isOneOf(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

} // namespace

Result<Strings> splitWords(std::string_view text) {
    Strings words;
    bool inWord = false;
    char quote = 0;
    const auto word = [&]() -> std::string& {
        return std::exchange(inWord, true) ? words.back() : words.emplace_back();
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        const bool escapes = letter == '\\' && at + 1 < text.size() &&
                             (quote == 0 || (quote == '"' && isOneOf(text[at + 1], "\"\\$`\n")));
        if (escapes) {
            if (text[++at] != '\n') {
                word() += text[at];
            }
        } else if (quote != 0 && letter == quote) {
            quote = 0;
        } else if (quote != 0 || !isOneOf(letter, " \t\r\n'\"|&;<>()`")) {
            word() += letter;
        } else if (isOneOf(letter, "'\"")) {
            word();
            quote = letter;
        } else if (isOneOf(letter, " \t\r\n")) {
            inWord = false;
        } else {
            return refuseWords(fmt::format("the command holds the shell operator {}, but no shell runs it", letter));
        }
    }
    if (quote != 0) {
        return refuseWords(fmt::format("the command opens a {} quote and never closes it", quote),
                           "Close it, or put a backslash before it.");
    }
    if (words.empty() || words.front().empty()) {
        return refuseWords("the command is empty", "Name a program.");
    }
    return words;
}

std::optional<Command> readCommand(const Node& node, const Faults& faults) {
    if (!node.isSet()) {
        return std::nullopt;
    }
    Command command{.span = node.span};
    if (node.kind == Node::Kind::Map) {
        command.script = node["shell"].text();
    } else if (node.kind == Node::Kind::List) {
        command.words = node.texts();
    } else if (Result<Strings> words = splitWords(node.text())) {
        command.words = std::move(*words);
    } else {
        Diagnostic& diagnostic = faults.refuseAt(node.span, words.error().message, words.error().hint);
        if (diagnostic.hint.empty()) {
            diagnostic.hint = "Write it as a shell command, or put the character in quotes.";
            const std::string wrapped = fmt::format("{{\"shell\": {}}}", compactJson(node.text()));
            // The span of a YAML block scalar takes in its last line break.
            diagnostic.fix =
                QuickFix{"Run it in a shell", {node.span, wrapped + (node.text().ends_with('\n') ? "\n" : "")}};
        }
        return std::nullopt;
    }
    if (trimmed(command.isShell() ? command.script : command.words.front()).empty()) {
        if (std::ranges::none_of(node.children, &Node::isInvalid)) {
            faults.refuseAt(node.mark(), "the command is empty", "Name a program.");
        }
        return std::nullopt;
    }
    const auto holdsNul = [](const std::string& text) { return text.find('\0') != std::string::npos; };
    if (holdsNul(command.script) || std::ranges::any_of(command.words, holdsNul)) {
        faults.refuseAt(node.mark(), "the command holds a NUL character, which no program can be given");
    }
    std::ranges::transform(command.words, command.words.begin(), expandHome);
    return command;
}

} // namespace contend
