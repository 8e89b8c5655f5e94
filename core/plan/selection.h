#pragma once

#include "core/plan/request.h"

namespace contend {

struct CaseSelection {
    std::vector<std::size_t> indices; ///< Into the suite's cases, in their order.
    bool partial = false;             ///< A filter or a limit left cases out. A preset alone does not.
};

/// The request's preset; an empty one where it names none.
Result<Preset> chosenPreset(const Suite& suite, const RunRequest& request);

/// Applies the request's preset, cases, labels and limit. An unknown name is refused with the known ones.
Result<CaseSelection> selectCases(const Suite& suite, const RunRequest& request);

/// Those that the request or its preset names, in that order; else all that the suite is for.
Result<std::vector<Contender>> selectContenders(const Manifest& manifest, const Suite& suite,
                                                const RunRequest& request);

} // namespace contend
