#pragma once

#include "core/base/text.h"

#include <QAbstractListModel>
#include <QCheckBox>

class QLabel;

namespace contend::ui {

class ChoiceModel : public QAbstractListModel {
public:
    explicit ChoiceModel(bool contenders) : m_contenders(contenders) {}

    /// A name that was unticked stays so.
    void setNames(Strings names);
    void tickAll(bool on);
    [[nodiscard]] Strings ticked() const;
    [[nodiscard]] int tickedCount() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    bool m_contenders;
    Strings m_names;
    std::vector<bool> m_ticks;
};

/// Names to tick, under a box that ticks them all.
class ChoiceList : public QWidget {
    Q_OBJECT

public:
    ChoiceList(const char* objectName, const QString& title, bool contenders);

    void setNames(Strings names) { m_model.setNames(std::move(names)); }

    /// Empty where all are ticked, as a request has it.
    [[nodiscard]] Strings chosen() const;

    [[nodiscard]] bool choosesNothing() const { return m_model.rowCount() > 0 && m_model.tickedCount() == 0; }

signals:
    void changed();

private:
    void count();

    ChoiceModel m_model;
    QCheckBox* m_all;
    QLabel* m_count;
};

} // namespace contend::ui
