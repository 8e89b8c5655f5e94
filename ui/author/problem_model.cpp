#include "ui/author/problem_model.h"

#include "ui/kit/banner.h"

namespace contend::ui {

ProblemModel::ProblemModel(Workspace& workspace) {
    const auto collect = [this, &workspace] {
        beginResetModel();
        m_rows.clear();
        m_reviews.clear();
        for (SourceFile* file : workspace.files()) {
            for (const Problem& problem : m_reviews.emplace_back(file->review())->problems) {
                m_rows.push_back({file, &problem});
            }
        }
        endResetModel();
    };
    connect(&workspace, &Workspace::filesChanged, this, collect);
    connect(&workspace, &Workspace::reviewed, this, collect);
}

int ProblemModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ProblemModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& entry = m_rows[static_cast<std::size_t>(index.row())];
    const Diagnostic& diagnostic = entry.problem->diagnostic;
    if (role == Qt::ToolTipRole) {
        return plainToolTip(describe(diagnostic));
    }
    if (index.column() == MessageColumn && role == Qt::DisplayRole) {
        return qt(printable(diagnostic.message));
    }
    if (index.column() == MessageColumn && role == Qt::DecorationRole) {
        return toneIcon(diagnostic.warning ? Tone::Warning : Tone::Bad);
    }
    if (index.column() == FixColumn && diagnostic.fix && role == Qt::DisplayRole) {
        return qt(diagnostic.fix->title);
    }
    if (index.column() == FixColumn && diagnostic.fix && role == Qt::DecorationRole) {
        return icon(Icon::Fix, Tone::Accent);
    }
    if (index.column() == PlaceColumn && role == Qt::DisplayRole && entry.file != nullptr) {
        return entry.file->name() + (diagnostic.line > 0 ? QString(":%1").arg(diagnostic.line) : QString());
    }
    if (index.column() != MessageColumn && role == Qt::ForegroundRole) {
        return index.column() == FixColumn ? colors().accent : colors().muted;
    }
    return {};
}

} // namespace contend::ui
