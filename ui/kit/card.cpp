#include "ui/kit/card.h"

namespace contend::ui {

Card::Card(const QString& title, QWidget* body) {
    withRole(this, "card");
    m_header->setStretchFactor(m_title, 1);
    QVBoxLayout* layout = column({body, m_note}, 0, 6);
    layout->setContentsMargins(12, 8, 12, 10);
    layout->insertLayout(0, m_header);
    layout->setStretchFactor(body, 1);
    setLayout(layout);
    m_title->setMinimumHeight(24);
    setTitle(title);
    setNote({});
}

void Card::setTitle(const QString& title) {
    m_title->setText(title);
    setAccessibleName(title);
}

void Card::setNote(const QString& note) {
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
}

void Card::addTool(QWidget* tool) {
    m_header->addWidget(tool);
}

TableCard::TableCard(const char* objectName, int mostRows) : TableCard(new ReportView, objectName, mostRows) {}

TableCard::TableCard(ReportView* view, const char* objectName, int mostRows) : Card({}, view), m_view(view) {
    m_view->setObjectName(objectName);
    m_view->fitHeight(mostRows);
    hide();
}

void TableCard::setTable(Table table, TableLook look) {
    setTitle(qt(table.title));
    setNote(qt(table.fullNote()));
    setHidden(table.rows.empty());
    m_view->setAccessibleName(qt(table.title));
    m_view->setTable(std::move(table), std::move(look));
}

QWidget* abreast(QWidget* left, QWidget* right) {
    QHBoxLayout* pair = row({}, 0, 12);
    pair->addWidget(left, 1);
    pair->addWidget(right, 1);
    return framed(pair);
}

QScrollArea* cardPage(QList<QWidget*> cards) {
    cards.append(nullptr);
    return scrolling(framed(column(cards, 12, 12)));
}

} // namespace contend::ui
