#include "app/cli/command.h"
#include "core/project/suite.h"
#include "core/report/table.h"

namespace contend::cli {
namespace {

Json declaredSuiteJson(const std::string& id, const Manifest& manifest) {
    Json entry{{"id", id}, {"file", manifest.suites.at(id).string()}};
    const Result<Suite> suite = loadSuite(id, manifest).accepted();
    if (!suite) {
        entry["refused"] = suite.error().detail();
        return entry;
    }
    const Repetitions repetitions = suite->repetitions.value_or(Repetitions());
    entry.update({{"version", suite->version},
                  {"hash", suite->hash},
                  {"cases", suite->cases.size()},
                  {"repetitions", repetitions.automatic ? Json("auto") : Json(repetitions.count)}});
    if (!suite->presets.empty()) {
        entry["presets"] = keysOf(suite->presets);
    }
    return entry;
}

Json declaredContenderJson(const Contender& contender) {
    Json entry{{"id", contender.id},
               {"ours", contender.ours},
               {"program",
                contender.program.empty() ? Json() : Json(resolvePath(contender.folder, contender.program).string())},
               {"args", contender.args},
               {"env", contender.env}};
    if (contender.command && contender.command->isShell()) {
        entry["shell"] = contender.command->script;
    } else if (contender.command) {
        entry["command"] = contender.command->words;
    }
    return entry;
}

std::string whatRuns(const Contender& contender) {
    if (contender.command) {
        return contender.command->isShell() ? contender.command->script : join(contender.command->words, " ");
    }
    return contender.program.empty() ? "each case's command" : contender.program + " " + shellQuoted(contender.args);
}

void printDeclarations(const Json& suites, const Manifest& manifest) {
    Table suiteTable{"Suites of " + manifest.appId,
                     {{"Suite"}, {"Version"}, {"Cases", true}, {"Rounds", true}, {"Hash"}}};
    Strings refusals;
    for (const Json& suite : suites) {
        const auto cell = [&](const char* key) { return Table::Cell{plainText(suite.value(key, Json("")))}; };
        const bool refused = suite.contains("refused");
        suiteTable.rows.push_back({cell("id"),
                                   cell("version"),
                                   cell("cases"),
                                   cell("repetitions"),
                                   {refused ? "refused" : cell("hash").text.substr(0, 12)}});
        if (refused) {
            refusals.push_back(printable(cell("refused").text) + "\n");
        }
    }
    Table contenderTable{"Contenders", {{"Contender"}, {"Side"}, {"Runs"}}};
    for (const Contender& contender : manifest.contenders) {
        contenderTable.rows.push_back({{contender.id}, {contender.ours ? "ours" : "rival"}, {whatRuns(contender)}});
    }
    print(tableText(suiteTable) + join(refusals, "") + "\n" + tableText(contenderTable));
}

} // namespace

CommandDefinition suitesCommand() {
    const auto app = std::make_shared<std::string>();
    return {
        "suites", "List the suites and the contenders", {appArgument(*app)}, [app](Context& context) -> Result<Exit> {
            const Manifest manifest = TRY(loadManifest(TRY(context.project(*app))).accepted());
            Json suites = Json::array();
            for (const auto& suite : manifest.suites) {
                suites.push_back(declaredSuiteJson(suite.first, manifest));
            }
            if (!context.console.wantsJson()) {
                printDeclarations(suites, manifest);
                return Exit::Done;
            }
            Json contenders = Json::array();
            std::ranges::transform(manifest.contenders, std::back_inserter(contenders), declaredContenderJson);
            printJson({{"suites", suites}, {"contenders", contenders}, {"appId", manifest.appId}});
            return Exit::Done;
        }};
}

} // namespace contend::cli
