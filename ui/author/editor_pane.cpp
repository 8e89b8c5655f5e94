#include "ui/author/editor_pane.h"

#include "ui/author/pane_bar.h"

namespace contend::ui {

EditorPane::EditorPane() : m_bar(paneBar({m_name, m_place})) {
    static_cast<QBoxLayout*>(m_bar->layout())->setStretchFactor(m_place, 1);
    setLayout(column({m_bar, m_trouble, m_notice, m_find, m_editor}));
}

void EditorPane::addButtons(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        m_bar->layout()->addWidget(buttonFor(action));
    }
}

void EditorPane::showFile(SourceFile* file) {
    if (m_file != nullptr) {
        m_file->disconnect(this);
        m_file->disconnect(m_notice);
    }
    m_file = file;
    m_editor->showFile(file);
    m_notice->hide();
    connect(file, &SourceFile::textChanged, m_notice, &QWidget::hide);
    connect(file, &SourceFile::stateChanged, this, &EditorPane::showState);
    showState();
    offerToSpread();
}

/// Scripts write suites on one line.
void EditorPane::offerToSpread() {
    if (m_file->isFolded() && !m_file->document()->isUndoAvailable()) {
        m_notice->showMessage(Tone::Accent,
                              tr("Very long lines are shown broken, and saved as they were. The layout is "
                                 "no part of a suite's hash."));
        QPushButton* button = m_notice->addButton(tr("Spread over lines"), [this] {
            if (const Result<> spread = m_file->change({spreadOverLines}); !spread) {
                m_notice->showRefusal(spread.error());
            }
            m_editor->moveTo(0);
        });
        button->setObjectName("spreadOverLines");
    }
}

void EditorPane::showPlace(const NodePath& path) {
    QString trail;
    for (const PathStep& step : path) {
        trail += " › " + (step.index ? QString::number(*step.index + 1) : qt(step.key));
    }
    m_place->setText(trail);
}

void EditorPane::showState() {
    constexpr int widestName = 220;
    m_name->setText(m_name->fontMetrics().elidedText(m_file->name(), Qt::ElideMiddle, widestName) +
                    (m_file->isModified() ? " •" : ""));
    m_name->setToolTip(plainToolTip(qt(m_file->path().native())));
    const auto offer = [this](const char* name, const QString& text, std::function<void()> action) {
        m_trouble->addButton(text, std::move(action))->setObjectName(name);
    };
    switch (m_file->trouble()) {
    case SourceFile::Trouble::None:
        m_trouble->showMessage(Tone::Neutral, {});
        break;
    case SourceFile::Trouble::Unreadable:
        m_trouble->showRefusal(m_file->cause());
        offer("readAgain", tr("Read again"), [this] { m_file->reload(); });
        break;
    case SourceFile::Trouble::Missing:
        m_trouble->showMessage(Tone::Warning, tr("%1 does not exist. Saving creates it.").arg(m_file->name()));
        offer("createFile", tr("Save"), [this] {
            m_file->keepEdits();
            emit saveRequested();
        });
        break;
    case SourceFile::Trouble::ChangedOnDisk:
        m_trouble->showMessage(Tone::Warning,
                               tr("%1 has changed on disk while you were editing it.").arg(m_file->name()));
        offer("reloadFile", tr("Reload"), [this] { m_file->reload(); });
        offer("keepEdits", tr("Keep my edits"), [this] { m_file->keepEdits(); });
        break;
    case SourceFile::Trouble::NotSaved:
        m_trouble->showMessage(Tone::Bad, describe(m_file->cause()) + '\n' + tr("Your edits are still here."));
        offer("saveAgain", tr("Save again"), [this] { emit saveRequested(); });
        break;
    }
}

} // namespace contend::ui
