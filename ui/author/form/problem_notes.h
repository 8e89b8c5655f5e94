#pragma once

#include "ui/author/form/form_link.h"
#include "ui/kit/widgets.h"

namespace contend::ui {

/// Under a field: what core refuses in it, with the remedy where there is one.
class ProblemNotes : public QWidget {
    Q_OBJECT

public:
    explicit ProblemNotes(FormLink& link);

    void showProblems(const std::vector<const Problem*>& problems);

private:
    IconLabel* m_icon = new IconLabel(14);
    QLabel* m_text = paragraph();
    QToolButton* m_fixButton = iconButton(Icon::Fix, {});
    std::optional<QuickFix> m_fix;
};

} // namespace contend::ui
