#pragma once

#include "ui/kit/newest_job.h"
#include "ui/kit/passage_pane.h"
#include "ui/kit/table_view.h"
#include "ui/kit/widgets.h"
#include "ui/samples/sample_model.h"

#include <QLineEdit>

namespace contend::ui {

/// The table of samples with its filters, and the detail of the chosen row.
class SampleBrowser : public QFrame {
    Q_OBJECT

public:
    explicit SampleBrowser(const char* objectName);

    void setLog(std::shared_ptr<const SampleLog> log);
    /// As SampleModel::catchUp. The table follows its tail only while it is scrolled to the end.
    void catchUp(const std::vector<std::size_t>& amended);

    void narrowTo(std::optional<CaseIndex> caseIndex, std::optional<ContenderIndex> contender);
    /// Among the others of its case and contender.
    void showSample(std::size_t place);

private:
    void applyFilter();
    void fitColumns();
    void countRows();
    void showDetail(std::size_t place);

    SampleModel m_model;
    TableView* m_table = named(new TableView, "sampleTable", tr("Samples"));
    PassagePane* m_detail = named(new PassagePane, "sampleDetail", tr("The chosen sample"));
    QLineEdit* m_search = named(new QLineEdit, "sampleSearch", tr("Filter samples"));
    QComboBox* m_contender = picker("sampleContender", tr("Contender"));
    QComboBox* m_passed = picker("sampleOutcome", tr("Outcome"));
    QPushButton* m_caseChip = named(new QPushButton, "sampleCase", tr("Show all cases"));
    QLabel* m_count = plainLabel({}, "muted");
    std::optional<CaseIndex> m_case;
    std::optional<std::size_t> m_chosen;
    NewestJob m_reading;
};

} // namespace contend::ui
