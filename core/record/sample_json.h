#pragma once

#include "core/evidence/run.h"

#include <memory>

namespace contend {

/// A sample as one line of JSON without its line break, the same in the journal and in the run file. It starts with
/// `{"contender":`, and has `"warmup":true` only for a warm-up sample.
std::string sampleJson(const RunHead& head, const Sample& sample, const SampleDetail& detail);

/// Reads such lines quickly. `head` must outlive it.
class SampleLineReader {
public:
    explicit SampleLineReader(const RunHead& head);
    ~SampleLineReader();
    Q_DISABLE_COPY_MOVE(SampleLineReader)

    /// Leaves `stored` unset. Refuses a line that is damaged, or that names a case or a contender unknown to the head.
    Result<Sample> read(std::string_view line);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

Result<SampleDetail> readDetail(const File& source, const Sample& sample);
Result<SampleDetail> readDetail(const Run& run, const Sample& sample);

} // namespace contend
