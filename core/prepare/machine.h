#pragma once

#include "core/evidence/run.h"

namespace contend {

/// `root` is where /proc and /sys are looked for.
Machine describeMachine(const Path& root = "/");
/// What will make figures noisy now, each with advice.
std::vector<NoiseSource> findNoise(const Path& root = "/");

std::string hostName();

/// The CPUs of each of `jobs` cases that run at once. Threads of one core stay together where there are cores enough.
/// A single job is not pinned, and gets an empty list.
Result<std::vector<std::vector<unsigned>>> shareCpus(unsigned jobs);

} // namespace contend
