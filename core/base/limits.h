#pragma once

#include <cstddef>

namespace contend::limits {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;
inline constexpr std::size_t gibibyte = 1024 * mebibyte;

inline constexpr std::size_t suiteBytes = 64 * mebibyte;
inline constexpr std::size_t manifestBytes = 4 * mebibyte;
inline constexpr std::size_t manifestNodes = 1'000'000;
inline constexpr std::size_t nesting = 100;
inline constexpr std::size_t cases = 100'000;
inline constexpr std::size_t contenders = 1'000;
inline constexpr std::size_t samples = 2'000'000;
inline constexpr std::size_t answerBytes = 16 * mebibyte;
inline constexpr std::size_t inlineOutputBytes = 64 * kibibyte;
inline constexpr std::size_t inlineOutputTotalBytes = gibibyte;
inline constexpr std::size_t streamBytes = 4 * gibibyte;
inline constexpr std::size_t reasonBytes = 2 * kibibyte;
inline constexpr std::size_t defaultDiskMegabytes = 4096;

} // namespace contend::limits
