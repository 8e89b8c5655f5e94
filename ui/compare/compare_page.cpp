#include "ui/compare/compare_page.h"

#include "core/report/wording.h"
#include "ui/catalog/run_list.h"

namespace contend::ui {
namespace {

QString summaryOf(const std::vector<Difference>& differences) {
    Strings names;
    for (const Difference& difference : differences) {
        names.push_back(difference.what);
    }
    return names.empty() ? QString()
                         : ComparePage::tr("What differs between these runs: %1").arg(qt(someNames(names, 4)));
}

} // namespace

ComparePage::ComparePage(RunCatalog& catalog) : m_catalog(catalog), m_choice(catalog) {
    QToolButton* swap = iconButton(Icon::Swap, tr("Swap the baseline and the candidate"));
    swap->setObjectName("swap");
    QHBoxLayout* tools =
        row({plainLabel(tr("Baseline"), "muted"), m_baseline, swap, m_candidate, nullptr, m_focus, m_export}, 0, 6);
    for (QComboBox* box : {m_baseline, m_candidate}) {
        box->setMaximumWidth(260);
        tools->setStretchFactor(box, 50);
    }
    m_headline = new Headline(column({framed(tools), m_differs}, 0, 8));
    m_tabs->addTab(m_changes, tr("Changes"));
    m_tabs->addTab(cardPage({m_overall, m_others}), tr("Overall"));
    m_tabs->addTab(cardPage({m_differences}), tr("What differs"));
    m_tabs->addTab(m_history, tr("History"));
    m_views = new AwaitedView(Icon::Compare, headedTabs(m_headline, m_tabs));
    QVBoxLayout* main = column({m_damaged, m_messages, m_views});
    main->setStretchFactor(m_views, 1);
    auto* list = new RunList("runChoice", &m_choice);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    setLayout(column({sideBySide("comparePanes", list->inPane(tr("Runs to compare")), framed(main), 220)}));

    setFocusProxy(list);
    connect(list, &RunList::openRequested, this, &ComparePage::openRequested);
    connect(m_views, &AwaitedView::triggered, this, &ComparePage::openRequested);
    connect(&m_choice, &RunChoice::changed, this, &ComparePage::analyse);
    connect(&m_choice, &RunChoice::modelReset, this, &ComparePage::showHistory);
    connect(m_focus, &FocusPicker::changed, this, &ComparePage::analyse);
    const auto put = [this](std::size_t place, int shown) {
        m_choice.putAt(place, m_shownKeys.at(static_cast<std::size_t>(shown)));
    };
    connect(swap, &QToolButton::clicked, this, [put] { put(0, 1); });
    connect(m_baseline, &QComboBox::activated, this, [put](int shown) { put(0, shown); });
    connect(m_candidate, &QComboBox::activated, this, [put](int shown) { put(1, shown); });
    connect(m_others->view(), &ReportView::cellActivated, this, [this, put](std::size_t row) {
        put(1, static_cast<int>(row) + 1);
        m_tabs->setCurrentIndex(ChangesPage);
    });
    connect(m_history, &HistoryTab::runsChosen, this, &ComparePage::compareFiles);
}

void ComparePage::compare(const Strings& keys) {
    Strings all;
    for (const CatalogEntry& entry : keys.size() == 1 ? m_choice.chosen() : std::vector<CatalogEntry>()) {
        if (entry.key() != keys[0]) {
            all.push_back(entry.key());
        }
    }
    all.insert(all.begin() + (all.empty() ? 0 : 1), keys.begin(), keys.end());
    QStringList damaged;
    for (const std::string& key : keys) {
        if (const CatalogEntry* entry = m_catalog.find(key); entry != nullptr && !entry->problem.isEmpty()) {
            damaged.append(tr("%1 was left out: %2").arg(entry->title(), entry->problem));
        }
    }
    m_damaged->showMessage(Tone::Bad, damaged.mid(0, 3).join('\n'));
    // The same files may hold other runs by now.
    ++m_openings;
    m_choice.choose({});
    m_choice.choose(all);
}

void ComparePage::compareFiles(const Path& baseline, const Path& candidate) {
    const std::vector<CatalogEntry>& entries = m_catalog.entries();
    Strings keys;
    for (const Path& file : {baseline, candidate}) {
        if (const auto entry = std::ranges::find(entries, file, &CatalogEntry::file); entry != entries.end()) {
            keys.push_back(entry->key());
        }
    }
    // Files from elsewhere stay chosen, since they are the history.
    for (const CatalogEntry& entry : m_choice.chosen()) {
        if (entry.external && !contains(keys, entry.key())) {
            keys.push_back(entry.key());
        }
    }
    m_choice.choose(keys);
    m_tabs->setCurrentIndex(ChangesPage);
}

void ComparePage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_stale) {
        analyse();
    }
}

