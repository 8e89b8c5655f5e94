#include "ui/results/results_page.h"

#include "core/session/regrade.h"
#include "ui/results/run_report.h"

namespace contend::ui {

ResultsPage::ResultsPage(RunCatalog& catalog)
    : m_catalog(catalog), m_list(new RunList("pastRuns", &catalog)), m_report(new RunReport(m_messages)),
      m_views(new AwaitedView(Icon::Results, m_report)) {
    QVBoxLayout* main = column({m_messages, m_views});
    main->setStretchFactor(m_views, 1);
    setLayout(column({sideBySide("resultPanes", m_list->inPane(tr("Past runs")), framed(main), 210)}));

    setFocusProxy(m_list);
    connect(m_list, &RunList::openRequested, this, &ResultsPage::openRequested);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    showRun(m_catalog.entries()[static_cast<std::size_t>(chosen.first().top())].key());
                }
            });
    connect(&m_catalog, &RunCatalog::modelReset, this, &ResultsPage::follow);
    // A file from elsewhere may have been written anew since it was last opened.
    connect(&m_catalog, &RunCatalog::filesOpened, this, [this] { m_asked.reset(); });
    connect(m_report, &RunReport::regradeRequested, this, &ResultsPage::regradeRequested);
    connect(m_views, &AwaitedView::triggered, this,
            [this] { emit m_catalog.project() ? runRequested() : openRequested(); });
    connect(m_report, &RunReport::focusChanged, this, [this] {
        if (const CatalogEntry* entry = m_catalog.find(m_wanted)) {
            analyse(*entry);
        }
    });
}

void ResultsPage::showRun(const std::string& key) {
    m_wanted = key;
    follow();
}

void ResultsPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_asked && m_asked->second != RunState::Finished) {
        m_asked.reset();
    }
    follow();
}

void ResultsPage::follow() {
    if (!isVisible()) {
        return;
    }
    if (m_wanted.empty() && !m_catalog.entries().empty()) {
        m_wanted = m_catalog.entries().front().key();
    }
    const CatalogEntry* entry = m_catalog.find(m_wanted);
    if (entry == nullptr) {
        m_asked.reset();
        if (!m_catalog.entries().empty()) {
            return showNothing(tr("Choose a run"), tr("Past runs are listed on the left."));
        }
        return m_catalog.project()
                   ? showNothing(tr("No runs yet"),
                                 tr("Each run of this project is kept, and its results appear here."),
                                 tr("Set up a run"))
                   : showNothing(tr("No runs yet"),
                                 tr("Open a project, a run file, or an export of hyperfine or Google Benchmark."),
                                 tr("Open run files…"));
    }
    const std::pair asked(entry->file, entry->state);
    const bool same = std::exchange(m_asked, asked) == asked;
    m_list->setCurrentIndex(m_catalog.indexOf(m_wanted));
    if (!same) {
        m_shown.reset();
        analyse(*entry);
    }
}

void ResultsPage::analyse(const CatalogEntry& entry) {
    if (!entry.problem.isEmpty()) {
        return showNothing(tr("This run cannot be read"), entry.problem);
    }
    if (!m_shown) {
        m_messages->hide();
        m_views->expect(tr("Reading the run…"));
    }
    m_analysing.start(
        [file = entry.file, shown = m_shown, focus = m_report->focus()] { return findingsOf(file, shown, focus); },
        [this, entry](const Result<std::shared_ptr<Findings>>& found) {
            if (!found) {
                return showNothing(tr("This run cannot be read"), describe(found.error()));
            }
            m_shown = (*found)->opened;
            const bool ofProject = m_catalog.project() && !entry.external;
            m_report->showFindings(*found, entry.subtitle() + " · " + entry.title(),
                                   ofProject ? m_catalog.project()->folder() : Path());
            m_views->showContent();
            setWindowTitle(entry.title());
            offerToContinue(entry);
        });
}

void ResultsPage::showNothing(const QString& title, const QString& why, const QString& action) {
    m_analysing.cancel();
    m_messages->hide();
    m_views->showEmpty(title, why, action);
    setWindowTitle({});
}

void ResultsPage::regradeShown() {
    if (!m_shown || !m_catalog.project() || m_regrading.isBusy()) {
        return;
    }
    m_messages->showMessage(Tone::Neutral, tr("Judging the answers again…"));
    m_regrading.start(
        [project = *m_catalog.project(), origin = m_shown] {
            return regrade(project, origin->run).map([](const FinishedRun& made) { return made.run.id; });
        },
        [this](const Result<std::string>& id) {
            if (!id) {
                return m_messages->showRefusal(id.error());
            }
            m_catalog.refresh();
            showRun(*id);
        });
}

void ResultsPage::offerToContinue(const CatalogEntry& entry) {
    if (entry.state == RunState::Finished || entry.external) {
        m_messages->hide();
    } else if (entry.state == RunState::Running) {
        m_messages->showMessage(Tone::Accent, tr("This run is still going. These are its results so far."));
        m_messages->addButton(tr("Watch"), [this, id = entry.head.id] { emit watchRequested(id); });
    } else {
        m_messages->showMessage(Tone::Warning, tr("This run was interrupted. It can go on from where it stopped."));
        m_messages->addButton(tr("Resume"), [this, id = entry.head.id] { emit resumeRequested(id); });
    }
}

} // namespace contend::ui
