#include "ui/charts/chart_card.h"

#include "core/record/export_target.h"
#include "ui/charts/chart_view.h"
#include "ui/kit/banner.h"
#include "ui/kit/file_choice.h"

#include <QStackedWidget>

namespace contend::ui {

ChartCard::ChartCard(const char* objectName) : ChartCard(new QStackedWidget, objectName) {}

ChartCard::ChartCard(QStackedWidget* body, const char* objectName)
    : Card({}, body), m_body(body), m_view(new ChartView), m_failure(named(new Banner, "chartMessages", {})) {
    setObjectName(objectName);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->setAccessibleName(tr("The chart as a table"));
    m_body->addWidget(m_view);
    m_body->addWidget(m_table);
    layout()->addWidget(m_failure);

    QToolButton* asTable = iconButton(Icon::Table, tr("Show as a table"));
    QToolButton* saving = iconButton(Icon::Export, tr("Save as PNG or SVG"));
    asTable->setObjectName("asTable");
    asTable->setCheckable(true);
    saving->setObjectName("saveChart");
    addTool(asTable);
    addTool(saving);
    connect(asTable, &QToolButton::toggled, this, &ChartCard::showTable);
    connect(saving, &QToolButton::clicked, this, &ChartCard::save);
    connect(m_view, &ChartView::markClicked, this, &ChartCard::markChosen);
    connect(m_table, &ReportView::cellActivated, this, [this](std::size_t row) {
        for (const Series& series : m_view->frame().chart().series) {
            if (row < series.marks.size()) {
                if (const std::size_t key = series.marks[row].key; key != Mark::noKey) {
                    emit markChosen(key);
                }
                return;
            }
            row -= series.marks.size();
        }
    });
}

void ChartCard::showChart(Chart chart) {
    setTitle(chart.title);
    setNote(chart.note);
    m_failure->hide();
    m_view->showChart(std::move(chart));
    showTable(m_body->currentWidget() == m_table);
}

void ChartCard::showTable(bool on) {
    if (on) {
        m_table->setTable(m_view->frame().chart().table());
    }
    m_body->setCurrentIndex(on ? 1 : 0);
}

void ChartCard::save() {
    if (const std::optional<Diagnostic>& withheld = m_view->frame().chart().withheld) {
        return m_failure->showRefusal(*withheld);
    }
    const auto choice =
        askWhereToSave(this, tr("Save the chart"), "chart", {{tr("PNG image"), ".png"}, {tr("SVG drawing"), ".svg"}});
    if (!choice) {
        return;
    }
    const QByteArray bytes = choice->kind == 0 ? m_view->asPng() : m_view->asSvg();
    const Result<> saved =
        checkExportTarget(choice->file).and_then([&] { return replaceFile(choice->file, bytes.toStdString()); });
    if (!saved) {
        m_failure->showRefusal(saved.error());
    }
}

} // namespace contend::ui
