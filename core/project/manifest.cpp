#include "core/project/manifest.h"

#include "core/base/limits.h"
#include "core/project/contender_reader.h"
#include "core/project/placeholder_rules.h"
#include "core/schema/conform.h"

namespace contend {
namespace {

/// The member's own mark, or its parent's where it is missing.
Span markOf(const Node& parent, std::string_view key) {
    const Node* member = parent.find(key);
    return member != nullptr ? member->keySpan : parent.mark();
}

bool isEmptySection(const Node& node) {
    return !node.isInvalid() && node.children.empty();
}

void checkAppId(const Node& id, const Project& project, const Checker& checker) {
    if (!id.isSet()) {
        return;
    }
    if (!isPlainId(id.text())) {
        const std::string plain = plainIdFrom(id.text());
        checker.refuseAt(id.span, notPlainId("appId", id.text())).fix =
            QuickFix{"Change to " + plain, {id.span, compactJson(plain)}};
    } else if (project.folder() != project.root && id.text() != project.appId) {
        checker.warnAt(
            id.span,
            fmt::format("appId is {}, but commands and results go by its folder, {}", id.text(), project.appId), {},
            QuickFix{"Change to " + project.appId, {id.span, compactJson(project.appId)}});
    }
}

void checkOurs(const Node& contenders, const Checker& checker) {
    Strings ours;
    Span span = contenders.keySpan;
    for (const Node& contender : contenders.children) {
        if (contender.isInvalid() || contender["ours"].isInvalid()) {
            return;
        }
        if (contender["ours"].flag()) {
            ours.push_back(contender.key);
            span = contender["ours"].keySpan;
        }
    }
    if (ours.size() != 1) {
        std::ranges::sort(ours);
        checker.refuseExactly(span, "exactly one benchmark contender must declare ours: true; found " +
                                        (ours.empty() ? "none" : join(ours)));
    }
}

void readToolsAndCorpora(const Node& benchmark, Manifest& manifest, const Checker& checker) {
    for (const Node& tool : benchmark["tools"].children) {
        if (std::optional<Command> command = readCommand(tool, checker)) {
            for (const PlaceholderUse& use : placeholdersIn(*command, "tools")) {
                checker.refuseAt(checker.placeholderSpan(tool, use.name),
                                 fmt::format("${{{}}} has no value in tools", use.name),
                                 fmt::format("Write $${{{}}} to pass it on as typed.", use.name));
            }
            manifest.tools[tool.key] = std::move(*command);
        }
    }
    for (const Node& corpus : benchmark["corpora"].children) {
        if (!isPlainId(corpus.key)) {
            checker.refuseAt(corpus.keySpan, notPlainId("the corpus id", corpus.key));
        }
        const Node& url = corpus["url"];
        if (url.isSet() && (trimmed(url.text()).empty() || url.text().starts_with('-'))) {
            checker.refuseAt(url.span,
                             fmt::format("corpus {} needs the URL or the path of a git repository", corpus.key));
        }
        manifest.corpora[corpus.key] = {expandHome(url.text()), corpus["license"].text(),
                                        corpus["publishable"].flag(true)};
    }
}

void readBenchmark(const Node& root, Manifest& manifest, const Checker& checker) {
    const Node& benchmark = root["benchmark"];
    const std::string authorSuite =
        fmt::format("{} benchmark author suite {} --suite <id>", programName(), manifest.appId);
    if (root.isSet() && benchmark.kind == Node::Kind::Null) {
        checker.refuseExactly(markOf(root, "benchmark"),
                              fmt::format("declares no benchmark; {} starts one", authorSuite));
    }
    if (!benchmark.isSet()) {
        return;
    }
    if (isEmptySection(benchmark["suites"])) {
        checker.refuseExactly(markOf(benchmark, "suites"),
                              fmt::format("benchmark.suites declares no suite; {} drafts one", authorSuite));
    }
    for (const Node& suite : benchmark["suites"].children) {
        if (suite.isSet() && trimmed(suite.text()).empty()) {
            checker.refuseAt(suite.span, fmt::format("suite {} names no file", suite.key));
        } else if (suite.isSet()) {
            manifest.suites[suite.key] = resolvePath(manifest.folder(), expandHome(suite.text()));
        }
    }
    const Node& contenders = benchmark["contenders"];
    if (isEmptySection(contenders)) {
        checker.refuseExactly(
            markOf(benchmark, "contenders"),
            fmt::format("benchmark.contenders declares no contender; {} benchmark author contender {} "
                        "--contender <id> --ours --suite <id> drafts ours",
                        programName(), manifest.appId));
    } else if (contenders.isSet()) {
        checkOurs(contenders, checker);
    }
    readToolsAndCorpora(benchmark, manifest, checker);
    readContenders(contenders, manifest, checker);
}

} // namespace

Loaded<Manifest> parseManifest(std::string_view text, const Project& project) {
    Loaded<Manifest> loaded{{.file = project.manifestFile, .appId = project.appId}};
    loaded.diagnostics = checkDocument(text, Syntax::Yaml, [&](Node& root, const Faults& faults) {
        conform(root, manifestShape(), faults);
        checkAppId(root["appId"], project, {faults});
        readBenchmark(root, loaded.value, {faults});
    });
    locate(loaded.diagnostics, Subject::Manifest, project.manifestFile, text);
    return loaded;
}

Loaded<Manifest> loadManifest(const Project& project) {
    const Result<std::string> text = readFile(project.manifestFile, limits::manifestBytes);
    if (text) {
        return parseManifest(*text, project);
    }
    Loaded<Manifest> loaded{{.file = project.manifestFile, .appId = project.appId}, {text.error()}};
    locate(loaded.diagnostics, Subject::Manifest, project.manifestFile, {});
    return loaded;
}

Result<std::string> chooseSuite(const Manifest& manifest, const std::string& named) {
    if (manifest.suites.contains(named)) {
        return named;
    }
    if (named.empty() && manifest.suites.size() == 1) {
        return manifest.suites.begin()->first;
    }
    const std::string declared = join(keysOf(manifest.suites));
    if (named.empty()) {
        return refuse(Subject::Suite, Cause::Invalid, "name a suite with --suite; declared suites: " + declared);
    }
    return refuse(Subject::Suite, Cause::Invalid,
                  fmt::format("no suite {} is declared; declared suites: {}", named, declared));
}

} // namespace contend
