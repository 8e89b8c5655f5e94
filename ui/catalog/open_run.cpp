#include "ui/catalog/open_run.h"

#include "core/record/store.h"
#include "ui/kit/newest_job.h"

namespace contend::ui {

Result<SharedRun> loadRun(const Path& file) {
    return sharedBulk(new const OpenRun(TRY(openRun(file))));
}

Strings idsOf(const RunHead& head, const std::vector<ContenderIndex>& contenders) {
    Strings ids;
    for (const ContenderIndex contender : contenders) {
        ids.push_back(head.contenders[contender].id);
    }
    return ids;
}

} // namespace contend::ui
