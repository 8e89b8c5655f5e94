#pragma once

#include "ui/author/form/entry_row.h"

class QLabel;
class QVBoxLayout;

namespace contend::ui {

/// The items of a list, or the members of a map with their names.
class ItemsEditor : public ValueEditor {
    Q_OBJECT

public:
    ItemsEditor(FormLink& link, const Shape& shape, PathSource path);

    void fill(const Node* node) override;

private:
    struct Item {
        EntryRow* row;
        TextField* name; ///< In a map.
        QLabel* number;  ///< In a list.
    };

    [[nodiscard]] bool isMap() const { return shape().kind == Shape::Kind::Map; }

    Item makeItem();
    void bindName(const Item& item);
    void add();

    QVBoxLayout* m_layout;
    QLabel* m_rest;
    QToolButton* m_add;
    std::vector<Item> m_items;
    std::size_t m_count = 0;
    Strings m_keys;
};

} // namespace contend::ui
