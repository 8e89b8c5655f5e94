#pragma once

#include "ui/author/model/source_file.h"

#include <QPointer>

namespace contend::ui {

/// The way from the fields of a form to the text, which is the only truth: fields ask for edits, and are filled from
/// the review that follows.
class FormLink : public QObject {
    Q_OBJECT

public:
    /// Before the fields are filled with the value at `subject`.
    void begin(SourceFile* file, const NodePath& subject);

    /// Keys typed into one field, with no other edit between them, undo as one step.
    bool edit(const std::vector<Change>& changes, const QObject* typedInto = nullptr);
    /// Sets the value of a field that is being typed in.
    void type(const NodePath& path, const Json& value, const QObject* field);
    /// The field at `path` gets the focus once the edit has come back.
    void editAndFocus(const std::vector<Change>& changes, const NodePath& path);

    /// Those at or below `path` that no field has taken yet.
    std::vector<const Problem*> takeProblems(const NodePath& path);
    /// Whether the outline lists what is at `path`, so that the form need not.
    [[nodiscard]] bool isOutlined(const NodePath& path) const;
    /// Whether all cases or contenders would go with the value at `path`.
    [[nodiscard]] bool holdsOutline(const NodePath& path) const;

    std::optional<NodePath> wantedFocus;

signals:
    void edited();
    void refused(const contend::Diagnostic& diagnostic);
    void focused(const contend::NodePath& path);
    void fixRequested(const contend::QuickFix& fix);
    void memberRequested();
    void historyRequested(bool redo);

private:
    [[nodiscard]] bool goesOnTyping(const QObject* field) const;

    QPointer<SourceFile> m_file;
    NodePath m_subject;
    std::vector<const Problem*> m_problems;
    const QObject* m_typedInto = nullptr;
    std::uint64_t m_typedRevision = 0;
    std::optional<Span> m_typedSpan;
};

} // namespace contend::ui
