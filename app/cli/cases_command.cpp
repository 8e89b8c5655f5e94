#include "app/cli/run_options.h"
#include "app/cli/run_views.h"
#include "core/plan/selection.h"
#include "core/report/table.h"

namespace contend::cli {
namespace {

Json selectedCasesJson(const Suite& suite, const CaseSelection& selection) {
    Json cases = Json::array();
    for (const std::size_t index : selection.indices) {
        const Case& one = suite.cases[index];
        Json entry{{"id", one.id},
                   {"instruction", one.instruction},
                   {"input", one.filledInput({})},
                   {"labels", encode(one.labels)},
                   {"assertions", one.assertions.size() + suite.assertions.size()}};
        if (!one.unsupported.empty() || !one.unsupportedBy.empty()) {
            entry["unsupported"] = one.unsupported.empty() ? encode(one.unsupportedBy) : Json(one.unsupported);
        }
        cases.push_back(std::move(entry));
    }
    return {{"suite", suite.id},
            {"total", suite.cases.size()},
            {"partial", selection.partial},
            {"cases", std::move(cases)}};
}

Table selectedCasesTable(const Suite& suite, const CaseSelection& selection) {
    const auto pairs = [](const StringMap& map, const char* between) {
        Strings parts;
        for (const auto& [key, value] : map) {
            parts.push_back(fmt::format("{}{}{}", key, between, value));
        }
        return join(parts);
    };
    Table table{fmt::format("{} of {} in suite {}", selection.indices.size(), suite.cases.size(), suite.id),
                {{"Case"}, {"Labels"}, {"Instruction"}, {"Unsupported"}}};
    for (const std::size_t index : selection.indices) {
        const Case& one = suite.cases[index];
        table.rows.push_back({{one.id},
                              {pairs(one.labels, "=")},
                              {std::string(firstLine(one.instruction))},
                              {one.unsupported + pairs(one.unsupportedBy, ": ")}});
    }
    return table;
}

} // namespace

CommandDefinition casesCommand() {
    const auto app = std::make_shared<std::string>();
    const auto request = std::make_shared<RunRequest>();
    return {"cases", "List the cases that a run would take, with each matrix and glob expanded",
            concatenated({{appArgument(*app)}, caseOptions(*request)}),
            [app, request](Context& context) -> Result<Exit> {
                const Manifest manifest = TRY(loadManifest(TRY(context.project(*app))).accepted());
                const Suite suite = TRY(loadSuite(request->suite, manifest).accepted());
                const CaseSelection selection = TRY(selectCases(suite, *request));
                if (context.console.wantsJson()) {
                    printJson(selectedCasesJson(suite, selection));
                } else {
                    printTable(selectedCasesTable(suite, selection));
                }
                return Exit::Done;
            }};
}

} // namespace contend::cli
