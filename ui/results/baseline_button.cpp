#include "ui/results/baseline_button.h"

#include "ui/catalog/run_catalog.h"
#include "ui/kit/file_choice.h"

#include <QInputDialog>
#include <QMenu>

namespace contend::ui {

BaselineButton::BaselineButton(Banner* messages) : m_messages(messages) {
    setObjectName("baselines");
    setText(tr("Baseline") + " ▾");
    setButtonIcon(this, ui::icon(Icon::Flag));
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &BaselineButton::fillMenu);
}

void BaselineButton::offer(SharedRun run, Path manifestFolder) {
    m_run = std::move(run);
    m_folder = std::move(manifestFolder);
    setHidden(m_folder.empty());
}

void BaselineButton::fillMenu() {
    menu()->clear();
    menu()->setActiveAction(menu()->addAction(tr("Capture this run as a baseline…"), this, &BaselineButton::capture));
    menu()->addSeparator();
    m_listing.start([folder = m_folder] { return listBaselines(folder); },
                    [this, folder = m_folder](const Loaded<std::vector<StoredBaseline>>& stored) {
                        for (const StoredBaseline& each : stored.value) {
                            const Baseline& baseline = each.baseline;
                            const QString text =
                                baseline.approved ? tr("%1, approved (%2, %3)") : tr("Approve %1 (%2, %3)");
                            menu()
                                ->addAction(withoutMnemonic(text.arg(qt(baseline.name), qt(baseline.suite),
                                                                     localTime(baseline.recordedAt, false))),
                                            this, [this, folder, name = baseline.name] { approve(folder, name); })
                                ->setDisabled(baseline.approved);
                        }
                        if (!stored.diagnostics.empty()) {
                            m_messages->showRefusal(stored.diagnostics.front());
                        }
                    });
}

void BaselineButton::capture() {
    const SharedRun run = m_run;
    const Path folder = m_folder;
    const QString name =
        QInputDialog::getText(this, tr("Capture a baseline"), tr("Name of the baseline:"), QLineEdit::Normal, "main")
            .trimmed();
    if (name.isEmpty()) {
        return;
    }
    m_writing.start([run, folder, name] { return captureBaseline(run->run, folder, name.toStdString()); },
                    [this, folder](const Result<StoredBaseline>& stored) {
                        if (!stored) {
                            return m_messages->showRefusal(stored.error());
                        }
                        m_messages->showMessage(
                            Tone::Accent,
                            tr("Wrote the candidate %1. Gates use it once it is approved.").arg(textOf(stored->file)));
                        m_messages
                            ->addButton(tr("Approve"),
                                        [this, folder, name = stored->baseline.name] { approve(folder, name); })
                            ->setObjectName("approve");
                    });
}

void BaselineButton::approve(const Path& folder, const std::string& name) {
    m_writing.start([folder, name] { return approveBaseline(folder, name); },
                    [this](const Result<StoredBaseline>& stored) {
                        if (!stored) {
                            return m_messages->showRefusal(stored.error());
                        }
                        m_messages->showMessage(
                            Tone::Good,
                            tr("Approved %1. Commit it, so that others run against it too.").arg(textOf(stored->file)));
                    });
}

} // namespace contend::ui
