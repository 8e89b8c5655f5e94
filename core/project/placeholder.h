#pragma once

#include "core/base/text.h"

#include <functional>

namespace contend {

/// A stretch of literal text, or the name between `${` and `}`.
struct Piece {
    std::string text;
    bool isPlaceholder = false;
};

/// Where the text stands decides what counts as a placeholder.
enum class Dialect {
    /// In commands, hooks and paths: `${word}` and `${word.anything}`. A shell's `${x:-y}` is literal; `$${` gives
    /// `${`.
    Command,
    /// In a protocol contender's `args`, which probierz passes on as typed: only the names that Contend knows.
    Arguments,
    /// In a case's input: every `${…}`, and no escape.
    Input,
};

std::vector<Piece> splitPlaceholders(std::string_view text, Dialect dialect);

using PlaceholderValues = std::function<std::optional<std::string>(const std::string& name)>;

/// One pass: a value is never expanded again. A placeholder without a value stays as typed.
std::string fillPlaceholders(std::string_view text, Dialect dialect, const PlaceholderValues& values);

/// The arguments for /bin/sh, `-c` first, that run `script` with each value passed as data, whatever quotes its
/// placeholder stands in.
Strings shellArguments(std::string_view script, const PlaceholderValues& values);

} // namespace contend
