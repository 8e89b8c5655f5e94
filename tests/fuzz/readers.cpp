// libFuzzer's entry point for each reader of outside text. CONTEND_READER names the one to fuzz.
#include "core/analyse/standing.h"
#include "core/judge/result_document.h"
#include "core/project/placeholder.h"
#include "core/project/suite.h"
#include "core/record/import.h"
#include "core/record/journal.h"
#include "core/record/run_file.h"
#include "core/syntax/edit.h"

#include <QTemporaryDir>
#include <fstream>

namespace contend {
namespace {

void require(bool holds, const char* property) {
    if (!holds) {
        qFatal("Broken: %s", property);
    }
}

void requireSpansInside(const Diagnostics& diagnostics, std::string_view text) {
    const auto inside = [&](Span span) { return span.begin <= span.end && span.end <= text.size(); };
    for (const Diagnostic& diagnostic : diagnostics) {
        require(inside(diagnostic.span.value_or(Span())), "a span lies inside its text");
        require(!diagnostic.fix || inside(diagnostic.fix->edit.span), "a quick fix lies inside its text");
    }
}

Path scratchFolder() {
    static const QTemporaryDir folder;
    return folder.path().toStdString();
}

Path savedAs(const char* name, std::string_view text) {
    Path file = scratchFolder() / name;
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

Loaded<Manifest> manifestOf(std::string_view text) {
    return parseManifest(text, {scratchFolder(), "app", scratchFolder() / "contend.yaml"});
}

void fuzzManifest(std::string_view text) {
    requireSpansInside(manifestOf(text).diagnostics, text);
}

void fuzzSuite(std::string_view text) {
    static const Manifest manifest =
        manifestOf("benchmark: {contenders: {cpp: {ours: true, command: 'x ${input.size}'},"
                   "python: {program: y, matrix: {n: [1, 2]}}}}")
            .value;
    // A glob could lead out of the scratch folder.
    if (parseDocument(text, Syntax::Json).value_or(Node()).toJson().dump().find("\"glob\"") != std::string::npos) {
        return;
    }
    const Loaded<Suite> suite = parseSuite(text, "s", manifest);
    requireSpansInside(suite.diagnostics, text);
    for (const Case& item : suite.value.cases) {
        inputText(item.filledInput(suite.value.variables), item.id);
    }
}

void fuzzResult(std::string_view text) {
    if (const Result<ResultDocument> result = readResultDocument(text)) {
        require(std::ranges::none_of(std::array{result->steps, result->tokens, result->costUsd},
                                     [](double figure) { return figure < 0; }),
                "no figure is negative");
        require(sameJson(result->output, Json::parse(compactJson(result->output))), "an output can be stored");
    }
}

/// What a reader accepts must be safe to analyse.
void analyse(const Result<Run>& run) {
    if (run) {
        standingOf(Grid(*run));
    }
}

void fuzzJournal(std::string_view text) {
    analyse(readJournal(savedAs("samples.jsonl", text)));
}

void fuzzRun(std::string_view text) {
    analyse(readRunFile(savedAs("run.json", text)));
}

void fuzzImport(std::string_view text) {
    analyse(importRun(savedAs("export.json", text)).map([](const ImportedRun& imported) { return imported.run; }));
}

void fuzzPlaceholders(std::string_view text) {
    const PlaceholderValues none = [](const std::string& /*name*/) { return std::nullopt; };
    require(fillPlaceholders(text, Dialect::Input, none) == text, "text without values stays as typed");
    const std::string value(text.size() + 1, '\x01');
    const std::string script =
        shellArguments(text, [&](const std::string& /*name*/) { return std::optional(value); })[1];
    require(script.find(value) == std::string::npos, "no value enters a script");
    if (const Result<Strings> words = splitWords(text)) {
        require(splitWords(shellQuoted(*words)).value_or(Strings()) == *words, "quoted words split back");
    }
}

/// The first byte picks the syntax, and the next three the way down to the value that is edited.
void fuzzEdits(std::string_view bytes) {
    if (bytes.size() < 4) {
        return;
    }
    const SourceText source{bytes.substr(4), bytes[0] % 2 == 0 ? Syntax::Json : Syntax::Yaml};
    const Node root = parseDocument(source.text, source.syntax).value_or(Node());
    NodePath path;
    const Node* node = &root;
    for (const char byte : bytes.substr(1, 3)) {
        if (byte != '.' && !node->children.empty()) {
            const std::size_t index = static_cast<unsigned char>(byte) % node->children.size();
            path.push_back(node->kind == Node::Kind::Map ? PathStep(node->children[index].key) : PathStep(index));
            node = &node->children[index];
        }
    }
    const Json value{{"k", Json::array({"a: b", 1})}};
    for (const Result<TextEdit>& edit :
         {setValue(source, path, value), setValue(source, path / "new", "text"), appendValue(source, path, value),
          removeValue(source, path), renameKey(source, path, "other"), duplicateValue(source, path, "copy")}) {
        require(!edit || parseDocument(withEdit(source.text, *edit), source.syntax), "an edited text still parses");
    }
}

} // namespace
} // namespace contend

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace contend;
    static const auto reader =
        std::map<QByteArray, void (*)(std::string_view)>{
            {"suite", fuzzSuite},
            {"manifest", fuzzManifest},
            {"result", fuzzResult},
            {"journal", fuzzJournal},
            {"run", fuzzRun},
            {"import", fuzzImport},
            {"placeholders", fuzzPlaceholders},
            {"edits", fuzzEdits},
        }
            .at(qgetenv("CONTEND_READER"));
    reader({reinterpret_cast<const char*>(data), size});
    return 0;
}
