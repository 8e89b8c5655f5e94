#include "app/cli/command.h"
#include "core/schema/json_schema.h"

namespace contend::cli {

CommandDefinition schemaCommand() {
    const auto kind = std::make_shared<std::string>("suite");
    return {"schema",
            "Print the JSON Schema of a suite or a manifest, for an editor",
            {{"KIND", "", "Which one; by default suite", kind.get(), false, {"suite", "manifest"}}},
            [kind](Context& /*context*/) -> Result<Exit> {
                printJson(*kind == "suite" ? jsonSchema(suiteShape(), Syntax::Json)
                                           : jsonSchema(manifestShape(), Syntax::Yaml));
                return Exit::Done;
            }};
}

} // namespace contend::cli
