#pragma once

#include <QListView>

namespace contend::ui {

/// Shows a RunCatalog, two lines to a run.
class RunList : public QListView {
    Q_OBJECT

public:
    RunList(const char* objectName, QAbstractItemModel* model);

    /// The list under a heading, with a button that asks for files.
    QWidget* inPane(const QString& heading);

signals:
    void openRequested();
};

} // namespace contend::ui
