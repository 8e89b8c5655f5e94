#include "ui/author/form/form_link.h"

#include "ui/author/model/restructure.h"

namespace contend::ui {

void FormLink::begin(SourceFile* file, const NodePath& subject) {
    // One field serves every case in turn.
    if (file != m_file || subject != m_subject) {
        m_typedInto = nullptr;
    }
    m_file = file;
    m_subject = subject;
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
    const Result<> result = m_file->change(changes, goesOnTyping(typedInto));
    if (!result) {
        emit refused(result.error());
    } else if (m_file->revision() != before) {
        m_typedInto = typedInto;
        m_typedRevision = m_file->revision();
        emit edited();
    }
    return result.has_value();
}

bool FormLink::goesOnTyping(const QObject* field) const {
    return field != nullptr && field == m_typedInto && m_file->revision() == m_typedRevision;
}

/// Where the place of a JSON value is known, it is replaced without parsing the suite again, which may be megabytes.
void FormLink::type(const NodePath& path, const Json& value, const QObject* field) {
    if (m_file == nullptr) {
        return;
    }
    std::optional<Span> span = goesOnTyping(field) ? m_typedSpan : std::nullopt;
    const std::optional<Node>& root = m_file->review()->root;
    if (const Node* node = m_file->isReviewed() && root ? nodeAt(*root, path) : nullptr) {
        span = node->span;
    }
    m_typedSpan.reset();
    if (!span || !m_file->isSuite() || value.is_structured()) {
        edit({setting(path, value)}, field);
        return;
    }
    const std::size_t following = m_file->text().size() - span->end;
    edit({[&](SourceText /*text*/) { return TextEdit{*span, compactJson(value)}; }}, field);
    m_typedSpan = Span{span->begin, m_file->text().size() - following};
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
