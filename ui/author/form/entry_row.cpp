#include "ui/author/form/entry_row.h"

#include "core/schema/completion.h"
#include "ui/author/form/problem_notes.h"
#include "ui/author/model/restructure.h"

#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QTextEdit>

namespace contend::ui {
namespace {

enum GridRow : int { HeadingRow, HelpRow, EditorRow, NotesRow };

enum GridColumn : int { HeadingColumn, EditorColumn, ExtraColumn, FormsColumn, RemoveColumn, ColumnCount };

bool holdsEntries(const Shape& form) {
    return form.kind == Shape::Kind::List || form.kind == Shape::Kind::Map || form.kind == Shape::Kind::Record;
}

} // namespace

EntryRow::EntryRow(FormLink& link, PathSource parentPath, Setup setup)
    : m_link(link), m_parentPath(std::move(parentPath)), m_setup(setup), m_grid(new QGridLayout(this)) {
    m_grid->setHorizontalSpacing(0);
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnStretch(EditorColumn, 1);
    if (setup.heading != nullptr) {
        m_grid->addWidget(setup.heading, HeadingRow, HeadingColumn);
    }
    if (setup.roomy) {
        // A word joiner keeps a placeholder on one line.
        QLabel* help = paragraph(helpOf(*setup.field).replace("${", "$\u2060{"), "muted");
        help->setContentsMargins(0, 0, 0, 3);
        m_grid->addWidget(help, HelpRow, 0, 1, ColumnCount);
    }
    if (formsOf(*setup.shape).size() > 1) {
        m_forms = formButton(icon(Icon::Down), tr("Kind of value"));
        attachMenu(m_forms, [this](QMenu* menu) { offerForms(menu); });
        m_grid->addWidget(m_forms, HeadingRow, FormsColumn);
    }
    if (setup.field == nullptr || !setup.field->required) {
        m_remove = formButton(icon(Icon::Close), tr("Remove"));
        connect(m_remove, &QToolButton::clicked, this, [this] { m_link.edit({removing(path())}); });
        m_grid->addWidget(m_remove, HeadingRow, RemoveColumn);
    }
}

bool EntryRow::isCard() const {
    return m_editor != nullptr && m_editor->shape().kind == Shape::Kind::Record;
}

void EntryRow::offerForms(QMenu* menu) {
    for (const Shape* form : formsOf(*m_setup.shape)) {
        QAction* action = menu->addAction(nameOfForm(*form), this, [this, form] {
            if (form != &m_editor->shape()) {
                m_link.editAndFocus({setting(path(), freshValue(*form))}, path());
            }
        });
        action->setCheckable(true);
        action->setChecked(form == &m_editor->shape());
    }
}

void EntryRow::useForm(const Shape& form) {
    if (m_editor != nullptr) {
        // The field that is being typed in may be the one that goes, and then the next one takes over.
        if (m_editor->isAncestorOf(focusWidget()) && focusWidget()->hasFocus()) {
            m_link.wantedFocus = path();
        }
        delete m_editor->headingButton();
        delete std::exchange(m_editor, nullptr);
    }
    m_editor = makeValueEditor(
        m_link, form, [this] { return path(); }, m_setup.field != nullptr ? m_setup.field->fallback : Json());
    const bool below = m_setup.roomy || holdsEntries(form);
    if (below) {
        m_grid->addWidget(m_editor, EditorRow, 0, 1, ColumnCount);
    } else {
        m_grid->addWidget(m_editor, HeadingRow, EditorColumn);
    }
    m_editor->setContentsMargins(below && !m_setup.roomy && !isCard() ? 12 : 0, 0, 0, 0);
    m_grid->setContentsMargins(isCard() ? QMargins(6, 4, 6, 8) : QMargins());
    if (QToolButton* button = m_editor->headingButton()) {
        m_grid->addWidget(button, HeadingRow, ExtraColumn);
    }
    // The order of the children is the order of the Tab key.
    for (QWidget* widget : QList<QWidget*>{m_editor, m_editor->headingButton(), m_forms, m_remove}) {
        if (widget != nullptr) {
            widget->raise();
            widget->show();
        }
    }
}

void EntryRow::nameWidgets() {
    const QString name = fieldName(path());
    if (!holdsEntries(m_editor->shape())) {
        QWidget* input = m_editor->focusProxy();
        input->setObjectName(name);
        input->setAccessibleName(name);
        input->setAccessibleDescription(m_setup.field != nullptr ? helpOf(*m_setup.field) : QString());
    }
    if (qobject_cast<QAbstractButton*>(m_setup.heading) != nullptr) {
        m_setup.heading->setObjectName("replace:" + name);
    }
    if (m_forms != nullptr) {
        m_forms->setObjectName("kind:" + name);
    }
    if (m_remove != nullptr) {
        m_remove->setObjectName("remove:" + name);
        m_remove->setAccessibleName(tr("Remove %1").arg(name));
    }
}

void EntryRow::takeWantedFocus() {
    if (m_link.wantedFocus != path()) {
        return;
    }
    m_link.wantedFocus.reset();
    for (QWidget* widget : findChildren<QWidget*>()) {
        const bool isInput = widget->focusPolicy() == Qt::StrongFocus || m_editor->isAncestorOf(widget);
        if (isInput && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isVisibleTo(this)) {
            widget->setFocus();
            if (auto* field = qobject_cast<QTextEdit*>(widget)) {
                field->selectAll();
            }
            return;
        }
    }
}

void EntryRow::fill(const PathStep& step, const Node* node) {
    m_step = step;
    const Shape* form = node != nullptr ? formOf(*node, *m_setup.shape) : nullptr;
    // A value that is half typed, and so fits nothing, keeps its field.
    if (form == nullptr && (m_editor == nullptr || holdsEntries(m_editor->shape()))) {
        form = formsOf(*m_setup.shape).front();
    }
    if (form != nullptr && (m_editor == nullptr || form != &m_editor->shape())) {
        useForm(*form);
    }
    m_editor->fill(node);
    nameWidgets();
    if (m_remove != nullptr) {
        m_remove->setVisible(node != nullptr && !m_link.holdsOutline(path()));
    }
    const std::vector<const Problem*> problems = m_link.takeProblems(path());
    if (m_notes == nullptr && !problems.empty()) {
        m_notes = new ProblemNotes(m_link);
        m_grid->addWidget(m_notes, NotesRow, 0, 1, ColumnCount);
    }
    if (m_notes != nullptr) {
        m_notes->showProblems(problems);
    }
    takeWantedFocus();
}

void EntryRow::setCurrent(bool current) {
    if (std::exchange(m_current, current) != current) {
        update();
    }
}

void EntryRow::paintEvent(QPaintEvent* /*event*/) {
    if (isCard()) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_current ? colors().accent : colors().border);
        painter.setBrush(colors().surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    }
}

} // namespace contend::ui
