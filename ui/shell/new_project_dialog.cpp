#include "ui/shell/new_project_dialog.h"

#include "core/project/scaffold.h"
#include "ui/kit/file_choice.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>

namespace contend::ui {

NewProjectDialog::NewProjectDialog(QWidget* parent, const QString& folder, bool example) : QDialog(parent) {
    setWindowTitle(tr("New project"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(560);
    m_start->addItem(tr("A starter project"));
    for (const Example& each : bundledExamples()) {
        m_start->addItem(tr("Example: %1").arg(qt(each.name)), qt(each.name));
    }
    m_start->setCurrentIndex(example ? 1 : 0);
    m_folder->setText(folder);
    describeChoice();

    QToolButton* browse = iconButton(Icon::Open, tr("Choose a folder"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create = withRole(buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole), "primary");
    create->setObjectName("createProject");
    create->setDefault(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedHeight(3 * fontMetrics().height());
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(m_start->accessibleName(), m_start);
    form->addRow(QString(), m_summary);
    form->addRow(m_folder->accessibleName(), row({m_folder, browse}));
    setLayout(column({framed(form), m_refusal, nullptr, buttons}, 16, 12));
    resize(minimumWidth(), minimumSizeHint().height());

    connect(m_start, &QComboBox::currentIndexChanged, this, &NewProjectDialog::describeChoice);
    connect(m_folder, &QLineEdit::textChanged, this,
            [create](const QString& text) { create->setDisabled(text.trimmed().isEmpty()); });
    connect(browse, &QToolButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Choose a folder")); !chosen.isEmpty()) {
            m_folder->setText(chosen);
        }
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NewProjectDialog::describeChoice() {
    const int example = m_start->currentIndex() - 1;
    m_summary->setText(example < 0 ? tr("One suite and two contenders. It runs as it is.")
                                   : QCoreApplication::translate(
                                         "Examples", bundledExamples()[static_cast<std::size_t>(example)].summary));
    if (m_folder->text() == m_proposed) {
        const QString stem =
            QDir::home().filePath(example < 0 ? "benchmarks" : "contend-" + m_start->currentData().toString());
        m_proposed = stem;
        for (int number = 2; QFileInfo::exists(m_proposed); ++number) {
            m_proposed = stem + '-' + QString::number(number);
        }
        m_folder->setText(m_proposed);
    }
}

void NewProjectDialog::accept() {
    const Path folder = resolvePath(pathOf(QDir::homePath()), expandHome(pathOf(m_folder->text().trimmed())));
    const Result<Scaffolded> made = initProject(folder, m_start->currentData().toString().toStdString());
    if (!made) {
        return m_refusal->showRefusal(made.error());
    }
    QDialog::accept();
    emit created(made->project);
}

} // namespace contend::ui
