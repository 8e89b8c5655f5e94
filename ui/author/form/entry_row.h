#pragma once

#include "ui/author/form/form_buttons.h"
#include "ui/author/form/value_editor.h"

class QGridLayout;

namespace contend::ui {

class ProblemNotes;

/// One key of a record, or one item of a list or a map: its heading, the editor for the form that its value has, and
/// the buttons that change that form or remove it.
class EntryRow : public QWidget {
    Q_OBJECT

public:
    struct Setup {
        const Shape* shape = nullptr;
        const Field* field = nullptr;
        QWidget* heading = nullptr; ///< May be null, for an item of a list.
        bool roomy = false;         ///< The editor stands below the heading and the help, even if it is one line.
    };

    EntryRow(FormLink& link, PathSource parentPath, Setup setup);

    void fill(const PathStep& step, const Node* node);

    [[nodiscard]] NodePath path() const { return m_parentPath() / m_step; }

    /// After its key has been renamed in the text.
    void setStep(PathStep step) { m_step = std::move(step); }

    /// Whether the caret of the text editor is in it.
    void setCurrent(bool current);
    [[nodiscard]] bool isCard() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void useForm(const Shape& form);
    void offerForms(QMenu* menu);
    void nameWidgets();
    void takeWantedFocus();

    FormLink& m_link;
    PathSource m_parentPath;
    Setup m_setup;
    PathStep m_step{0};
    QGridLayout* m_grid;
    ValueEditor* m_editor = nullptr;
    QToolButton* m_forms = nullptr;
    QToolButton* m_remove = nullptr;
    ProblemNotes* m_notes = nullptr;
    bool m_current = false;
};

} // namespace contend::ui
