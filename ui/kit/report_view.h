#pragma once

#include "core/report/table.h"
#include "ui/kit/ordered_model.h"
#include "ui/kit/table_view.h"
#include "ui/kit/theme.h"

namespace contend::ui {

Tone toneOf(contend::Tone tone);

struct TableLook {
    int contenderColumn = 0;
    Strings rowContenders;    ///< Whose colour stands in `contenderColumn`, by row.
    Strings columnContenders; ///< Whose colour stands in the header, by column; empty for nobody.
    bool tinted = false;      ///< A tone colours the cell, not only its text.
    int drawnColumn = -1;     ///< One that a delegate draws; its title is centred.
    /// From `longestFigures`, for a table so long that they are better sought on another thread.
    std::optional<QMap<int, QString>> figures;
};

/// By column. A view measures only its first rows, and a figure further down must not be cut short.
QMap<int, QString> longestFigures(const Table& table);

/// One of the tables that the window shares with the terminal and the reports.
class ReportModel : public OrderedModel {
public:
    void setTable(Table table, TableLook look);

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    [[nodiscard]] const Table& table() const { return *m_table; }

protected:
    [[nodiscard]] Before orderBy(int column, Qt::SortOrder order) const override;

private:
    std::shared_ptr<const Table> m_table = std::make_shared<Table>();
    TableLook m_look;
};

class ReportView : public TableView {
    Q_OBJECT

public:
    ReportView();

    void setTable(Table table, TableLook look = {});
    /// For a table inside a page that scrolls: it takes the height of its rows, up to `mostRows`.
    void fitHeight(int mostRows = 14);
    void selectSourceRow(std::size_t row);

    [[nodiscard]] std::size_t sourceRow(int row) const { return m_model.itemAt(row); }

    [[nodiscard]] const std::string& textAt(std::size_t row, std::size_t column) const {
        return m_model.table().rows[row][column].text;
    }

signals:
    /// These count rows as the table was given, however it is sorted.
    void rowChosen(std::size_t row);
    void cellActivated(std::size_t row, int column);

protected:
    void updateGeometries() override;

private:
    ReportModel m_model;
    int m_mostRows = 0;
};

} // namespace contend::ui
