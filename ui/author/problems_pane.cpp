#include "ui/author/problems_pane.h"

#include <QHeaderView>

namespace contend::ui {

ProblemsPane::ProblemsPane(Workspace& workspace) : m_workspace(workspace), m_model(new ProblemModel(workspace)) {
    m_model->setParent(this);
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setResizeContentsPrecision(30);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(ProblemModel::MessageColumn, QHeaderView::Stretch);
    m_list->setStyleSheet("QTreeView { padding: 4px 6px; }");
    m_hint->setContentsMargins(12, 4, 12, 6);

    auto* tick = new IconLabel;
    tick->setIcon(toneIcon(Tone::Good));
    m_allClear =
        framed(row({nullptr, tick, plainLabel(tr("No problems in the manifest or its suites."), "muted"), nullptr}));
    withRole(this, "surface")->setLayout(column({m_list, m_hint, m_allClear}));
    showCount();

    connect(m_model, &QAbstractItemModel::modelReset, this, &ProblemsPane::showCount);
    connect(m_list, &QTreeView::activated, this, &ProblemsPane::choose);
    connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        const ProblemModel::Row entry = m_model->rows()[static_cast<std::size_t>(index.row())];
        choose(index);
        if (index.column() == ProblemModel::FixColumn && entry.problem->diagnostic.fix) {
            emit fixRequested(entry.file, *entry.problem->diagnostic.fix);
        }
    });
}

void ProblemsPane::showCount() {
    m_list->setHidden(m_model->rows().empty());
    m_allClear->setVisible(m_model->rows().empty());
    m_hint->hide();
    emit countChanged(m_model->rowCount());
}

void ProblemsPane::choose(const QModelIndex& index) {
    const ProblemModel::Row entry = m_model->rows()[static_cast<std::size_t>(index.row())];
    const Diagnostic& diagnostic = entry.problem->diagnostic;
    const bool cutShort = fontMetrics().horizontalAdvance(qt(diagnostic.message)) + 32 > m_list->columnWidth(0);
    m_hint->setText(qt((cutShort ? diagnostic.message + "\n" : "") + diagnostic.hint).trimmed().left(400));
    m_hint->setHidden(m_hint->text().isEmpty());
    m_list->setCurrentIndex(index);
    emit chosen(entry.file, *entry.problem);
}

void ProblemsPane::chooseNext(const SourceFile* file, int position, bool backwards) {
    const std::vector<ProblemModel::Row>& rows = m_model->rows();
    if (rows.empty()) {
        return;
    }
    const auto orderOf = [this](const SourceFile* one, int at) {
        return std::pair(std::ranges::find(m_workspace.files(), one), at);
    };
    const auto placeOfRow = [&](const ProblemModel::Row& entry) {
        return orderOf(entry.file, entry.problem->range.value_or(TextRange()).begin);
    };
    const auto [first, last] = std::ranges::equal_range(rows, orderOf(file, position), {}, placeOfRow);
    auto next = static_cast<int>(backwards ? first - rows.begin() - 1 : last - rows.begin());
    // Several problems may share a place.
    if (const int current = m_list->currentIndex().row();
        first - rows.begin() <= current && current < last - rows.begin()) {
        next = current + (backwards ? -1 : 1);
    }
    choose(m_model->index((next + m_model->rowCount()) % m_model->rowCount(), 0));
}

} // namespace contend::ui
