#include "ui/author/form/form_link.h"

namespace contend::ui {

void FormLink::begin(SourceFile* file, const NodePath& subject) {
    m_file = file;
    m_problems.clear();
    for (const Problem& problem : file->review()->problems) {
        if (memberPathOf(file->syntax(), problem.path) == subject) {
            m_problems.push_back(&problem);
        }
    }
}

bool FormLink::edit(const std::vector<Change>& changes, const QObject* typedInto) {
    if (m_file == nullptr) {
        return false;
    }
    const std::uint64_t before = m_file->revision();
    const Result<> result =
        m_file->change(changes, typedInto != nullptr && typedInto == m_typedInto && before == m_typedRevision);
    if (!result) {
        emit refused(result.error());
    } else if (m_file->revision() != before) {
        m_typedInto = typedInto;
        m_typedRevision = m_file->revision();
        emit edited();
    }
    return result.has_value();
}

void FormLink::editAndFocus(const std::vector<Change>& changes, const NodePath& path) {
    if (edit(changes)) {
        wantedFocus = path;
    }
}

std::vector<const Problem*> FormLink::takeProblems(const NodePath& path) {
    const auto taken = std::ranges::stable_partition(
        m_problems, [&](const Problem* problem) { return !startsWith(problem->path, path); });
    std::vector<const Problem*> problems(taken.begin(), taken.end());
    m_problems.erase(taken.begin(), taken.end());
    return problems;
}

bool FormLink::holdsOutline(const NodePath& path) const {
    return startsWith(membersPath(m_file->syntax()), path);
}

bool FormLink::isOutlined(const NodePath& path) const {
    return path == membersPath(m_file->syntax());
}

} // namespace contend::ui
