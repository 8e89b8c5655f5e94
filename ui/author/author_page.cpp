#include "ui/author/author_page.h"

#include "ui/author/editor_pane.h"
#include "ui/author/form/form_pane.h"
#include "ui/author/outline_pane.h"
#include "ui/author/pane_bar.h"
#include "ui/author/problems_pane.h"
#include "ui/author/trial_pane.h"

#include <QMessageBox>
#include <QSettings>
#include <QTabWidget>

namespace contend::ui {

AuthorPage::AuthorPage()
    : m_outline(new OutlinePane(*m_workspace, [this](const Result<Location>& outcome) { takeOutcome(outcome); })),
      m_text(new EditorPane), m_form(new FormPane), m_problems(new ProblemsPane(*m_workspace)), m_trial(new TrialPane),
      m_tabs(named(new QTabWidget, "authorTabs", tr("Problems and trial"))) {
    named(this, "authorPage", tr("Author"));
    makeFileActions();
    makeEditActions();
    layOut();
    // The last child is deleted last, and the panes use it until they go.
    m_workspace->setParent(this);
    connectPanes();
    enableActions();
}

void AuthorPage::layOut() {
    m_tabs->addTab(m_problems, tr("Problems"));
    m_tabs->addTab(m_trial, tr("Trial"));
    QToolButton* tryButton = buttonFor(m_try);
    tryButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_tabs->setCornerWidget(framed(row({tryButton}, 2)));

    QSplitter* middle = splitter(Qt::Vertical, "authorMiddle", {m_text, m_tabs});
    middle->setStretchFactor(0, 1);
    middle->setSizes({440, 210});
    QSplitter* panes = splitter(Qt::Horizontal, "authorPanes", {m_outline, middle, m_form});
    panes->setStretchFactor(0, 1);
    panes->setStretchFactor(1, 4);
    panes->setStretchFactor(2, 2);
    panes->setSizes({215, 630, 360});
    setLayout(column({panes}));
    setFocusProxy(&m_text->editor());
    setFocus();
}

void AuthorPage::connectPanes() {
    connect(m_workspace, &Workspace::filesChanged, this, &AuthorPage::takeFiles);
    connect(m_workspace, &Workspace::reviewed, this, &AuthorPage::takeReview);
    connect(m_workspace, &Workspace::reloaded, this, &AuthorPage::saved);
    connect(m_workspace, &Workspace::stateChanged, this, [this] {
        enableActions();
        if (std::exchange(m_modified, isModified()) != isModified()) {
            emit modifiedChanged(m_modified);
        }
    });

    connect(m_outline, &OutlinePane::chosen, this, &AuthorPage::reveal);
    connect(m_outline, &OutlinePane::suiteRequested, this, [this] { openScaffoldDialog(true); });

    SourceEditor* editor = &m_text->editor();
    m_caretTimer.setSingleShot(true);
    m_caretTimer.setInterval(30);
    connect(&m_caretTimer, &QTimer::timeout, this, &AuthorPage::followCaret);
    connect(editor, &SourceEditor::cursorPositionChanged, &m_caretTimer, qOverload<>(&QTimer::start));
    connect(editor, &SourceEditor::undoAvailable, this, &AuthorPage::enableActions);
    connect(editor, &SourceEditor::redoAvailable, this, &AuthorPage::enableActions);
    connect(editor, &SourceEditor::fixRequested, this, [this](const QuickFix& fix) { applyFix(m_file, fix); });
    connect(m_text, &EditorPane::saveRequested, this, &AuthorPage::saveAll);

    FormLink* link = &m_form->link();
    connect(link, &FormLink::edited, this, [this] {
        m_caretTimer.stop();
        m_text->notice().hide();
        m_workspace->checkNow();
    });
    connect(link, &FormLink::focused, this, [this](const NodePath& path) {
        m_place = path;
        m_text->showPlace(path);
        moveCaretTo(path);
    });
    connect(link, &FormLink::refused, &m_text->notice(), &Banner::showRefusal);
    connect(link, &FormLink::fixRequested, this, [this](const QuickFix& fix) { applyFix(m_file, fix); });
    connect(link, &FormLink::memberRequested, this, [this] { addMember(m_file); });
    connect(link, &FormLink::historyRequested, this, [this](bool redo) { (redo ? m_redo : m_undo)->trigger(); });

    connect(m_problems, &ProblemsPane::countChanged, this,
            [this](int count) { m_tabs->setTabText(0, count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count)); });
    connect(m_problems, &ProblemsPane::fixRequested, this, &AuthorPage::applyFix);
    connect(m_problems, &ProblemsPane::chosen, this, [this, editor](SourceFile* file, const Problem& problem) {
        showFile(file);
        editor->moveTo(problem.range.value_or(TextRange()).begin);
        editor->setFocus();
        m_caretTimer.stop();
        showPlace(problem.path);
    });

    connect(m_trial, &TrialPane::busyChanged, this, &AuthorPage::enableActions);
    connect(m_trial, &TrialPane::assertionRequested, this, &AuthorPage::addAssertion);
}

