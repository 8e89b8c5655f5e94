#pragma once

#include "ui/kit/report_view.h"
#include "ui/kit/widgets.h"

namespace contend::ui {

/// A titled panel on a page.
class Card : public QFrame {
public:
    Card(const QString& title, QWidget* body);

    void setTitle(const QString& title);
    /// A line of small print below the body.
    void setNote(const QString& note);
    /// At the right of the title.
    void addTool(QWidget* tool);

private:
    ElidedLabel* m_title = new ElidedLabel("heading");
    QLabel* m_note = paragraph({}, "muted");
    QHBoxLayout* m_header = row({m_title}, 0, 2);
};

/// A shared table with its title and note. It is hidden while it has no rows.
class TableCard : public Card {
public:
    explicit TableCard(const char* objectName, int mostRows = 14);

    void setTable(Table table, TableLook look = {});

    [[nodiscard]] ReportView* view() const { return m_view; }

private:
    TableCard(ReportView* view, const char* objectName, int mostRows);

    ReportView* m_view;
};

/// Two cards side by side, equally wide.
QWidget* abreast(QWidget* left, QWidget* right);
/// Cards, one below the other, on a page that scrolls.
QScrollArea* cardPage(QList<QWidget*> cards);

} // namespace contend::ui
