#include "ui/author/trial_pane.h"

#include "core/base/units.h"
#include "ui/author/pane_bar.h"
#include "ui/samples/sample_log.h"

#include <QHeaderView>
#include <QMenu>

namespace contend::ui {
namespace {

QStandardItem* makeTrialRow(const QIcon& picture, const QString& text, const QString& whole) {
    constexpr qsizetype longest = 700;
    auto* item = new QStandardItem(picture, qt(printable(text.left(longest).toStdString())));
    item->setToolTip(plainToolTip(whole));
    return item;
}

void addTrialNote(QStandardItem* parent, const QString& text) {
    constexpr qsizetype mostLines = 12;
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    for (const QString& line : lines.mid(0, mostLines)) {
        parent->appendRow(makeTrialRow({}, line, text));
    }
}

QString wordingOf(const Json& assertion) {
    QStringList words;
    for (const auto& [key, value] : assertion.items()) {
        words << (key == "pointer" ? qt(plainText(value)) : qt(key) + ' ' + previewOf(value));
    }
    return words.join(' ');
}

std::pair<Tone, QString> outcomeOf(const Trial& trial) {
    if (!trial.unsupported.empty()) {
        return {Tone::Neutral, TrialPane::tr("unsupported")};
    }
    if (trial.sample.status != Status::Completed) {
        return {toneOf(endingOf(trial.sample)), wordFor(endingOf(trial.sample))};
    }
    const QString time = qt(formatValue(trial.sample.value(metric::wallNs), "ns"));
    if (trial.checks.empty() && !trial.detail.verified) {
        return {Tone::Neutral, TrialPane::tr("unchecked, %1").arg(time)};
    }
    return trial.sample.passed ? std::pair(Tone::Good, TrialPane::tr("passed, %1").arg(time))
                               : std::pair(Tone::Bad, TrialPane::tr("wrong, %1").arg(time));
}

QList<QStandardItem*> rowOfTrial(const Trial& trial) {
    const auto [tone, words] = outcomeOf(trial);
    QStandardItem* head = makeTrialRow(toneIcon(tone), qt(trial.contender), qt(trial.contender));
    auto* outcome = new QStandardItem(words);
    outcome->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const auto addCheck = [head](bool held, const QString& text) {
        head->appendRow(makeTrialRow(toneIcon(held ? Tone::Good : Tone::Bad), text, text));
    };
    for (const TrialCheck& check : trial.checks) {
        const QString found =
            check.found ? TrialPane::tr("found %1").arg(previewOf(*check.found)) : TrialPane::tr("found nothing");
        addCheck(check.held, wordingOf(check.assertion) + (check.held ? QString() : " – " + found));
        addTrialNote(head, qt(check.note));
    }
    if (trial.detail.verified) {
        addCheck(*trial.detail.verified, "verify");
    }
    addTrialNote(head, qt(trial.unsupported + trial.detail.broken.value_or("") + trial.detail.error.value_or("")));
    if (!trial.stderrText.empty() && !trial.detail.broken) {
        addTrialNote(head, "stderr: " + qt(trial.stderrText));
    }
    return {head, outcome};
}

} // namespace

TrialPane::TrialPane() {
    m_checks->setModel(m_rows);
    m_checks->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_answer->setModel(m_model);
    m_answer->setContextMenuPolicy(Qt::CustomContextMenu);
    for (QTreeView* tree : {m_checks, m_answer}) {
        tree->setHeaderHidden(true);
        tree->setUniformRowHeights(true);
        tree->setAllColumnsShowFocus(true);
        tree->setIndentation(14);
        tree->header()->setStretchLastSection(false);
        tree->header()->setResizeContentsPrecision(50);
        tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        tree->header()->setSectionResizeMode(tree == m_answer ? AnswerModel::ValueColumn : 0, QHeaderView::Stretch);
    }
    m_results->setSizes({1000, 1000});
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setMargin(12);
    withRole(this, "surface")->setLayout(column({m_banner, m_notice, m_results}));
    m_results->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    clear();

    const auto assertEqual = [this](const QModelIndex& index) {
        if (index.isValid()) {
            requestAssertion(index, "equals", m_model->valueOf(index));
        }
    };
    makeAction(m_answer, "assert", tr("Assert this value"), Qt::Key_Return,
               [this, assertEqual] { assertEqual(m_answer->currentIndex()); });
    connect(m_answer, &QTreeView::clicked, this, [assertEqual](const QModelIndex& index) {
        assertEqual(index.column() == AnswerModel::AssertColumn ? index : QModelIndex());
    });
    connect(m_answer, &QWidget::customContextMenuRequested, this, &TrialPane::offerAssertions);
    connect(m_checks->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TrialPane::showAnswer);
}

TrialPane::~TrialPane() {
    *m_stop = true;
}

void TrialPane::showNotice(const QString& text) {
    m_banner->hide();
    m_results->hide();
    m_checks->setCurrentIndex({});
    m_rows->setRowCount(0);
    m_notice->setText(text);
    m_notice->show();
}

void TrialPane::clear() {
    *m_stop = true;
    m_job.cancel();
    m_outdated = false;
    showNotice(tr("Try a case to see what each contender answers. It runs once, from the unsaved text, and nothing is "
                  "recorded."));
    emit busyChanged();
}

void TrialPane::markOutdated() {
    m_outdated = true;
    if (!m_results->isHidden()) {
        m_banner->showMessage(Tone::Neutral, tr("The text has changed since this trial."));
    }
}

void TrialPane::start(RunRequest request, const std::string& caseId) {
    clear();
    showNotice(tr("Trying case %1…").arg(qt(caseId)));
    request.workingDirectory = request.project.root;
    m_stop = std::make_shared<std::atomic<bool>>();
    m_job.start([request = std::move(request), caseId, stop = m_stop] { return tryCase(request, caseId, *stop); },
                [this](Result<std::vector<Trial>> trials) {
                    if (trials) {
                        showTrials(std::move(*trials));
                    } else {
                        showNotice({});
                        m_banner->showRefusal(trials.error());
                    }
                    emit busyChanged();
                });
    emit busyChanged();
}

void TrialPane::showTrials(std::vector<Trial> trials) {
    m_trials = std::make_shared<const std::vector<Trial>>(std::move(trials));
    for (const Trial& trial : *m_trials) {
        m_rows->appendRow(rowOfTrial(trial));
        const QModelIndex head = m_rows->index(m_rows->rowCount() - 1, 0);
        for (int child = 0; child < m_rows->rowCount(head); ++child) {
            m_checks->setFirstColumnSpanned(child, head, true);
        }
    }
    m_checks->expandAll();
    m_checks->setCurrentIndex(m_rows->index(0, 0));
    m_notice->hide();
    m_results->show();
    if (m_outdated) {
        markOutdated();
    }
}

void TrialPane::showAnswer(const QModelIndex& row) {
    constexpr int mostOpened = 12;
    const int place = row.parent().isValid() ? row.parent().row() : row.row();
    const Trial* trial = place >= 0 ? &(*m_trials)[static_cast<std::size_t>(place)] : nullptr;
    const bool answered =
        trial != nullptr && (trial->sample.status == Status::Completed || !trial->detail.output.is_null());
    m_model->setAnswer(answered ? std::shared_ptr<const Json>(m_trials, &trial->detail.output) : nullptr);
    const QModelIndex whole = m_model->index(0, 0);
    m_answer->expand(whole);
    for (int at = 0; at < std::min(m_model->rowCount(whole), mostOpened); ++at) {
        const QModelIndex part = m_model->index(at, 0, whole);
        m_answer->setExpanded(part, m_model->rowCount(part) <= mostOpened);
    }
}

void TrialPane::requestAssertion(const QModelIndex& index, const char* check, const Json& expected) {
    emit assertionRequested({{"pointer", m_model->pointerOf(index)}, {check, expected}});
}

void TrialPane::offerAssertions(const QPoint& point) {
    const QPersistentModelIndex index = m_answer->indexAt(point);
    if (!index.isValid()) {
        return;
    }
    const Json& value = m_model->valueOf(index);
    std::vector<std::pair<const char*, Json>> checks{{"equals", value}, {"exists", true}, {"agrees", true}};
    if (value.is_number()) {
        checks.insert(checks.end(), {{"atLeast", value}, {"atMost", value}});
    } else if (value.is_string()) {
        checks.emplace_back("includes", value);
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& check : checks) {
        const QString text =
            QString(check.first) + ' ' + fontMetrics().elidedText(previewOf(check.second), Qt::ElideRight, 240);
        menu->addAction(icon(Icon::Add), withoutMnemonic(text), this,
                        [this, index, check] { requestAssertion(index, check.first, check.second); });
    }
    menu->popup(m_answer->viewport()->mapToGlobal(point));
}

} // namespace contend::ui
