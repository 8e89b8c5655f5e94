#pragma once

#include "core/schema/completion.h"

#include <QCompleter>
#include <QStandardItemModel>

namespace contend::ui {

/// The list under the caret: each key or value beside its help.
class CompletionPopup : public QCompleter {
    Q_OBJECT

public:
    explicit CompletionPopup(QWidget* editor);

    /// An empty list closes it.
    void offer(std::vector<Completion> completions, QRect caret);
    [[nodiscard]] bool isOpen() const;

signals:
    void chosen(const contend::Completion& completion);

private:
    QStandardItemModel m_rows;
    std::vector<Completion> m_completions;
};

} // namespace contend::ui
