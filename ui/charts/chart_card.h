#pragma once

#include "ui/charts/chart.h"
#include "ui/kit/card.h"

class QStackedWidget;

namespace contend::ui {

class Banner;
class ChartView;

/// A chart with its title, its table equivalent and a button that saves it.
class ChartCard : public Card {
    Q_OBJECT

public:
    explicit ChartCard(const char* objectName);

    void showChart(Chart chart);

signals:
    /// A mark was clicked, or its row activated.
    void markChosen(std::size_t key);

private:
    ChartCard(QStackedWidget* body, const char* objectName);
    void showTable(bool on);
    void save();

    QStackedWidget* m_body;
    ChartView* m_view;
    ReportView* m_table = new ReportView;
    Banner* m_failure;
};

} // namespace contend::ui
