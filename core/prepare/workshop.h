#pragma once

#include "core/evidence/run.h"
#include "core/judge/secrets.h"
#include "core/measure/meter.h"
#include "core/measure/tool.h"
#include "core/prepare/programs.h"

namespace contend {

/// A home for each contender, below `work/<slot>`. Whatever runs at the same time has a slot of its own.
std::vector<Home> homesIn(const Path& work, const std::string& slot, std::size_t contenders);

/// Gives another slot what the builds made. `setup` has not run there.
Result<> copyHomes(const std::vector<Home>& built, const std::vector<Home>& copies);

/// Runs the steps that come before any sample. A step that fails is a refusal, with its command and both streams.
class Workshop {
public:
    Workshop(const Plan& plan, Cancelled cancelled, std::function<void(const std::string&)> announce);

    /// Makes the homes, clones the corpora into them, and builds.
    Result<> build(const std::vector<Home>& homes, const std::vector<CorpusInfo>& corpora);
    Result<> setUp(const std::vector<Home>& homes);
    /// Asks the contenders and the manifest's tools for their versions, and adds them to the fingerprint.
    Result<> recordVersions(const std::vector<Home>& homes, RunHead& head);

    std::vector<SetupRecord> records;

private:
    Result<Measurement> perform(Invocation invocation, const Contender& contender, const std::string& what);
    Result<> timeStep(const Scope& scope, const std::string& step, const Invocation& invocation);
    Result<std::string> askVersion(const Command& command, const Scope& scope, const std::string& what);

    const Plan& m_plan;
    Cancelled m_cancelled;
    std::function<void(const std::string&)> m_announce;
    Secrets m_secrets;
    Meter m_meter;
};

} // namespace contend
