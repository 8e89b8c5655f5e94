#pragma once

#include "ui/author/form/problem_notes.h"
#include "ui/author/form/record_editor.h"
#include "ui/kit/banner.h"

#include <QScrollArea>

namespace contend::ui {

/// The form for the case or contender that a place lies in, or else for its file.
class FormPane : public QFrame {
    Q_OBJECT

public:
    FormPane();
    ~FormPane() override;

    /// Waits for the review of the file's present text, if that is still to come.
    void showPlace(SourceFile* file, const NodePath& path);
    void refresh();

    [[nodiscard]] FormLink& link() { return m_link; }

private:
    RecordEditor* editorFor(const contend::Shape& shape);
    void showTitle(const Node* subject);
    void markCurrentCard();
    void chainTabs();
    void layOutNow();

    FormLink m_link;
    QPointer<SourceFile> m_file;
    NodePath m_place;
    NodePath m_subject; ///< What the fields were last filled with.
    bool m_moved = false;
    IconLabel* m_icon = new IconLabel;
    ElidedLabel* m_title = named(new ElidedLabel("heading"), "formTitle", tr("Subject of the form"));
    Banner* m_unparsed = new Banner(false);
    QScrollArea* m_scroll = new QScrollArea;
    ProblemNotes* m_notes = new ProblemNotes(m_link);
    QVBoxLayout* m_body = column({m_notes, nullptr}, 12, 10);
    std::map<const contend::Shape*, RecordEditor*> m_editors;
};

} // namespace contend::ui
