#include "ui/author/model/source_file.h"

#include "core/base/limits.h"

#include <QPlainTextDocumentLayout>
#include <QTextBlock>
#include <QTextCursor>

namespace contend::ui {
namespace {

Refusal placed(Diagnostic refusal, const Path& file, std::string_view text) {
    Diagnostics one{std::move(refusal)};
    locate(one, Subject::Project, file, text);
    return Refusal(std::move(one.front()));
}

} // namespace

SourceFile::SourceFile(Path path, std::string suiteId)
    : m_path(std::move(path)), m_suiteId(std::move(suiteId)),
      m_syntax(m_suiteId.empty() ? Syntax::Yaml : Syntax::Json) {
    reload();
}

void SourceFile::prepareDocument() {
    if (m_document == nullptr) {
        m_document = new QTextDocument(this);
        m_document->setPlainText(qt(*m_text));
        m_document->setModified(false);
        // An editor asks for the layout of every line as it takes the document, and each is made when first asked for.
        for (QTextBlock block = m_document->begin(); block.isValid(); block = block.next()) {
            static_cast<void>(block.layout());
        }
    }
}

QTextDocument* SourceFile::document() {
    if (!std::exchange(m_laidOut, true)) {
        prepareDocument();
        m_document->setDocumentLayout(new QPlainTextDocumentLayout(m_document));
        connect(m_document, &QTextDocument::contentsChange, this, [this] {
            m_text.reset();
            advance();
        });
        connect(m_document, &QTextDocument::modificationChanged, this, &SourceFile::stateChanged);
    }
    return m_document;
}

void SourceFile::advance() {
    m_index.reset();
    ++m_revision;
    emit textChanged();
}

const std::string& SourceFile::text() {
    if (!m_text) {
        // toPlainText would turn a no-break space into a space.
        m_text = m_document->toRawText().replace(QChar::ParagraphSeparator, '\n').toStdString();
    }
    return *m_text;
}

const TextIndex& SourceFile::index() {
    return m_index ? *m_index : m_index.emplace(text());
}

bool SourceFile::isModified() const {
    return m_document != nullptr && m_document->isModified();
}

void SourceFile::setReview(std::shared_ptr<const Review> review) {
    m_review = std::move(review);
    emit reviewed();
}

Result<> SourceFile::change(const std::vector<Change>& changes, bool amend) {
    if (m_trouble == Trouble::Unreadable) {
        return Refusal(m_cause);
    }
    std::string changed = text();
    for (const Change& one : changes) {
        Result<TextEdit> edit = one({changed, m_syntax});
        if (!edit) {
            return placed(edit.error(), m_path.filename(), changed);
        }
        changed = withEdit(changed, *edit);
    }
    apply(editBetween(text(), changed), amend);
    return {};
}

void SourceFile::apply(const TextEdit& edit, bool amend) {
    if (edit.span.size() == 0 && edit.replacement.empty()) {
        return;
    }
    const TextRange range = index().rangeOf(edit.span);
    QTextCursor cursor(document());
    cursor.setPosition(range.begin);
    cursor.setPosition(range.end, QTextCursor::KeepAnchor);
    if (amend && isModified()) {
        cursor.joinPreviousEditBlock();
    } else {
        cursor.beginEditBlock();
    }
    cursor.insertText(qt(" " + editableText(edit.replacement)).mid(1));
    cursor.endEditBlock();
}

Result<std::string> SourceFile::read() const {
    std::string bytes = TRY(readFile(m_path, isSuite() ? limits::suiteBytes : limits::manifestBytes));
    if (!isUtf8(bytes)) {
        return placed(parseDocument(bytes, m_syntax).error(), m_path, bytes);
    }
    return bytes;
}

void SourceFile::setTrouble(Trouble trouble, Diagnostic cause) {
    m_trouble = trouble;
    m_cause = std::move(cause);
    emit stateChanged();
}

void SourceFile::reload() {
    Result<std::string> bytes = read();
    if (!bytes) {
        std::error_code unknown;
        const bool missing = !std::filesystem::exists(m_path, unknown) && !unknown;
        m_onDisk.reset();
        setTrouble(missing ? Trouble::Missing : Trouble::Unreadable, bytes.error());
        advance();
        return;
    }
    m_stored = StoredText(*bytes, m_syntax);
    m_onDisk = std::move(*bytes);
    if (m_document == nullptr) {
        m_text = m_stored.editable();
    } else {
        apply(editBetween(text(), m_stored.editable()));
        m_document->setModified(false);
    }
    setTrouble(Trouble::None);
    advance();
}

void SourceFile::compareWithDisk() {
    const Result<std::string> bytes = read();
    if (bytes ? m_onDisk == *bytes : !m_onDisk) {
        return;
    }
    if (!isModified()) {
        reload();
    } else if (isFile(m_path)) {
        setTrouble(Trouble::ChangedOnDisk);
    }
}

void SourceFile::keepEdits() {
    const Result<std::string> bytes = read();
    m_onDisk = bytes ? std::optional(*bytes) : std::nullopt;
    document()->setModified(true);
    setTrouble(Trouble::None);
    advance();
}

bool SourceFile::save() {
    compareWithDisk();
    if (m_trouble == Trouble::ChangedOnDisk || m_trouble == Trouble::Unreadable) {
        return false;
    }
    std::string bytes = m_stored.bytesFor(text());
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(m_path.parent_path(), reportedByTheWrite);
    if (const Result<> written = replaceFile(m_path, bytes); !written) {
        setTrouble(Trouble::NotSaved, written.error());
        return false;
    }
    m_onDisk = std::move(bytes);
    document()->setModified(false);
    setTrouble(Trouble::None);
    return true;
}

} // namespace contend::ui
