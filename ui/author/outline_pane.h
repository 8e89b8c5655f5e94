#pragma once

#include "ui/author/outline_model.h"
#include "ui/kit/empty_state.h"

#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace contend::ui {

class OutlinePane : public QFrame {
    Q_OBJECT

public:
    /// `restructured` is told what came of duplicating, renaming or removing.
    OutlinePane(Workspace& workspace, const std::function<void(const Result<Location>&)>& restructured);

    /// They fill the menu of the plus button, and head the context menu.
    void setAddActions(const QList<QAction*>& actions);
    /// Follows the caret, and so says nothing back.
    void select(const Location& location);

    [[nodiscard]] QList<QAction*> entryActions() const { return {m_duplicate, m_rename, m_remove}; }

signals:
    void suiteRequested();
    void chosen(const contend::ui::Location& location);

private:
    [[nodiscard]] Location current() const;
    void enableActions();

    OutlineModel* m_model;
    QSortFilterProxyModel* m_filtered = new QSortFilterProxyModel(this);
    QLineEdit* m_filter = named(new QLineEdit, "outlineFilter", tr("Filter"));
    QToolButton* m_add = iconButton(Icon::Add, tr("Add a case, contender or suite"));
    QTreeView* m_tree = named(withRole(new QTreeView, "side"), "outline", tr("Contenders, suites and cases"));
    EmptyState* m_noSuite = new EmptyState(
        Icon::Suite, tr("No suite yet"), tr("A suite holds the cases that each contender is given."), tr("New suite…"));
    QAction* m_duplicate;
    QAction* m_rename;
    QAction* m_remove;
    bool m_following = false;
};

} // namespace contend::ui
