#pragma once

#include "core/project/manifest.h"
#include "core/syntax/node_path.h"
#include "ui/author/model/text_index.h"

namespace contend::ui {

struct Problem {
    Diagnostic diagnostic;
    std::optional<TextRange> range;
    NodePath path; ///< Of the innermost value that holds it.
};

struct ProblemCount {
    int refusals = 0;
    int warnings = 0;

    void add(const Problem& problem) { ++(problem.diagnostic.warning ? warnings : refusals); }

    bool operator==(const ProblemCount&) const = default;
};

/// A case of a suite, or a contender of the manifest, as the text has it.
struct Member {
    std::string id;
    PathStep step;
    bool ours = false;
    ProblemCount problems;

    bool operator==(const Member&) const = default;
};

/// All that is known of one revision of a file's text.
struct Review {
    std::uint64_t revision = 0;
    std::optional<Node> root;      ///< Unset where the text does not parse.
    std::vector<Problem> problems; ///< In the order of the text.
    std::vector<Member> members;   ///< Those of the last text that parsed.
    ProblemCount count;
};

/// Where the cases of a suite, or the contenders of a manifest, stand.
const NodePath& membersPath(Syntax syntax);
/// The case or contender that a path leads into; else the empty path of the whole file.
NodePath memberPathOf(Syntax syntax, const NodePath& path);

/// Places the diagnostics that core gave for `text`.
Review makeReview(std::string_view text, Syntax syntax, Diagnostics diagnostics, const Review& previous);

} // namespace contend::ui
