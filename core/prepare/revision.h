#pragma once

#include "core/measure/tool.h"
#include "core/plan/plan.h"

namespace contend {

/// The commit that `--against` names, and the work tree that ours comes from.
struct Revision {
    Path workTree;
    std::string commit;
};

/// Refuses where ours does not run from inside a repository.
Result<Revision> findRevision(const Plan& plan);

/// Adds `<ours>@<REV>` as the last contender: ours, as it runs from `checkout`.
void addRevision(Plan& plan, const Revision& revision, const Path& checkout);

/// Once the revision is built below `work`: refuses a link from there to the user's own code.
Result<> requireOwnCode(const Plan& plan, const Revision& revision, const Path& work);

/// Writes nothing into the user's work tree or its `.git`.
Result<> checkOutRevision(const Revision& revision, const Path& checkout, const Cancelled& cancelled);

} // namespace contend