void ComparePage::analyse() {
    m_stale = !isVisible();
    if (m_stale) {
        return;
    }
    std::vector<CatalogEntry> chosen = m_choice.chosen();
    if (chosen.size() < 2) {
        return showNothing(
            chosen.empty() ? tr("Choose two runs") : tr("Choose one more run"),
            tr("Tick them on the left, or drop run files here. Exports of hyperfine and Google Benchmark work too."));
    }
    if (!std::ranges::equal(chosen, m_shownKeys, {}, &CatalogEntry::key)) {
        m_views->expect(tr("Reading the runs…"));
    }
    m_analysing.start(
        [chosen, focus = m_focus->focus(), earlier = m_contrast] { return Contrast::of(chosen, focus, earlier); },
        [this, chosen](const Result<std::shared_ptr<Contrast>>& contrast) {
            if (!contrast) {
                return showNothing(tr("A run cannot be read"), describe(contrast.error()));
            }
            showContrast(*contrast, chosen);
        });
}

void ComparePage::showNothing(const QString& title, const QString& why) {
    m_analysing.cancel();
    m_shownKeys.clear();
    m_views->showEmpty(title, why, tr("Open run files…"));
    setWindowTitle({});
}

void ComparePage::showContrast(const std::shared_ptr<Contrast>& contrast, const std::vector<CatalogEntry>& chosen) {
    const bool wasRefused = m_contrast && m_contrast->refusal;
    m_contrast = contrast;
    m_shownKeys.clear();
    m_baseline->clear();
    m_candidate->clear();
    for (const CatalogEntry& entry : chosen) {
        m_shownKeys.push_back(entry.key());
        m_baseline->addItem(entry.title());
        m_candidate->addItem(entry.title());
    }
    m_candidate->setCurrentIndex(1);
    m_focus->offer(contrast->choices, contrast->focus);
    m_export->offer(contrast->refusal ? nullptr : contrast->candidate, contrast->baseline, contrast->focus);
    m_messages->hide();
    m_differs->showMessage(Tone::Accent, summaryOf(contrast->differences));
    m_differs->addButton(tr("Show"), [this] {
        m_differs->show();
        m_tabs->setCurrentIndex(DifferencesPage);
    });
    if (const std::optional<Diagnostic>& refusal = contrast->refusal) {
        m_headline->setText(tr("These runs cannot be compared"),
                            {{Tone::Bad, qt(refusal->detail()), qt(refusal->hint)}});
    } else {
        m_headline->setText(qt(contrast->sentence), Remarks::all(Tone::Warning, contrast->caveats));
    }

    const int before = m_tabs->currentIndex();
    m_tabs->setTabVisible(ChangesPage, !contrast->refusal);
    m_tabs->setTabVisible(DifferencesPage, !contrast->differences.empty());
    m_tabs->setTabVisible(OverallPage, !contrast->overall.rows.empty() || chosen.size() > 2);
    const int first = contrast->refusal ? DifferencesPage : ChangesPage;
    m_tabs->setCurrentIndex(m_tabs->isTabVisible(before) && (!wasRefused || before == HistoryPage) ? before : first);
    m_changes->showContrast(contrast);
    m_differences->setTable(std::move(contrast->differenceTable));
    m_overall->setTable(std::move(contrast->overall));
    m_others->setTable(std::move(contrast->others));
    showHistory();
    m_views->showContent();
    setWindowTitle(tr("%1 against %2").arg(chosen[1].title(), chosen[0].title()));
}

void ComparePage::showHistory() {
    const std::vector<CatalogEntry> chosen = m_choice.chosen();
    if (chosen.size() < 2) {
        return;
    }
    HistorySource source{.suite = chosen[1].head.suite.id, .metric = m_focus->focus().metric};
    if (std::ranges::any_of(chosen, &CatalogEntry::external)) {
        std::ranges::transform(chosen, std::back_inserter(source.files), &CatalogEntry::file);
        source.edition = m_openings;
    } else {
        source.resultsFolder = m_catalog.project()->resultsFolder();
        source.edition = std::ranges::count(m_catalog.entries(), RunState::Finished, &CatalogEntry::state);
    }
    m_history->setSource(std::move(source), m_focus->focus().labels);
}

} // namespace contend::ui
