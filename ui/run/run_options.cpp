#include "ui/run/run_options.h"

#include "core/base/limits.h"
#include "core/record/baseline.h"

#include <QFormLayout>
#include <set>

namespace contend::ui {
namespace {

enum RoundsChoice { AsInTheSuite, Automatic, Fixed };

/// The first entry stands for no choice. What was chosen stays so, if it is still there.
void refill(QComboBox* box, const QString& none, const Strings& names) {
    const QVariant chosen = box->currentData();
    const QSignalBlocker quiet(box);
    box->clear();
    box->addItem(none, QString());
    for (const std::string& name : names) {
        box->addItem(qt(name), qt(name));
    }
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    box->setEnabled(!names.empty());
}

std::string chosenName(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

} // namespace

RunChoices RunChoices::read(const Project& project, const std::string& suiteId) {
    constexpr std::size_t mostLabels = 500;
    const Manifest manifest = loadManifest(project).value;
    const Suite suite = manifest.suites.contains(suiteId) ? loadSuite(suiteId, manifest).value : Suite{};
    RunChoices choices{.presets = keysOf(suite.presets)};
    for (const Contender& contender : manifest.contenders) {
        if (suite.isFor(contender)) {
            choices.contenders.push_back(contender.id);
        }
    }
    std::set<std::string> seen;
    for (const Case& each : suite.cases) {
        choices.cases.push_back(each.id);
        for (const auto& [label, value] : each.labels) {
            if (seen.size() < mostLabels) {
                seen.insert(fmt::format("{}={}", label, value));
            }
        }
    }
    choices.labels.assign(seen.begin(), seen.end());
    for (const StoredBaseline& stored : listBaselines(manifest.folder()).value) {
        if (stored.baseline.suite == suiteId && !contains(choices.baselines, stored.baseline.name)) {
            choices.baselines.push_back(stored.baseline.name);
        }
    }
    return choices;
}

RunOptions::RunOptions() {
    const QString asInTheSuite = tr("As in the suite");
    m_rounds->addItems({asInTheSuite, tr("Until decided"), tr("Exactly")});
    m_roundCount->setRange(1, static_cast<int>(limits::samples));
    m_roundCount->setValue(10);
    m_roundCount->hide();
    m_warmup->setRange(-1, 10'000);
    m_warmup->setValue(-1);
    m_warmup->setSpecialValueText(asInTheSuite);
    m_timeout->setRange(0, 1'000'000);
    m_timeout->setSuffix(" s");
    m_timeout->setSpecialValueText(asInTheSuite);
    m_keep->addItems({asInTheSuite, tr("Of failures"), tr("Of all samples"), tr("Of none")});
    m_against->setPlaceholderText(tr("A git revision, such as main"));
    m_against->setToolTip(tr("Builds ours at that revision too, and runs both in the same rounds."));
    m_jobs->setRange(1, 4096);
    m_jobs->setToolTip(tr("Cases that run at once. On one machine they disturb each other’s times."));
    m_executor->addItems({tr("This machine"), tr("A Slurm cluster")});
    m_slurmArguments->setPlaceholderText(tr("Such as %1").arg("--partition=bench"));
    m_slurmArguments->setEnabled(false);
    offer({});

    QHBoxLayout* rounds = row({m_rounds, m_roundCount});
    rounds->setStretchFactor(m_rounds, 1);
    QFrame* repetitions = framed(rounds);
    repetitions->setAccessibleName(m_rounds->accessibleName());
    repetitions->setFocusProxy(m_rounds);
    QHBoxLayout* columns = row({}, 0, 28);
    for (const QList<QWidget*>& fields :
         {QList<QWidget*>{repetitions, m_warmup, m_timeout, m_preset, m_label, m_keep},
          QList<QWidget*>{m_baseline, m_against, m_executor, m_slurmArguments, m_jobs, m_skipBuild}}) {
        auto* form = new QFormLayout;
        form->setContentsMargins({});
        form->setHorizontalSpacing(12);
        form->setVerticalSpacing(7);
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        for (QWidget* field : fields) {
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            field->setMinimumHeight(m_executor->sizeHint().height());
            form->addRow(field == m_skipBuild ? QString() : field->accessibleName(), field);
        }
        columns->addWidget(framed(form), 1);
    }
    setLayout(columns);

    connect(m_rounds, &QComboBox::currentIndexChanged, this,
            [this](int choice) { m_roundCount->setVisible(choice == Fixed); });
    connect(m_executor, &QComboBox::currentIndexChanged, this,
            [this](int choice) { m_slurmArguments->setEnabled(static_cast<Executor>(choice) == Executor::Slurm); });
    for (const QComboBox* box : findChildren<QComboBox*>()) {
        connect(box, &QComboBox::currentIndexChanged, this, &RunOptions::changed);
    }
    for (const QSpinBox* box : findChildren<QSpinBox*>()) {
        connect(box, &QSpinBox::valueChanged, this, &RunOptions::changed);
    }
    for (const QLineEdit* line : {m_against, m_slurmArguments}) {
        connect(line, &QLineEdit::textChanged, this, &RunOptions::changed);
    }
    connect(m_skipBuild, &QCheckBox::toggled, this, &RunOptions::changed);
}

void RunOptions::offer(const RunChoices& choices) {
    refill(m_preset, tr("No preset"), choices.presets);
    refill(m_label, tr("Any label"), choices.labels);
    refill(m_baseline, tr("No baseline"), choices.baselines);
}

Result<> RunOptions::fill(RunRequest& request) const {
    if (m_rounds->currentIndex() != AsInTheSuite) {
        request.repetitions = m_rounds->currentIndex() == Fixed
                                  ? Repetitions{static_cast<std::uint32_t>(m_roundCount->value())}
                                  : Repetitions{.automatic = true};
    }
    if (m_warmup->value() >= 0) {
        request.warmup = m_warmup->value();
    }
    if (m_timeout->value() > 0) {
        request.timeoutSeconds = m_timeout->value();
    }
    if (m_label->currentIndex() > 0) {
        request.labels = {chosenName(m_label)};
    }
    if (m_keep->currentIndex() > 0) {
        request.keepOutputs = static_cast<KeepOutputs>(m_keep->currentIndex() - 1);
    }
    request.preset = chosenName(m_preset);
    request.baseline = chosenName(m_baseline);
    request.against = m_against->text().trimmed().toStdString();
    request.jobs = static_cast<unsigned>(m_jobs->value());
    request.executor = static_cast<Executor>(m_executor->currentIndex());
    request.skipBuild = m_skipBuild->isChecked();
    if (const QString words = m_slurmArguments->text().trimmed();
        request.executor == Executor::Slurm && !words.isEmpty()) {
        request.slurmArguments = TRY(splitWords(words.toStdString()).map_error([this](Diagnostic why) {
            why.message = m_slurmArguments->accessibleName().toStdString() + ": " + why.message;
            why.hint.clear();
            return why;
        }));
    }
    return {};
}

} // namespace contend::ui
