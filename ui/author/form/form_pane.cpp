#include "ui/author/form/form_pane.h"

#include "core/schema/completion.h"
#include "ui/author/pane_bar.h"

#include <QCoreApplication>
#include <QScrollBar>

namespace contend::ui {

FormPane::FormPane() {
    named(this, "form", tr("Form"));
    m_notes->hide();
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setWidget(framed(m_body));
    setLayout(column({paneBar({m_icon, m_title}), m_scroll, m_unparsed}));
    setMinimumWidth(300);
    // A field must not go on showing what the text did not take.
    connect(&m_link, &FormLink::refused, this, &FormPane::refresh, Qt::QueuedConnection);
    connect(&m_link, &FormLink::focused, this, [this](const NodePath& path) {
        m_place = path;
        markCurrentCard();
    });
}

// The fields use the link, which would otherwise go first.
FormPane::~FormPane() {
    m_link.blockSignals(true);
    delete m_scroll;
}

void FormPane::showPlace(SourceFile* file, const NodePath& path) {
    const bool sameSubject = file == m_file && memberPathOf(file->syntax(), path) == m_subject;
    if (!sameSubject) {
        m_scroll->verticalScrollBar()->setValue(0);
        // Until they are filled again, the fields would write to the wrong place.
        m_scroll->widget()->setEnabled(file->isReviewed());
    }
    m_moved = m_moved || path != m_place;
    m_file = file;
    m_place = path;
    refresh();
}

RecordEditor* FormPane::editorFor(const contend::Shape& shape) {
    RecordEditor*& editor = m_editors[&shape];
    if (editor == nullptr) {
        editor = new RecordEditor(m_link, shape, [this] { return m_subject; }, RecordEditor::Look::Page);
        m_body->insertWidget(1, editor);
    }
    for (const auto& [other, widget] : m_editors) {
        widget->setVisible(other == &shape);
    }
    return editor;
}

void FormPane::showTitle(const Node* subject) {
    if (m_subject.empty()) {
        m_icon->setIcon(icon(m_file->isSuite() ? Icon::Suite : Icon::Author));
        m_title->setText(m_file->isSuite() ? tr("Suite %1").arg(qt(m_file->suiteId())) : tr("Manifest"));
    } else if (m_file->isSuite()) {
        m_icon->setIcon(icon(Icon::Case));
        m_title->setText(tr("Case %1").arg(qt((*subject)["id"].text())));
    } else {
        m_icon->setIcon(icon(Icon::Contender));
        m_title->setText(tr("Contender %1").arg(qt(subject->key)));
    }
}

void FormPane::refresh() {
    if (m_file == nullptr || !m_file->isReviewed()) {
        return;
    }
    const std::optional<Node>& root = m_file->review()->root;
    m_unparsed->showMessage(Tone::Neutral, root ? QString() : tr("The form waits until the text can be read again."));
    m_scroll->widget()->setEnabled(root.has_value());
    if (!root) {
        return;
    }
    m_subject = memberPathOf(m_file->syntax(), m_place);
    if (nodeAt(*root, m_subject) == nullptr || placeOf(m_file->shape(), m_subject).shape == nullptr) {
        m_subject.clear();
    }
    const Node* subject = nodeAt(*root, m_subject);
    showTitle(subject);
    m_link.begin(m_file, m_subject);
    const bool wantedFocus = m_link.wantedFocus.has_value();
    editorFor(*placeOf(m_file->shape(), m_subject).shape)->fill(subject);
    m_link.wantedFocus.reset();
    m_notes->showProblems(m_link.takeProblems(m_subject));
    chainTabs();
    layOutNow();
    markCurrentCard();
    if (wantedFocus && focusWidget() != nullptr) {
        m_scroll->ensureWidgetVisible(focusWidget());
    }
}

/// Left to the event loop, each level of nesting takes a turn, and the rows are painted crushed in between.
void FormPane::layOutNow() {
    const QList<QLayout*> layouts = m_scroll->widget()->findChildren<QLayout*>();
    std::for_each(layouts.rbegin(), layouts.rend(), [](QLayout* layout) { layout->activate(); });
    m_body->activate();
    QEvent request(QEvent::LayoutRequest);
    QCoreApplication::sendEvent(m_scroll, &request);
}

void FormPane::markCurrentCard() {
    for (EntryRow* entry : findChildren<EntryRow*>()) {
        const bool current = entry->isCard() && entry->isVisibleTo(this) && startsWith(m_place, entry->path());
        entry->setCurrent(current);
        if (current && m_moved) {
            m_scroll->ensureWidgetVisible(entry, 0, 8);
        }
    }
    m_moved = false;
}

/// Fields are made when they are first needed, which is not the order in which they stand.
void FormPane::chainTabs() {
    QWidget* previous = m_scroll->widget();
    previous->setFocusPolicy(Qt::ClickFocus);
    for (QWidget* widget : m_scroll->widget()->findChildren<QWidget*>()) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            widget->window() == window()) {
            setTabOrder(std::exchange(previous, widget), widget);
        }
    }
}

} // namespace contend::ui
