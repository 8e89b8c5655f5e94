#pragma once

#include "core/base/units.h"
#include "ui/kit/ordered_model.h"
#include "ui/samples/sample_log.h"

namespace contend::ui {

struct SampleFilter {
    std::optional<CaseIndex> caseIndex;
    std::optional<ContenderIndex> contender;
    std::optional<bool> passed;
    QString text; ///< Part of the name of a case or a contender.
};

/// A row for each sample. An item is a place in the log.
class SampleModel : public OrderedModel {
    Q_OBJECT

public:
    enum Column { NumberColumn, CaseColumn, ContenderColumn, RoundColumn, EndingColumn, FirstMetricColumn };

    void setLog(std::shared_ptr<const SampleLog> log);
    void setFilter(SampleFilter filter);
    /// Takes up the samples that were appended to the log, and those at `amended` that were judged again.
    void catchUp(const std::vector<std::size_t>& amended);

    [[nodiscard]] const SampleLog& log() const { return *m_log; }

    /// False for a metric of which no sample has a value.
    [[nodiscard]] bool isWorthShowing(int column) const;

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    [[nodiscard]] Before orderBy(int column, Qt::SortOrder order) const override;

private:
    [[nodiscard]] bool accepts(const Sample& sample) const;
    [[nodiscard]] QString textAt(std::size_t item, int column) const;
    void takeScales();
    void rebuild();

    std::shared_ptr<const SampleLog> m_log = std::make_shared<SampleLog>();
    std::size_t m_seen = 0;
    std::vector<std::optional<Scale>> m_scales; ///< Those of the log that the view has been told of.
    SampleFilter m_filter;
    std::vector<bool> m_caseMatches;
    std::vector<bool> m_contenderMatches;
};

} // namespace contend::ui
