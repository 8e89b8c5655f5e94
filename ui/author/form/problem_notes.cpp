#include "ui/author/form/problem_notes.h"

namespace contend::ui {

ProblemNotes::ProblemNotes(FormLink& link) {
    m_text->setObjectName("fieldProblem");
    m_fixButton->setIcon(icon(Icon::Fix, Tone::Accent));
    QHBoxLayout* layout = row({m_icon, m_text, m_fixButton}, 0, 6);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setStretchFactor(m_text, 1);
    setLayout(layout);
    connect(m_fixButton, &QToolButton::clicked, this, [this, &link] { emit link.fixRequested(QuickFix(*m_fix)); });
}

void ProblemNotes::showProblems(const std::vector<const Problem*>& problems) {
    constexpr qsizetype mostShown = 3;
    QStringList lines;
    bool refused = false;
    m_fix.reset();
    for (const Problem* problem : problems) {
        lines << qt(problem->diagnostic.message);
        refused = refused || !problem->diagnostic.warning;
        m_fix = m_fix ? m_fix : problem->diagnostic.fix;
    }
    const Tone tone = refused ? Tone::Bad : Tone::Warning;
    m_icon->setIcon(toneIcon(tone));
    m_text->setText(lines.mid(0, mostShown).join('\n'));
    m_text->setToolTip(problems.empty() ? QString() : plainToolTip(qt(problems.front()->diagnostic.hint)));
    m_fixButton->setVisible(m_fix.has_value());
    m_fixButton->setAccessibleName(m_fix ? qt(m_fix->title) : tr("Apply the fix"));
    m_fixButton->setToolTip(plainToolTip(m_fixButton->accessibleName()));
    setHidden(problems.empty());
}

} // namespace contend::ui
