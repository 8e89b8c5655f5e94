#pragma once

#include "core/project/manifest.h"
#include "core/project/rules.h"

namespace contend {

/// Adds the contenders of a conforming `benchmark.contenders` to a manifest that has its corpora already.
void readContenders(const Node& declared, Manifest& manifest, const Checker& checker);

} // namespace contend
