#pragma once

#include "ui/author/model/workspace.h"

#include <QAbstractTableModel>
#include <QPointer>

namespace contend::ui {

/// The problems of all files, in the order of the outline and then of the text.
class ProblemModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : int { MessageColumn, FixColumn, PlaceColumn, ColumnCount };

    struct Row {
        QPointer<SourceFile> file;
        const Problem* problem;
    };

    explicit ProblemModel(Workspace& workspace);

    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<std::shared_ptr<const Review>> m_reviews; ///< They hold the problems.
    std::vector<Row> m_rows;
};

} // namespace contend::ui
