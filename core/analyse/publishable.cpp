#include "core/analyse/publishable.h"

namespace contend {

Result<> requirePublishable(const RunHead& head) {
    const auto closed = std::ranges::find(head.corpora, false, &CorpusInfo::publishable);
    if (closed == head.corpora.end()) {
        return {};
    }
    return refuse(Subject::Report, Cause::Invalid,
                  fmt::format("corpus {} is declared publishable: false, so no figure of a run on it leaves the "
                              "results folder",
                              closed->id));
}

} // namespace contend
