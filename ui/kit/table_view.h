#pragma once

#include <QTableView>

namespace contend {
struct Table;
}

namespace contend::ui {

/// A table of whole rows that copies as TSV (Ctrl+C) or Markdown. With no more than one row selected it copies all.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView();

    /// Fits the columns to their first rows, and gives what is left to one of them, now and whenever the view is
    /// resized.
    void fitColumns(int stretched = 0);
    /// Makes room for a text that the column does not hold yet.
    void widenColumn(int column, const QString& text);
    /// A click on a header sorts; the third gives the first order back.
    void allowSorting();

signals:
    /// The row is -1 where there is none.
    void currentRowChanged(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    [[nodiscard]] Table copied() const;
    void stretchColumn();

    int m_stretched = -1;
    int m_leastStretchedWidth = 0;
};

} // namespace contend::ui
