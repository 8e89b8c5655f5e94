#include "ui/author/scaffold_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace contend::ui {

ScaffoldDialog::ScaffoldDialog(QWidget* parent, const QString& title, const QString& purpose)
    : QDialog(parent), m_form(new QFormLayout), m_id(named(new QLineEdit, "scaffoldId", tr("Id"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(440);
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* create = withRole(new QPushButton(tr("Create")), "primary");
    create->setDefault(true);
    create->setEnabled(false);
    m_form->addRow(tr("Id"), m_id);
    QVBoxLayout* layout = column({plainLabel(title, "title"), paragraph(purpose, "muted")}, 18, 12);
    layout->addLayout(m_form);
    layout->addWidget(m_refusal);
    layout->addLayout(row({nullptr, cancel, create}));
    setLayout(layout);
    m_id->setFocus();
    connect(m_id, &QLineEdit::textChanged, create, [create](const QString& id) { create->setDisabled(id.isEmpty()); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(create, &QPushButton::clicked, this, &ScaffoldDialog::accept);
}

ScaffoldDialog* ScaffoldDialog::forSuite(QWidget* parent, const Project& project) {
    auto* dialog = new ScaffoldDialog(parent, tr("New suite"),
                                      tr("Writes a suite with one case, and declares it in the manifest."));
    dialog->m_write = [project](const std::string& id) { return authorSuite(project, id); };
    return dialog;
}

ScaffoldDialog* ScaffoldDialog::forContender(QWidget* parent, const Project& project, ContenderDraft draft) {
    auto* dialog = new ScaffoldDialog(
        parent, tr("New contender script"),
        tr("Writes a small program that reads a task and prints a result, and declares it in the manifest."));
    auto* language = named(new QComboBox, "scaffoldLanguage", tr("Language"));
    for (const std::string_view name : namesOf(Language{})) {
        language->addItem(qt(name));
    }
    dialog->m_form->addRow(tr("Language"), language);
    setTabOrder(dialog->m_id, language);
    dialog->m_write = [project, language, draft = std::move(draft)](const std::string& id) mutable {
        draft.id = id;
        draft.language = static_cast<Language>(language->currentIndex());
        return authorContender(project, draft);
    };
    return dialog;
}

void ScaffoldDialog::accept() {
    const std::string id = m_id->text().trimmed().toStdString();
    const Result<Scaffolded> result = m_write(id);
    if (!result) {
        m_refusal->showRefusal(result.error());
        adjustSize();
        return;
    }
    QDialog::accept();
    emit written(id, *result);
}

} // namespace contend::ui
