#pragma once

#include <QTableView>

namespace contend {
struct Table;
}

namespace contend::ui {

class WrappedHeader;

/// A table of whole rows that copies as TSV (Ctrl+C) or Markdown. With no more than one row selected it copies all.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView();

    /// Fits the columns to the rows in sight and to the view, whose width they then share until the user drags one.
    /// `toCome` has texts, by column, for which there must be room too.
    void fitColumns(const QMap<int, QString>& toCome = {});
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
    void shareWidth();

    struct Widths {
        int least = 0;
        int whole = 0;     ///< With nothing cut short.
        int onOneLine = 0; ///< With its title on one line, too.
    };

    WrappedHeader* m_header;
    QMap<int, Widths> m_widths; ///< Of the columns that are shown.
    bool m_sharing = false;
};

} // namespace contend::ui
