#pragma once

#include "ui/author/form/entry_row.h"

class QVBoxLayout;

namespace contend::ui {

/// A row for each key of the field table that is set or essential, and a menu of the others.
class RecordEditor : public ValueEditor {
    Q_OBJECT

public:
    enum class Look { Page, Card };

    RecordEditor(FormLink& link, const Shape& shape, PathSource path, Look look);

    void fill(const Node* node) override;

    QToolButton* headingButton() override { return m_look == Look::Card ? m_add : nullptr; }

private:
    EntryRow* makeRow(const Field& field);
    QWidget* makeHeading(const Field& field);
    void offerUnsetKeys(QMenu* menu, const std::function<void(const Field&)>& choose);
    void replaceKey(const Field& old, const Field& chosen);

    Look m_look;
    QVBoxLayout* m_layout;
    QToolButton* m_add;
    std::vector<EntryRow*> m_rows; ///< By field; null until it is first shown.
};

} // namespace contend::ui
