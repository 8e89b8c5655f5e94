#pragma once

#include "core/session/run_session.h"
#include "ui/kit/table_view.h"
#include "ui/samples/sample_log.h"

#include <unordered_map>

namespace contend::ui {

/// Cases down, contenders across, after a first column with the case's name.
class RoundGridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Cell {
        std::vector<std::size_t> samples; ///< Places in the log.
        std::size_t passed = 0;
    };

    void setLog(std::shared_ptr<const SampleLog> log);
    /// As SampleModel::catchUp.
    void catchUp(const std::vector<std::size_t>& amended);
    void setRunning(std::vector<RunProgress::Running> running);

    [[nodiscard]] const SampleLog& log() const { return *m_log; }

    [[nodiscard]] const Cell& cellAt(const QModelIndex& index) const;
    [[nodiscard]] bool isRunning(const QModelIndex& index) const;
    [[nodiscard]] const std::string* whyUnsupported(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] std::size_t keyOf(const Sample& sample) const;
    void announceChange();

    std::shared_ptr<const SampleLog> m_log = std::make_shared<SampleLog>();
    std::size_t m_seen = 0;
    std::unordered_map<std::size_t, Cell> m_cells;
    std::vector<RunProgress::Running> m_running;
};

/// Draws a mark for each round.
class RoundGrid : public TableView {
    Q_OBJECT

public:
    RoundGrid();

    void setLog(std::shared_ptr<const SampleLog> log);
    /// Keeps the newest case in sight, unless the user has scrolled away from it.
    void catchUp(const std::vector<std::size_t>& amended);

    void setRunning(std::vector<RunProgress::Running> running) { m_model.setRunning(std::move(running)); }

signals:
    void cellChosen(contend::CaseIndex caseIndex, std::optional<contend::ContenderIndex> contender);

private:
    RoundGridModel m_model;
    int m_newestCase = 0;
    bool m_following = true;
};

} // namespace contend::ui
