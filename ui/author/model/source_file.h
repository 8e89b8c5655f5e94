#pragma once

#include "core/schema/shape.h"
#include "core/syntax/edit.h"
#include "ui/author/model/review.h"
#include "ui/author/model/stored_text.h"

#include <QObject>

class QTextDocument;

namespace contend::ui {

/// Works out one edit of the text that it is given.
using Change = std::function<Result<TextEdit>(SourceText)>;

/// A suite or the manifest while it is edited. One may be made on another thread, and then moved.
class SourceFile : public QObject {
    Q_OBJECT

public:
    enum class Trouble {
        None,
        Unreadable, ///< Cannot be edited, since saving would destroy what is there.
        Missing,
        ChangedOnDisk,
        NotSaved,
    };

    /// An empty `suiteId` means the manifest.
    SourceFile(Path path, std::string suiteId);

    [[nodiscard]] const Path& path() const { return m_path; }

    [[nodiscard]] QString name() const { return qt(m_path.filename().native()); }

    [[nodiscard]] const std::string& suiteId() const { return m_suiteId; }

    void setSuiteId(std::string id) { m_suiteId = std::move(id); }

    [[nodiscard]] Syntax syntax() const { return m_syntax; }

    [[nodiscard]] bool isSuite() const { return m_syntax == Syntax::Json; }

    [[nodiscard]] const Shape& shape() const { return isSuite() ? suiteShape() : manifestShape(); }

    /// Made when first asked for, so that a suite that is never shown costs no layout.
    QTextDocument* document();
    /// Does the slow part of that ahead, on the thread that read the file.
    void prepareDocument();

    [[nodiscard]] bool isFolded() const { return m_stored.isFolded(); }

    const std::string& text();
    const TextIndex& index();

    SourceText source() { return {text(), m_syntax}; }

    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

    [[nodiscard]] bool isModified() const;

    [[nodiscard]] const std::shared_ptr<const Review>& review() const { return m_review; }

    [[nodiscard]] bool isReviewed() const { return m_review->revision == m_revision; }

    void setReview(std::shared_ptr<const Review> review);

    /// All of the changes as one step of the undo history, or none. `amend` joins them to the step before.
    Result<> change(const std::vector<Change>& changes, bool amend = false);
    void apply(const TextEdit& edit, bool amend = false);

    [[nodiscard]] Trouble trouble() const { return m_trouble; }

    [[nodiscard]] const Diagnostic& cause() const { return m_cause; }

    /// Never writes over a change on disk that the user has not been asked about.
    bool save();
    /// Takes in a change on disk, unless there are edits too.
    void compareWithDisk();
    /// Undo brings the edits back.
    void reload();
    void keepEdits();

signals:
    void textChanged();
    void reviewed();
    /// The trouble, or whether there are unsaved edits.
    void stateChanged();

private:
    [[nodiscard]] Result<std::string> read() const;
    void setTrouble(Trouble trouble, Diagnostic cause = {});
    void advance();

    Path m_path;
    std::string m_suiteId;
    Syntax m_syntax;
    std::optional<std::string> m_onDisk; ///< The bytes last read or written.
    StoredText m_stored;                 ///< As last read.
    std::optional<std::string> m_text{""};
    std::optional<TextIndex> m_index;
    QTextDocument* m_document = nullptr;
    bool m_laidOut = false;
    std::uint64_t m_revision = 1;
    std::shared_ptr<const Review> m_review = std::make_shared<Review>();
    Trouble m_trouble = Trouble::None;
    Diagnostic m_cause;
};

} // namespace contend::ui
