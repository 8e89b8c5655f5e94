#include "ui/author/author_page.h"
#include "ui/author/editor_pane.h"
#include "ui/author/form/form_pane.h"
#include "ui/author/outline_pane.h"
#include "ui/author/pane_bar.h"
#include "ui/author/problems_pane.h"
#include "ui/author/scaffold_dialog.h"
#include "ui/author/trial_pane.h"

#include <QApplication>
#include <QTabWidget>

namespace contend::ui {
namespace {

QAction* separatorAction(QObject* owner) {
    auto* action = new QAction(owner);
    action->setSeparator(true);
    return action;
}

} // namespace

void AuthorPage::makeFileActions() {
    m_save = makeAction(this, "save", tr("&Save all"), QKeySequence::Save, [this] { saveAll(); }, icon(Icon::Save));
    m_save->setShortcutContext(Qt::WindowShortcut);
    m_addCase = makeAction(
        this, "addCase", tr("New &case"), QKeySequence("Ctrl+Shift+N"), [this] { addMember(suiteForNewCase()); },
        icon(Icon::Case));
    m_fileActions = {
        m_addCase,
        makeAction(
            this, "addSuite", tr("New s&uite…"), {}, [this] { openScaffoldDialog(true); }, icon(Icon::Suite)),
        makeAction(
            this, "addContender", tr("New con&tender"), {}, [this] { addMember(m_workspace->manifest()); },
            icon(Icon::Contender)),
        makeAction(
            this, "addScript", tr("New contender scr&ipt…"), {}, [this] { openScaffoldDialog(false); },
            icon(Icon::Contender)),
    };
    m_outline->setAddActions(m_fileActions);
    m_fileActions << separatorAction(this) << m_save;
}

void AuthorPage::makeEditActions() {
    SourceEditor* editor = &m_text->editor();
    FindBar* findBar = &m_text->findBar();
    const auto travel = [this, editor](bool forward) {
        forward ? editor->redo() : editor->undo();
        m_workspace->checkNow();
    };
    const auto nextProblem = [this, editor](bool backwards) {
        m_tabs->setCurrentWidget(m_problems);
        m_problems->chooseNext(m_file, editor->textCursor().position(), backwards);
    };
    m_undo = makeAction(this, "undo", tr("&Undo"), QKeySequence::Undo, [travel] { travel(false); }, icon(Icon::Undo));
    m_redo = makeAction(
        this, "redo", tr("&Redo"), QKeySequence("Ctrl+Shift+Z"), [travel] { travel(true); }, icon(Icon::Redo));
    m_try = makeAction(this, "tryCase", tr("Try this case"), QKeySequence("Ctrl+T"), [this] { tryCurrentCase(); });
    QAction* find = makeAction(
        this, "find", tr("&Find and replace"), QKeySequence::Find, [findBar] { findBar->open(); }, icon(Icon::Search));
    m_editActions = QList<QAction*>{m_undo, m_redo, separatorAction(this)} + m_outline->entryActions();
    m_editActions += {
        separatorAction(this),
        find,
        makeAction(this, "findNext", tr("Find next"), Qt::Key_F3, [findBar] { findBar->findNext(); }),
        makeAction(this, "complete", tr("&Complete"), QKeySequence("Ctrl+Space"),
                   [editor] {
                       editor->setFocus();
                       editor->showCompletions();
                   }),
        separatorAction(this),
        makeAction(this, "nextProblem", tr("Next &problem"), Qt::Key_F8, [nextProblem] { nextProblem(false); }),
        makeAction(this, "previousProblem", tr("Previous problem"), QKeySequence("Shift+F8"),
                   [nextProblem] { nextProblem(true); }),
        makeAction(
            this, "quickFix", tr("&Quick fix"), QKeySequence("Alt+Return"), [this] { fixAtCaret(); }, icon(Icon::Fix)),
        m_try,
        separatorAction(this),
        makeAction(this, "nextPane", tr("Next pane"), Qt::Key_F6, [this] { focusNextPane(); }),
    };
    m_text->addButtons({m_undo, m_redo, find, m_save});
}

void AuthorPage::enableActions() {
    for (QAction* action : m_fileActions + m_editActions) {
        if (!m_outline->entryActions().contains(action)) {
            action->setEnabled(m_file != nullptr);
        }
    }
    if (m_file == nullptr) {
        return;
    }
    m_save->setEnabled(isModified());
    m_undo->setEnabled(m_file->document()->isUndoAvailable());
    m_redo->setEnabled(m_file->document()->isRedoAvailable());
    m_addCase->setEnabled(suiteForNewCase() != nullptr);
    m_try->setEnabled(m_trial->isBusy() || (isOnCase() && !m_runInProgress));
    m_try->setText(m_trial->isBusy() ? tr("Stop the trial") : tr("Try this case"));
    m_try->setIcon(icon(m_trial->isBusy() ? Icon::Stop : Icon::Try, Tone::Accent));
}

SourceFile* AuthorPage::suiteForNewCase() const {
    return m_file->isSuite() ? m_file.data() : m_workspace->suite(m_suiteId);
}

void AuthorPage::addMember(SourceFile* file) {
    const Result<Location> added = file->isSuite() ? addCase(*file) : addContender(*file);
    takeOutcome(added);
    if (added) {
        m_form->link().wantedFocus = added->path / (file->isSuite() ? "id" : "command");
    }
}

/// Scaffolds are written to the disk, so the edits go there first.
void AuthorPage::openScaffoldDialog(bool forSuite) {
    if (m_workspace->manifest()->isModified() && !saveAll()) {
        return;
    }
    const bool first = m_workspace->manifest()->review()->members.empty();
    ScaffoldDialog* dialog =
        forSuite ? ScaffoldDialog::forSuite(this, m_workspace->project())
                 : ScaffoldDialog::forContender(this, m_workspace->project(), {.suite = m_suiteId, .ours = first});
    connect(dialog, &ScaffoldDialog::written, this, [this, forSuite](const std::string& id, const Scaffolded& made) {
        m_workspace->compareWithDisk();
        m_workspace->checkNow();
        if (forSuite) {
            showSuite(id);
        } else {
            reveal({m_workspace->manifest(), membersPath(Syntax::Yaml) / id});
            m_text->notice().showMessage(Tone::Good,
                                         (tr("The contender's program is %1.").arg(qt(made.files.front().native())) +
                                          '\n' + qt(join(made.nextSteps, "\n")))
                                             .trimmed());
        }
    });
    dialog->open();
}

void AuthorPage::applyFix(SourceFile* file, const QuickFix& fix) {
    // Its span is of the text that was checked.
    if (file->isReviewed()) {
        file->apply(fix.edit);
        m_workspace->checkNow();
    }
}

void AuthorPage::fixAtCaret() {
    const int caret = m_text->editor().textCursor().position();
    for (const Problem& problem : m_file->review()->problems) {
        if (problem.diagnostic.fix && problem.range && problem.range->begin <= caret && caret <= problem.range->end) {
            applyFix(m_file, *problem.diagnostic.fix);
            return;
        }
    }
}

/// The editor keeps the Tab key for itself.
void AuthorPage::focusNextPane() {
    const QList<QWidget*> panes{m_outline, m_text, m_form, m_tabs};
    const auto holder =
        std::ranges::find_if(panes, [](QWidget* pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype from = holder - panes.begin();
    for (qsizetype step = 1; step <= panes.size(); ++step) {
        for (auto* target : panes[(from + step) % panes.size()]->findChildren<QAbstractScrollArea*>()) {
            if (target->isVisible() && target->isEnabled() && target->focusPolicy() != Qt::NoFocus) {
                target->setFocus(Qt::TabFocusReason);
                return;
            }
        }
    }
}

bool AuthorPage::isOnCase() const {
    const NodePath path = memberPathOf(Syntax::Json, m_place);
    const std::optional<Node>& root = m_file->review()->root;
    return m_file->isSuite() && root && !path.empty() && nodeAt(*root, path) != nullptr;
}

void AuthorPage::setRunInProgress(bool running) {
    m_runInProgress = running;
    if (running && m_trial->isBusy()) {
        m_trial->clear();
    }
    enableActions();
}

void AuthorPage::tryCurrentCase() {
    if (m_trial->isBusy()) {
        m_trial->clear();
        return;
    }
    m_triedFile = m_file;
    m_triedRevision = m_file->revision() + m_workspace->manifest()->revision();
    const std::vector<Member> members = currentMembers(*m_file);
    const auto current = std::ranges::find(members, memberPathOf(Syntax::Json, m_place).back(), &Member::step);
    m_triedCase = current != members.end() ? current->id : "";
    m_tabs->setCurrentWidget(m_trial);
    m_trial->start({.project = m_workspace->project(),
                    .suite = m_file->suiteId(),
                    .manifestText = m_workspace->manifest()->text(),
                    .suiteText = m_file->text()},
                   m_triedCase);
}

/// To the case that was tried, wherever the caret has gone since.
void AuthorPage::addAssertion(const Json& assertion) {
    const std::vector<Member> members = m_triedFile != nullptr ? currentMembers(*m_triedFile) : std::vector<Member>();
    const auto tried = std::ranges::find(members, m_triedCase, &Member::id);
    if (tried == members.end()) {
        m_text->notice().showMessage(Tone::Warning, tr("Case %1 is no longer in the suite.").arg(qt(m_triedCase)));
        return;
    }
    const NodePath list = membersPath(Syntax::Json) / tried->step / "assertions";
    takeOutcome(m_triedFile->change({appending(list, assertion)}).map([&] { return Location{m_triedFile, list}; }));
}

} // namespace contend::ui
