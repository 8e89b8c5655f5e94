#pragma once

#include "core/project/project.h"
#include "ui/kit/banner.h"

#include <QDialog>
#include <QLineEdit>

namespace contend::ui {

/// Asks for a folder and what to start from, and writes the project. A refusal keeps it open.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    /// With no folder, a free one in the user's home is proposed.
    NewProjectDialog(QWidget* parent, const QString& folder, bool example);

    void accept() override;

signals:
    void created(const contend::Project& project);

private:
    void describeChoice();

    QLineEdit* m_folder = named(new QLineEdit, "projectFolder", tr("Folder"));
    QComboBox* m_start = picker("projectStart", tr("Start from"), 24);
    QLabel* m_summary = paragraph({}, "muted");
    Banner* m_refusal = named(new Banner(false), "projectRefusal", {});
    QString m_proposed;
};

} // namespace contend::ui
