#pragma once

#include "ui/author/problem_model.h"
#include "ui/kit/widgets.h"

#include <QTreeView>

namespace contend::ui {

class ProblemsPane : public QFrame {
    Q_OBJECT

public:
    explicit ProblemsPane(Workspace& workspace);

    /// Chooses the first problem after a position in a file, or the last one before it, and goes round at the end.
    void chooseNext(const SourceFile* file, int position, bool backwards);

signals:
    void countChanged(int count);
    void chosen(contend::ui::SourceFile* file, const contend::ui::Problem& problem);
    void fixRequested(contend::ui::SourceFile* file, const contend::QuickFix& fix);

private:
    void choose(const QModelIndex& index);
    void showCount();

    Workspace& m_workspace;
    ProblemModel* m_model;
    QTreeView* m_list = named(new QTreeView, "problems", tr("Problems"));
    QLabel* m_hint = named(paragraph({}, "muted"), "problemHint", tr("Hint"));
    QFrame* m_allClear = nullptr;
};

} // namespace contend::ui
