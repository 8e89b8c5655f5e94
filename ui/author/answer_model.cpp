#include "ui/author/answer_model.h"

#include "core/base/text.h"
#include "ui/kit/widgets.h"

namespace contend::ui {

QString previewOf(const Json& value) {
    constexpr std::size_t longest = 300;
    const std::string text = value.is_string() ? compactJson(value.get_ref<const std::string&>().substr(0, longest + 8))
                                               : compactJson(value);
    return text.size() > longest ? qt(text.substr(0, longest)).chopped(3) + u'…' : qt(text);
}

void AnswerModel::setAnswer(std::shared_ptr<const Json> answer) {
    beginResetModel();
    m_answer = std::move(answer);
    m_top.children.clear();
    if (m_answer != nullptr) {
        m_top.children.push_back({m_answer.get(), &m_top});
    }
    endResetModel();
}

const AnswerModel::Item& AnswerModel::itemOf(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Item*>(index.constInternalPointer()) : m_top;
}

std::string AnswerModel::pointerOf(const QModelIndex& index) const {
    if (!index.parent().isValid()) {
        return {};
    }
    return pointerOf(index.parent()) + (Json::json_pointer() / itemOf(index).key).to_string();
}

QModelIndex AnswerModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    const Item& holder = itemOf(parent);
    if (holder.children.empty()) {
        for (const auto& [key, value] : holder.value->items()) {
            holder.children.push_back({&value, &holder, static_cast<int>(holder.children.size()), key});
        }
    }
    return createIndex(row, column, &holder.children[static_cast<std::size_t>(row)]);
}

QModelIndex AnswerModel::parent(const QModelIndex& child) const {
    const Item* holder = itemOf(child).parent;
    return holder == nullptr || holder == &m_top ? QModelIndex() : createIndex(holder->row, 0, holder);
}

int AnswerModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(m_top.children.size());
    }
    return parent.column() == 0 && valueOf(parent).is_structured() ? static_cast<int>(valueOf(parent).size()) : 0;
}

QVariant AnswerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Json& value = valueOf(index);
    if (index.column() == AssertColumn) {
        const QString purpose = tr("Assert that the answer has this value");
        return QMap<int, QVariant>{{Qt::DecorationRole, icon(Icon::Add, Tone::Accent)},
                                   {Qt::DisplayRole, tr("Assert")},
                                   {Qt::ForegroundRole, colors().accent},
                                   {Qt::ToolTipRole, purpose}}
            .value(role);
    }
    if (role == Qt::ForegroundRole && index.column() == ValueColumn && value.is_structured()) {
        return colors().muted;
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(qt(pointerOf(index)) + (value.is_structured() ? QString() : '\n' + previewOf(value)));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == KeyColumn) {
        constexpr qsizetype longestKey = 24;
        const QString key = index.parent().isValid() ? qt(printable(itemOf(index).key)) : tr("Answer");
        return key.size() > longestKey ? key.left(longestKey) + u'…' : key;
    }
    if (!value.is_structured()) {
        return previewOf(value);
    }
    const auto size = static_cast<int>(value.size());
    if (size == 1) {
        return value.is_object() ? tr("1 key") : tr("1 item");
    }
    return value.is_object() ? tr("%n keys", nullptr, size) : tr("%n items", nullptr, size);
}

} // namespace contend::ui
