#include "ui/catalog/export_button.h"

#include "core/analyse/publishable.h"
#include "core/report/export.h"
#include "ui/kit/file_choice.h"

#include <QDesktopServices>
#include <QUrl>

namespace contend::ui {

ExportButton::ExportButton(Banner* messages) : m_messages(messages) {
    setObjectName("export");
    setText(tr("Export…"));
    setButtonIcon(this, ui::icon(Icon::Export));
    connect(this, &QPushButton::clicked, this, &ExportButton::save);
}

void ExportButton::offer(SharedRun run, SharedRun baseline, Focus focus) {
    m_run = std::move(run);
    m_baseline = std::move(baseline);
    m_focus = std::move(focus);
    // A second export would overtake the first, whose failure would then go untold.
    setEnabled(m_run != nullptr && !m_writing.isBusy());
}

void ExportButton::save() {
    for (const SharedRun& each : {m_run, m_baseline}) {
        if (const Result<> allowed = each ? requirePublishable(each->run) : Result<>(); !allowed) {
            return m_messages->showRefusal(allowed.error());
        }
    }
    QList<FileKind> kinds;
    for (const QString& name :
         {tr("Web page"), tr("Markdown"), tr("CSV, a row for each sample"), tr("JUnit XML"), tr("JSON")}) {
        kinds.append({name, qt(extensionOf(static_cast<ReportFormat>(kinds.size())))});
    }
    // The page may move on to another run while the dialog is open.
    auto report = [run = m_run, baseline = m_baseline, focus = m_focus](ReportFormat format, const Path& file) {
        return saveReport({format, run->run, baseline ? &baseline->run : nullptr, focus}, file);
    };
    const auto choice = askWhereToSave(this, tr("Export a report"), m_baseline ? "comparison" : "report", kinds);
    if (!choice) {
        return;
    }
    setEnabled(false);
    m_writing.start(
        [report = std::move(report), choice] { return report(static_cast<ReportFormat>(choice->kind), choice->file); },
        [this, file = textOf(choice->file)](const Result<>& saved) {
            setEnabled(m_run != nullptr);
            if (!saved) {
                return m_messages->showRefusal(saved.error());
            }
            m_messages->showMessage(Tone::Good, tr("Saved %1").arg(file));
            m_messages->addButton(tr("Open"), [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file)); });
        });
}

} // namespace contend::ui