void AuthorPage::openProject(const Project& project) {
    m_trial->clear();
    m_suiteId.clear();
    m_workspace->open(project);
    m_wantedSuite = "";
}

void AuthorPage::showSuite(const std::string& id) {
    if (SourceFile* suite = m_workspace->suite(id); suite == nullptr) {
        m_wantedSuite = id;
    } else if (suite != m_file) {
        reveal({suite, membersPath(Syntax::Json) / 0});
    }
}

void AuthorPage::showFile(SourceFile* file) {
    if (file == m_file) {
        return;
    }
    m_file = file;
    m_caretPending = false;
    m_wantedSuite.reset();
    m_text->showFile(file);
    announceSuite();
}

void AuthorPage::announceSuite() {
    if (m_file->isSuite() && std::exchange(m_suiteId, m_file->suiteId()) != m_file->suiteId()) {
        emit suiteShown(qt(m_suiteId));
    }
}

void AuthorPage::showPlace(const NodePath& path) {
    m_place = path;
    m_text->showPlace(m_place);
    m_outline->select({m_file, m_place});
    m_form->showPlace(m_file, m_place);
    enableActions();
}

void AuthorPage::reveal(const Location& location) {
    showFile(location.file);
    m_caretPending = !m_file->isReviewed();
    moveCaretTo(location.path);
    showPlace(location.path);
}

void AuthorPage::moveCaretTo(const NodePath& path) {
    const std::optional<Node>& root = m_file->review()->root;
    if (const Node* node = m_file->isReviewed() && root ? nodeAt(*root, path) : nullptr) {
        m_text->editor().moveTo(
            m_file->index().positionOf(node->keySpan.size() > 0 ? node->keySpan.begin : node->span.begin));
    }
    m_caretTimer.stop();
}

void AuthorPage::followCaret() {
    if (m_file != nullptr) {
        showPlace(m_text->editor().placeOfCaret().path);
    }
}

void AuthorPage::takeFiles() {
    const std::vector<SourceFile*>& files = m_workspace->files();
    SourceFile* wanted = m_wantedSuite ? m_workspace->suite(*m_wantedSuite) : nullptr;
    if (m_wantedSuite == "" && files.size() > 1) {
        wanted = files[1];
    }
    if (wanted != nullptr) {
        reveal({wanted, membersPath(Syntax::Json) / 0});
    } else if (std::ranges::find(files, m_file.data()) == files.end()) {
        reveal({files.front()});
    }
    m_wantedSuite.reset();
    m_outline->select({m_file, m_place});
}

void AuthorPage::takeReview(SourceFile* file) {
    if (m_triedFile != nullptr && m_triedRevision != m_triedFile->revision() + m_workspace->manifest()->revision()) {
        m_trial->markOutdated();
    }
    if (file != m_file) {
        return;
    }
    announceSuite();
    if (std::exchange(m_caretPending, false)) {
        moveCaretTo(m_place);
    }
    if (m_caretTimer.isActive()) {
        followCaret();
    } else {
        showPlace(m_place);
    }
}

void AuthorPage::takeOutcome(const Result<Location>& outcome) {
    if (!outcome) {
        m_text->notice().showRefusal(outcome.error());
        return;
    }
    m_text->notice().hide();
    m_workspace->checkNow();
    reveal(*outcome);
}

bool AuthorPage::isModified() const {
    return m_workspace->isModified();
}

bool AuthorPage::isSettled() const {
    return m_workspace->isSettled() && !m_caretTimer.isActive();
}

bool AuthorPage::saveAll() {
    SourceFile* unsaved = nullptr;
    bool wrote = false;
    // The manifest comes last, so that it never declares a suite that is not there yet.
    std::for_each(m_workspace->files().rbegin(), m_workspace->files().rend(), [&](SourceFile* file) {
        if (file->isModified() && (file->isSuite() || unsaved == nullptr)) {
            const bool written = file->save();
            wrote = wrote || written;
            unsaved = written ? unsaved : file;
        }
    });
    if (unsaved != nullptr && unsaved != m_file) {
        reveal({unsaved});
    }
    if (wrote) {
        emit saved();
    }
    return unsaved == nullptr;
}

bool AuthorPage::confirmClose() {
    QStringList names;
    for (const SourceFile* file : m_workspace->files()) {
        if (file->isModified()) {
            names << file->name();
        }
    }
    if (names.isEmpty()) {
        return true;
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved edits"), tr("Save the edits to %1?").arg(names.join(", ")),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Save)->setText(tr("Save"));
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("Cancel"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveAll());
}

void AuthorPage::saveLayout(QSettings& settings) const {
    settings.setValue("author/bottomTab", m_tabs->currentIndex());
}

void AuthorPage::restoreLayout(QSettings& settings) {
    m_tabs->setCurrentIndex(settings.value("author/bottomTab").toInt());
}

} // namespace contend::ui
