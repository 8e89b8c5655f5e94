#pragma once

#include "ui/author/model/source_file.h"

namespace contend::ui {

enum class Named { Case, Contender };

/// Gives a new id to every mention in a suite of the member `from`, and of the variants of its matrix or glob.
/// `members` are all of its kind, since another's id may look like such a variant.
Change renamingMentions(Named kind, std::vector<Member> members, std::string from, std::string to);

} // namespace contend::ui
