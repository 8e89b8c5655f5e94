#include "core/project/quick.h"

#include "core/project/suite.h"
#include "core/syntax/value_writer.h"

#include <QRegularExpression>

namespace contend {
namespace {

/// `{NAME}` becomes a placeholder, and what looks like one already stays the user's own text.
std::string withParameters(std::string_view text, const QuickDraft& draft) {
    std::string result;
    while (!text.empty()) {
        const auto parameter = std::ranges::find_if(
            draft.parameters, [&](const auto& one) { return text.starts_with(fmt::format("{{{}}}", one.first)); });
        std::size_t taken = 1;
        if (text.starts_with("${")) {
            result += "$${";
            taken = 2;
        } else if (parameter != draft.parameters.end()) {
            result += fmt::format("${{matrix.{}}}", parameter->first);
            taken = parameter->first.size() + 2;
        } else {
            result += text.front();
        }
        text.remove_prefix(taken);
    }
    return result;
}

Result<Json> quickCommand(const std::string& text, const QuickDraft& draft) {
    if (draft.shell && !trimmed(text).empty()) {
        return Json(withParameters(text, draft));
    }
    Result<Strings> words = splitWords(text);
    if (!words) {
        const Diagnostic& error = words.error();
        return refuse(Subject::Contender, Cause::Invalid, fmt::format("{}: {}", shellQuoted({text}), error.message),
                      error.hint.empty() ? "Add --shell to run the commands through /bin/sh." : error.hint);
    }
    std::ranges::for_each(*words, [&](std::string& word) { word = withParameters(word, draft); });
    return Json(*words);
}

/// YAML and JSON cannot hold other bytes, and a command with replacement characters would be another command.
Result<> requireUtf8(const QuickDraft& draft) {
    Strings texts = draft.commands;
    texts.insert(texts.end(), {draft.prepare, draft.cwd});
    for (const auto& parameter : draft.parameters) {
        texts.push_back(join(parameter.second));
    }
    if (const auto found = std::ranges::find_if_not(texts, isUtf8); found != texts.end()) {
        return refuse(Subject::Contender, Cause::Invalid, validUtf8(*found) + " is not UTF-8 text",
                      "Rename the file that it names, or put the command into a script.");
    }
    return {};
}

Result<std::string> quickSuite(const QuickDraft& draft) {
    Json item{{"id", "commands"}, {"instruction", "Run the command."}};
    for (const auto& [name, values] : draft.parameters) {
        static const QRegularExpression word("^[A-Za-z_][A-Za-z0-9_]*$");
        if (!word.match(qt(name)).hasMatch() || item["matrix"].contains(name)) {
            return refuse(Subject::Suite, Cause::Usage,
                          fmt::format("-L {}: each name must be a word of its own, such as threads", name));
        }
        item["matrix"][name] = values;
    }
    item["assertions"] = Json::array({{{"pointer", "/exitCode"}, {"equals", 0}}});
    if (draft.agree) {
        item["assertions"].push_back({{"pointer", "/stdoutSha256"}, {"agrees", true}});
    }
    Json suite{{"schema", suiteSchema},
               {"id", QuickFiles::id},
               {"version", "1"},
               {"repetitions", draft.repetitions ? Json(*draft.repetitions) : Json("auto")},
               {"warmup", draft.warmup}};
    if (draft.timeoutSeconds) {
        suite["timeoutSeconds"] = jsonNumber(*draft.timeoutSeconds);
    }
    suite["cases"] = Json::array({item});
    return prettyJson(suite) + '\n';
}

} // namespace

Result<QuickFiles> draftQuickProject(const QuickDraft& draft) {
    QuickFiles files{fmt::format("appId: {0}\nbenchmark:\n  suites:\n    {0}: {1}\n  contenders:\n", QuickFiles::id,
                                 QuickFiles::suiteFile)};
    TRY(requireUtf8(draft));
    files.suite = TRY(quickSuite(draft));
    const auto add = [&](std::string_view key, const Json& value) {
        files.manifest += fmt::format("      {}: {}\n", key, jsonForYaml(value));
    };
    for (const std::string& command : draft.commands) {
        // YAML allows no key of over 1,024 characters.
        const std::string name = printable(qt(trimmed(command)).left(120).toStdString());
        std::string id = name;
        for (int copy = 2; contains(files.contenders, id); ++copy) {
            id = fmt::format("{} ({})", name, copy);
        }
        files.manifest += fmt::format("    {}:\n", jsonForYaml(id));
        if (files.contenders.empty()) {
            add("ours", true);
        }
        files.contenders.push_back(id);
        add(draft.shell ? "shell" : "command", TRY(quickCommand(command, draft)));
        if (!draft.prepare.empty()) {
            const Json prepare = TRY(quickCommand(draft.prepare, draft));
            add("prepare", draft.shell ? Json{{"shell", prepare}} : prepare);
        }
        if (!draft.cwd.empty()) {
            add("cwd", replaceAll(draft.cwd, "${", "$${"));
        }
    }
    return files;
}

} // namespace contend
