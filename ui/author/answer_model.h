#pragma once

#include "core/base/json.h"

#include <QAbstractItemModel>

namespace contend::ui {

/// A contender's answer as a tree. Rows are made when their parent is opened, since an answer may be megabytes.
class AnswerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : int { KeyColumn, ValueColumn, AssertColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Null clears the tree.
    void setAnswer(std::shared_ptr<const Json> answer);

    [[nodiscard]] const Json& valueOf(const QModelIndex& index) const { return *itemOf(index).value; }

    /// The RFC 6901 pointer to it.
    [[nodiscard]] std::string pointerOf(const QModelIndex& index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;

    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Item {
        const Json* value = nullptr;
        const Item* parent = nullptr;
        int row = 0;
        std::string key;
        mutable std::vector<Item> children;
    };

    [[nodiscard]] const Item& itemOf(const QModelIndex& index) const;

    std::shared_ptr<const Json> m_answer;
    Item m_top; ///< Its only child is the whole answer.
};

/// One line that shows a value, or the start of a long one.
QString previewOf(const Json& value);

} // namespace contend::ui
