#include "ui/samples/sample_browser.h"

#include "ui/samples/sample_story.h"

#include <QHeaderView>
#include <QScrollBar>

namespace contend::ui {

namespace {

template <class Named>
QString longestId(const std::vector<Named>& list) {
    const auto longest = std::ranges::max_element(list, {}, [](const Named& each) { return each.id.size(); });
    return longest == list.end() ? QString() : qt(longest->id);
}

} // namespace

SampleBrowser::SampleBrowser(const char* objectName) {
    withRole(this, "surface")->setObjectName(objectName);
    m_table->setModel(&m_model);
    m_table->allowSorting();
    m_search->setPlaceholderText(tr("Filter by case or contender"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon(Icon::Search), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(280);
    m_passed->addItems({tr("All outcomes"), tr("Passed"), tr("Not passed")});
    setButtonIcon(m_caseChip, icon(Icon::Close));
    m_caseChip->setToolTip(m_caseChip->accessibleName());
    m_caseChip->hide();
    m_detail->hide();

    QHBoxLayout* filters = row({m_search, m_contender, m_passed, m_caseChip, nullptr, m_count}, 8);
    filters->setStretchFactor(m_search, 100);
    QSplitter* panes = splitter(Qt::Horizontal, "", {m_table, m_detail});
    panes->setSizes({700, 300});
    QVBoxLayout* layout = column({framed(filters), panes});
    layout->setStretchFactor(panes, 1);
    setLayout(layout);

    connect(m_search, &QLineEdit::textChanged, this, &SampleBrowser::applyFilter);
    connect(m_contender, &QComboBox::activated, this, &SampleBrowser::applyFilter);
    connect(m_passed, &QComboBox::activated, this, &SampleBrowser::applyFilter);
    connect(m_caseChip, &QPushButton::clicked, this, [this] {
        m_case.reset();
        applyFilter();
    });
    connect(m_table, &TableView::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            showDetail(m_model.itemAt(row));
        }
    });
    connect(&m_model, &SampleModel::headerDataChanged, this, &SampleBrowser::fitColumns, Qt::QueuedConnection);
    connect(&m_model, &SampleModel::modelReset, this, [this] {
        if (const int row = m_chosen ? m_model.rowOf(*m_chosen) : -1; row >= 0) {
            m_table->setCurrentIndex(m_model.index(row, 0));
        }
    });
    addAction(tr("Filter samples"), QKeySequence::Find, m_search, [this] { m_search->setFocus(); });
}

void SampleBrowser::setLog(std::shared_ptr<const SampleLog> log) {
    m_chosen.reset();
    m_case.reset();
    m_reading.cancel();
    m_detail->hide();
    m_caseChip->hide();
    m_contender->clear();
    m_contender->addItem(tr("All contenders"));
    for (const ContenderInfo& contender : log->head.contenders) {
        m_contender->addItem(contenderIcon(contender.id), qt(contender.id));
    }
    m_passed->setCurrentIndex(0);
    const QSignalBlocker quiet(m_search);
    m_search->clear();
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_model.setLog(std::move(log));
    fitColumns();
    countRows();
}

void SampleBrowser::catchUp(const std::vector<std::size_t>& amended) {
    const QScrollBar* bar = m_table->verticalScrollBar();
    const bool following = bar->value() == bar->maximum() && m_table->horizontalHeader()->sortIndicatorSection() < 0;
    const int rowsBefore = m_model.rowCount();
    m_model.catchUp(amended);
    if (following && m_model.rowCount() != rowsBefore) {
        m_table->scrollToBottom();
    }
    if (m_chosen && std::ranges::count(amended, *m_chosen) > 0) {
        showDetail(*m_chosen);
    }
    countRows();
}

void SampleBrowser::narrowTo(std::optional<CaseIndex> caseIndex, std::optional<ContenderIndex> contender) {
    m_case = caseIndex;
    m_contender->setCurrentIndex(contender ? static_cast<int>(contender->value) + 1 : 0);
    m_passed->setCurrentIndex(0);
    const QSignalBlocker quiet(m_search);
    m_search->clear();
    applyFilter();
}

void SampleBrowser::showSample(std::size_t place) {
    m_chosen = place;
    narrowTo(m_model.log().samples[place].caseIndex, m_model.log().samples[place].contender);
}

void SampleBrowser::applyFilter() {
    SampleFilter filter{.caseIndex = m_case, .text = m_search->text().trimmed()};
    if (m_contender->currentIndex() > 0) {
        filter.contender = ContenderIndex(static_cast<std::size_t>(m_contender->currentIndex() - 1));
    }
    if (m_passed->currentIndex() > 0) {
        filter.passed = m_passed->currentIndex() == 1;
    }
    if (m_case) {
        m_caseChip->setText(
            withoutMnemonic(fontMetrics().elidedText(qt(m_model.log().head.cases[*m_case].id), Qt::ElideMiddle, 180)));
    }
    m_caseChip->setVisible(m_case.has_value());
    m_model.setFilter(std::move(filter));
    fitColumns();
    countRows();
}

void SampleBrowser::fitColumns() {
    for (int column = 0; column < m_model.columnCount(); ++column) {
        m_table->setColumnHidden(column, !m_model.isWorthShowing(column));
    }
    m_table->fitColumns({{SampleModel::NumberColumn, "00000"},
                         {SampleModel::CaseColumn, longestId(m_model.log().head.cases)},
                         {SampleModel::ContenderColumn, longestId(m_model.log().head.contenders) + "000"},
                         {SampleModel::EndingColumn, wordFor(Ending::TimedOut)}});
}

void SampleBrowser::countRows() {
    const auto all = static_cast<int>(m_model.log().samples.size());
    m_count->setText(m_model.rowCount() == all ? tr("Samples: %L1").arg(all)
                                               : tr("Samples: %L1 of %L2").arg(m_model.rowCount()).arg(all));
}

void SampleBrowser::showDetail(std::size_t place) {
    m_chosen = place;
    m_reading.start([story = SampleStory(m_model.log(), place)]() mutable { return std::move(story).tell(); },
                    [this](std::vector<Passage> passages) {
                        m_detail->setPassages(std::move(passages));
                        m_detail->show();
                    });
}

} // namespace contend::ui
