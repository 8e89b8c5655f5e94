#include "ui/run/run_setup.h"

#include "ui/kit/card.h"

#include <QApplication>
#include <QClipboard>

namespace contend::ui {

namespace {

QString equalCommand(RunRequest request) {
    request.project.root = ".";
    return qt(shellQuoted({"cd", request.workingDirectory}) + " && " + shellQuoted(commandLineOf(request)));
}

} // namespace

RunSetup::RunSetup() {
    setButtonIcon(m_start, iconOnAccent(Icon::Run));
    m_command->setReadOnly(true);
    m_command->setFont(monospaceFont());
    m_command->setMaxLength(std::numeric_limits<int>::max());
    QToolButton* copy = iconButton(Icon::Duplicate, tr("Copy the command"));
    copy->setObjectName("copyCommand");
    QToolButton* again = iconButton(Icon::Refresh, tr("Check again"));
    auto* checks = new Card(tr("Before it starts"), m_checks);
    checks->addTool(again);

    QFrame* words = framed(column({m_title, m_plan}, 0, 3));
    QHBoxLayout* headline = row({words, m_start}, 4, 16);
    headline->setStretchFactor(words, 1);
    QScrollArea* page = cardPage({framed(headline), checks, new Card(tr("Options"), m_options),
                                  new Card(m_command->accessibleName(), framed(row({m_command, copy})))});
    page->widget()->setMaximumWidth(1100);
    QSplitter* lists = splitter(Qt::Vertical, "runLists", {m_contenders, m_cases});
    lists->setSizes({3500, 6500});
    setLayout(column({sideBySide("runSetup", lists, page, 270)}));

    connect(m_contenders, &ChoiceList::changed, this, &RunSetup::check);
    connect(m_cases, &ChoiceList::changed, this, &RunSetup::check);
    connect(m_options, &RunOptions::changed, this, &RunSetup::check);
    connect(again, &QToolButton::clicked, this, &RunSetup::reload);
    connect(copy, &QToolButton::clicked, this, [this] { QApplication::clipboard()->setText(m_command->text()); });
    connect(m_start, &QPushButton::clicked, this, &RunSetup::startRequested);
}

void RunSetup::setSuite(const Project& project, const std::string& suite) {
    if (project.manifestFile != m_project.manifestFile || suite != m_suite) {
        // What was chosen for one suite says nothing about another.
        m_contenders->setNames({});
        m_cases->setNames({});
        m_options->offer({});
        m_start->setEnabled(false);
    }
    m_project = project;
    m_suite = suite;
    reload();
}

void RunSetup::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    reload();
}

void RunSetup::reload() {
    m_checking.cancel();
    m_reading.start([project = m_project, suite = m_suite] { return RunChoices::read(project, suite); },
                    [this](RunChoices choices) {
                        m_options->offer(choices);
                        m_contenders->setNames(std::move(choices.contenders));
                        m_cases->setNames(std::move(choices.cases));
                        check();
                    });
}

Result<RunRequest> RunSetup::request() const {
    if (m_contenders->choosesNothing() || m_cases->choosesNothing()) {
        return refuse(Subject::Run, Cause::Usage, tr("Tick at least one contender and one case.").toStdString());
    }
    RunRequest request{
        .project = m_project, .suite = m_suite, .contenders = m_contenders->chosen(), .cases = m_cases->chosen()};
    // A window has no working directory that its user knows of; a terminal in the project would have this one.
    request.workingDirectory = m_project.root;
    TRY(m_options->fill(request));
    return request;
}

void RunSetup::check() {
    if (!isVisible()) {
        return;
    }
    const Result<RunRequest> asked = request();
    m_command->setText(asked ? equalCommand(*asked) : QString());
    m_command->setCursorPosition(0);
    if (!asked) {
        m_checking.cancel();
        return showChecks({.problems = {asked.error()}});
    }
    m_checking.start([asked] { return preflight(*asked); }, [this](const Preflight& checked) { showChecks(checked); });
}

void RunSetup::showChecks(const Preflight& checked) {
    const bool ready = firstRefusal(checked.problems) == nullptr;
    QList<Remark> remarks;
    if (ready) {
        remarks = {{Tone::Good, tr("The manifest and the suite are valid.")},
                   {Tone::Good, tr("Every program and variable that the contenders need is there.")}};
    }
    for (const Diagnostic& problem : checked.problems) {
        remarks.append({problem.warning ? Tone::Warning : Tone::Bad, qt(problem.detail()), qt(problem.hint)});
    }
    std::ranges::stable_partition(remarks, [](const Remark& remark) { return remark.tone != Tone::Warning; });
    for (const NoiseSource& noise : checked.noise) {
        remarks.append({Tone::Warning, tr("Noise: %1.").arg(qt(noise.finding)), qt(noise.advice)});
    }
    if (ready && checked.noise.empty()) {
        remarks.append({Tone::Good, tr("No source of noise was found on this machine.")});
    }
    m_checks->setRemarks(std::move(remarks));
    m_start->setEnabled(ready);
    if (!ready) {
        m_title->setText(tr("Not ready to run"));
        return m_plan->setText(tr("The run can start once the problems below are mended."));
    }
    m_title->setText(checked.samples ? tr("Samples to take: %L1").arg(*checked.samples)
                                     : tr("Each case runs until it is decided"));
    m_plan->setText(
        tr("Contenders: %L1 · Cases: %L2 · Rounds: %3 · Warm-up rounds: %L4")
            .arg(checked.contenders.size())
            .arg(checked.cases)
            .arg(checked.repetitions.automatic ? tr("automatic") : QString::number(checked.repetitions.count))
            .arg(checked.warmup));
}

} // namespace contend::ui
