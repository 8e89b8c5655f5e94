#include "ui/run/choice_list.h"

#include "ui/kit/widgets.h"

#include <QListView>
#include <unordered_set>

namespace contend::ui {

void ChoiceModel::setNames(Strings names) {
    if (names == m_names) {
        return;
    }
    std::unordered_set<std::string> unticked;
    for (std::size_t place = 0; place < m_names.size(); ++place) {
        if (!m_ticks[place]) {
            unticked.insert(m_names[place]);
        }
    }
    beginResetModel();
    m_names = std::move(names);
    m_ticks.clear();
    for (const std::string& name : m_names) {
        m_ticks.push_back(!unticked.contains(name));
    }
    endResetModel();
}

void ChoiceModel::tickAll(bool on) {
    if (rowCount() > 0) {
        m_ticks.assign(m_names.size(), on);
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::CheckStateRole});
    }
}

Strings ChoiceModel::ticked() const {
    Strings names;
    for (std::size_t place = 0; place < m_names.size(); ++place) {
        if (m_ticks[place]) {
            names.push_back(m_names[place]);
        }
    }
    return names;
}

int ChoiceModel::tickedCount() const {
    return static_cast<int>(std::count(m_ticks.begin(), m_ticks.end(), true));
}

int ChoiceModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_names.size());
}

QVariant ChoiceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto place = static_cast<std::size_t>(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return qt(m_names[place]);
    case Qt::ToolTipRole:
        return plainToolTip(qt(m_names[place]));
    case Qt::CheckStateRole:
        return m_ticks[place] ? Qt::Checked : Qt::Unchecked;
    case Qt::DecorationRole:
        return m_contenders ? contenderIcon(m_names[place]) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags ChoiceModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid());
}

bool ChoiceModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::CheckStateRole) {
        return false;
    }
    m_ticks[static_cast<std::size_t>(index.row())] = value.toInt() == Qt::Checked;
    emit dataChanged(index, index, {role});
    return true;
}

ChoiceList::ChoiceList(const char* objectName, const QString& title, bool contenders)
    : m_model(contenders), m_all(new QCheckBox(title)), m_count(plainLabel({}, "muted")) {
    setObjectName(objectName);
    QFont bold = font();
    bold.setBold(true);
    m_all->setFont(bold);
    auto* list = named(withRole(new QListView, "side"), "choices", title);
    list->setIconSize({16, 16});
    list->setUniformItemSizes(true);
    list->setLayoutMode(QListView::Batched);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setModel(&m_model);
    setLayout(column({framed(row({m_all, nullptr, m_count}, 5)), list}, 7, 2));

    connect(m_all, &QCheckBox::clicked, this, [this] { m_model.tickAll(m_model.tickedCount() < m_model.rowCount()); });
    connect(&m_model, &ChoiceModel::modelReset, this, &ChoiceList::count);
    connect(&m_model, &ChoiceModel::dataChanged, this, [this] {
        count();
        emit changed();
    });
}

Strings ChoiceList::chosen() const {
    return m_model.tickedCount() == m_model.rowCount() ? Strings() : m_model.ticked();
}

void ChoiceList::count() {
    const int ticked = m_model.tickedCount();
    m_count->setText(tr("%L1 of %L2").arg(ticked).arg(m_model.rowCount()));
    m_all->setCheckState(ticked == 0                   ? Qt::Unchecked
                         : ticked < m_model.rowCount() ? Qt::PartiallyChecked
                                                       : Qt::Checked);
}

} // namespace contend::ui
