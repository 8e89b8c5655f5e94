#include "ui/kit/ordered_model.h"
#include "ui/kit/widgets.h"
#include "ui/run/round_grid.h"

namespace contend::ui {

void RoundGridModel::setLog(std::shared_ptr<const SampleLog> log) {
    beginResetModel();
    m_log = std::move(log);
    m_seen = 0;
    m_cells.clear();
    endResetModel();
    catchUp({});
}

std::size_t RoundGridModel::keyOf(const Sample& sample) const {
    return sample.caseIndex * m_log->head.contenders.size() + sample.contender;
}

void RoundGridModel::catchUp(const std::vector<std::size_t>& amended) {
    if (m_seen == m_log->samples.size() && amended.empty()) {
        return;
    }
    for (; m_seen < m_log->samples.size(); ++m_seen) {
        Cell& cell = m_cells[keyOf(m_log->samples[m_seen])];
        cell.samples.push_back(m_seen);
        cell.passed += m_log->samples[m_seen].passed ? 1U : 0U;
    }
    std::unordered_map<std::size_t, bool> recounted;
    for (const std::size_t place : amended) {
        if (const std::size_t key = keyOf(m_log->samples[place]); !std::exchange(recounted[key], true)) {
            m_cells[key].passed = static_cast<std::size_t>(std::ranges::count_if(
                m_cells[key].samples, [this](std::size_t each) { return m_log->samples[each].passed; }));
        }
    }
    announceChange();
}

void RoundGridModel::setRunning(std::vector<RunProgress::Running> running) {
    if (!std::ranges::equal(running, m_running, {}, &RunProgress::Running::since, &RunProgress::Running::since)) {
        m_running = std::move(running);
        announceChange();
    }
}

void RoundGridModel::announceChange() {
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

const RoundGridModel::Cell& RoundGridModel::cellAt(const QModelIndex& index) const {
    static const Cell none;
    const auto found = m_cells.find(static_cast<std::size_t>(index.row() * (columnCount() - 1) + index.column() - 1));
    return found == m_cells.end() ? none : found->second;
}

bool RoundGridModel::isRunning(const QModelIndex& index) const {
    return std::ranges::any_of(m_running, [&](const RunProgress::Running& each) {
        return each.caseId == m_log->head.cases[static_cast<std::size_t>(index.row())].id &&
               each.contender == m_log->head.contenders[static_cast<std::size_t>(index.column() - 1)].id;
    });
}

const std::string* RoundGridModel::whyUnsupported(const QModelIndex& index) const {
    const StringMap& reasons = m_log->head.cases[static_cast<std::size_t>(index.row())].unsupported;
    const auto found = reasons.find(m_log->head.contenders[static_cast<std::size_t>(index.column() - 1)].id);
    return found == reasons.end() ? nullptr : &found->second;
}

int RoundGridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_log->head.cases.size());
}

int RoundGridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_log->head.contenders.size()) + 1;
}

QVariant RoundGridModel::data(const QModelIndex& index, int role) const {
    if (index.column() > 0 && role == Qt::ForegroundRole) {
        return colors().muted;
    }
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    QString text = qt(m_log->head.cases[static_cast<std::size_t>(index.row())].id);
    if (index.column() > 0) {
        const std::string* reason = whyUnsupported(index);
        text = reason != nullptr ? tr("unsupported: %1").arg(qt(*reason))
                                 : tr("%L1 of %L2 passed").arg(cellAt(index).passed).arg(cellAt(index).samples.size());
    }
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant RoundGridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (section == 0) {
        return columnHeader(tr("Case"), false, role);
    }
    const std::string& id = m_log->head.contenders[static_cast<std::size_t>(section - 1)].id;
    return role == Qt::DecorationRole ? contenderIcon(id) : columnHeader(qt(id), false, role);
}

} // namespace contend::ui
