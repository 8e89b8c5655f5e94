#include "ui/author/outline_model.h"

#include "ui/kit/widgets.h"

#include <QScopedValueRollback>

namespace contend::ui {

// The internal id of a member is the row of its file plus one, and that of a file is 0.

OutlineModel::OutlineModel(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::filesChanged, this, &OutlineModel::takeFiles);
    connect(&workspace, &Workspace::reviewed, this, &OutlineModel::takeReview);
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        if (!m_groups.empty()) {
            emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
        }
    });
}

void OutlineModel::takeFiles() {
    if (std::ranges::equal(m_groups, m_workspace.files(), {}, [](const Group& group) { return group.file.data(); })) {
        return;
    }
    beginResetModel();
    m_groups.clear();
    for (SourceFile* file : m_workspace.files()) {
        m_groups.push_back({file, file->review(), static_cast<int>(file->review()->members.size())});
    }
    endResetModel();
}

/// Rows come and go at the end and the others change, so the view keeps its place while the user types.
void OutlineModel::takeReview(SourceFile* file) {
    const QScopedValueRollback updating(m_updating, true);
    const QModelIndex head = indexOf({file});
    if (!head.isValid()) {
        return;
    }
    Group& group = m_groups[static_cast<std::size_t>(head.row())];
    const auto rows = static_cast<int>(file->review()->members.size());
    if (rows < group.rows) {
        beginRemoveRows(head, rows, group.rows - 1);
        group.rows = rows;
        endRemoveRows();
    }
    const std::shared_ptr<const Review> before = std::exchange(group.review, file->review());
    const auto changed = [&](int row) {
        return before->members[static_cast<std::size_t>(row)] != group.review->members[static_cast<std::size_t>(row)];
    };
    int first = 0;
    int last = group.rows - 1;
    while (first <= last && !changed(first)) {
        ++first;
    }
    while (first <= last && !changed(last)) {
        --last;
    }
    if (first <= last) {
        emit dataChanged(index(first, 0, head), index(last, 0, head));
    }
    if (rows > group.rows) {
        beginInsertRows(head, group.rows, rows - 1);
        group.rows = rows;
        endInsertRows();
    }
    emit dataChanged(head, head);
}

const OutlineModel::Group& OutlineModel::groupOf(const QModelIndex& index) const {
    return m_groups[index.internalId() == 0 ? static_cast<std::size_t>(index.row()) : index.internalId() - 1];
}

const Member* OutlineModel::memberOf(const QModelIndex& index) const {
    return index.internalId() == 0 ? nullptr : &groupOf(index).review->members[static_cast<std::size_t>(index.row())];
}

Location OutlineModel::locationOf(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    SourceFile* file = groupOf(index).file;
    const Member* member = memberOf(index);
    return {file, member != nullptr ? membersPath(file->syntax()) / member->step : NodePath()};
}

QModelIndex OutlineModel::indexOf(const Location& location) const {
    const auto group = std::ranges::find(m_groups, location.file, [](const Group& one) { return one.file.data(); });
    if (location.file == nullptr || group == m_groups.end()) {
        return {};
    }
    const QModelIndex head = index(static_cast<int>(group - m_groups.begin()), 0);
    const NodePath path = memberPathOf(location.file->syntax(), location.path);
    const std::vector<Member>& members = group->review->members;
    const auto member = path.empty() ? members.end() : std::ranges::find(members, path.back(), &Member::step);
    return member == members.end() ? head : index(static_cast<int>(member - members.begin()), 0, head);
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : index(static_cast<int>(child.internalId()) - 1, 0);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(m_groups.size());
    }
    return parent.internalId() == 0 ? groupOf(parent).rows : 0;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const SourceFile* file = index.isValid() ? groupOf(index).file.data() : nullptr;
    if (file == nullptr) {
        return {};
    }
    const Member* member = memberOf(index);
    const ProblemCount& count = member != nullptr ? member->problems : groupOf(index).review->count;
    const auto name = [&] {
        return member != nullptr ? qt(member->id) : file->isSuite() ? qt(file->suiteId()) : tr("Contenders");
    };
    switch (role) {
    case Qt::DisplayRole:
        return name().isEmpty() ? tr("(no id)") : name();
    case Qt::EditRole:
        return name();
    case Qt::ToolTipRole:
        return plainToolTip(member != nullptr ? name() : qt(file->path().native()));
    case Qt::DecorationRole:
        if (file->isSuite()) {
            return icon(member != nullptr ? Icon::Case : Icon::Suite);
        }
        return member != nullptr ? contenderIcon(member->id) : icon(Icon::Contender);
    case RefusalsRole:
        return count.refusals;
    case WarningsRole:
        return count.warnings;
    case NoteRole:
        if (member != nullptr) {
            return member->ours ? tr("ours") : QString();
        }
        return file->isModified() ? tr("edited") : QString();
    default:
        return {};
    }
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    const bool hasId = index.isValid() && (index.internalId() != 0 || index.row() != 0);
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsEditable, hasId);
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString id = value.toString().trimmed();
    if (!index.isValid() || role != Qt::EditRole || id.isEmpty() || id == data(index, role)) {
        return false;
    }
    emit renameRequested(locationOf(index), id);
    return true;
}

} // namespace contend::ui
