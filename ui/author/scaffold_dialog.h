#pragma once

#include "core/project/scaffold.h"
#include "ui/kit/banner.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;

namespace contend::ui {

/// Asks for what a new suite or contender needs, and stays open with the refusal if it cannot be written.
class ScaffoldDialog : public QDialog {
    Q_OBJECT

public:
    static ScaffoldDialog* forSuite(QWidget* parent, const Project& project);
    static ScaffoldDialog* forContender(QWidget* parent, const Project& project, ContenderDraft draft);

    void accept() override;

signals:
    void written(const std::string& id, const contend::Scaffolded& made);

private:
    ScaffoldDialog(QWidget* parent, const QString& title, const QString& purpose);

    QFormLayout* m_form;
    QLineEdit* m_id;
    Banner* m_refusal = named(new Banner(false), "scaffoldRefusal", {});
    std::function<Result<Scaffolded>(const std::string& id)> m_write;
};

} // namespace contend::ui
