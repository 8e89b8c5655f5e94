#pragma once

#include "core/session/trial.h"
#include "ui/author/answer_model.h"
#include "ui/kit/banner.h"
#include "ui/kit/newest_job.h"

#include <QStandardItemModel>
#include <QTreeView>

namespace contend::ui {

/// Runs one case once, and shows each contender's checks beside its answer.
class TrialPane : public QFrame {
    Q_OBJECT

public:
    TrialPane();
    ~TrialPane() override;

    void start(RunRequest request, const std::string& caseId);
    /// Ends the contenders, and forgets the last results.
    void clear();
    /// Says that the results no longer stand for the text.
    void markOutdated();

    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

signals:
    void busyChanged();
    void assertionRequested(const contend::Json& assertion);

private:
    void showTrials(std::vector<Trial> trials);
    void showAnswer(const QModelIndex& row);
    void showNotice(const QString& text);
    void requestAssertion(const QModelIndex& index, const char* check, const Json& expected);
    void offerAssertions(const QPoint& point);

    Banner* m_banner = named(new Banner, "trialBanner", {});
    QLabel* m_notice = named(paragraph({}, "muted"), "trialNotice", tr("State of the trial"));
    QTreeView* m_checks = named(new QTreeView, "trialChecks", tr("Contenders and their checks"));
    QTreeView* m_answer = named(new QTreeView, "trialAnswer", tr("Answer"));
    QSplitter* m_results = splitter(Qt::Horizontal, "trialSplitter", {m_checks, m_answer});
    QStandardItemModel* m_rows = new QStandardItemModel(0, 2, this);
    AnswerModel* m_model = new AnswerModel(this);
    std::shared_ptr<const std::vector<Trial>> m_trials;
    std::shared_ptr<std::atomic<bool>> m_stop = std::make_shared<std::atomic<bool>>();
    bool m_outdated = false;
    NewestJob m_job;
};

} // namespace contend::ui
