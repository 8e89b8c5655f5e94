#pragma once

#include "core/judge/judge.h"

#include <atomic>

namespace contend {

/// The `outputs` folder of a run, and the budget that it must stay within. Any thread may use it.
class KeptOutputs {
public:
    /// `inlineBytes` is how much of the room for outputs inside the run file is used up.
    KeptOutputs(Path runFolder, std::size_t budgetBytes, std::size_t inlineBytes);

    /// Writes a sample's streams and file, less their secrets, as `<name>.stdout` and so on.
    Result<> keepStreams(Outcome& outcome, const std::string& name, const Secrets& secrets);
    /// Moves an output that is too large for the run file into `<name>.output`.
    Result<> storeLargeOutput(SampleDetail& detail, const std::function<std::string()>& name);

    [[nodiscard]] static Refusal overBudget(std::size_t budgetBytes);

private:
    Result<> write(SampleDetail& detail, const std::string& name, const std::string& kind, const Stream& stream,
                   std::size_t bytes, const Secrets& secrets, Strings* found);

    Path m_runFolder;
    std::size_t m_budget;
    std::atomic<std::size_t> m_used;
    std::atomic<std::size_t> m_inline;
};

} // namespace contend
