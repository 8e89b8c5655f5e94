#include "core/session/stored_request.h"

namespace contend {

Result<RunRequest> storedRequest(const JournalHeader& header) {
    RunRequest request;
    try {
        decode(header.request, request);
    } catch (const std::exception& error) {
        return refuse(
            Subject::Store, Cause::Invalid,
            fmt::format("run {} cannot be resumed: its journal holds no request ({})", header.head.id, error.what()));
    }
    request.contenders.clear();
    for (const ContenderInfo& contender : header.head.contenders) {
        if (contender.revision.empty()) {
            request.contenders.push_back(contender.id);
        }
    }
    return request;
}

std::optional<Revision> storedRevision(const JournalHeader& header) {
    for (const ContenderInfo& contender : header.head.contenders) {
        if (!contender.revision.empty() && contender.source && contender.source->commit) {
            return Revision{header.workTree, *contender.source->commit};
        }
    }
    return std::nullopt;
}

} // namespace contend
