#pragma once

#include "ui/author/form/form_link.h"

#include <QWidget>

class QToolButton;

namespace contend::ui {

class TextField;

/// Asked at the time of an edit, since a key above may have been renamed meanwhile.
using PathSource = std::function<NodePath()>;

/// Edits a value of one shape.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    ValueEditor(FormLink& link, const Shape& shape, PathSource path)
        : m_link(link), m_shape(shape), m_path(std::move(path)) {}

    /// `node` is null where the text has no such value yet.
    virtual void fill(const Node* node) = 0;

    /// A button that belongs in the heading above the editor, if any.
    virtual QToolButton* headingButton() { return nullptr; }

    [[nodiscard]] const Shape& shape() const { return m_shape; }

    [[nodiscard]] NodePath path() const { return m_path(); }

protected:
    [[nodiscard]] FormLink& link() const { return m_link; }

private:
    FormLink& m_link;
    const Shape& m_shape;
    PathSource m_path;
};

/// `shape` is one alternative, not an `Either`. `fallback` is shown where nothing is set.
ValueEditor* makeValueEditor(FormLink& link, const Shape& shape, const PathSource& path, const Json& fallback);
/// A field whose focus and undo keys are tied to the text.
TextField* makeLinkedField(FormLink& link, const PathSource& path);

/// The forms that a value may take. For any JSON they are a single value, a list and a map.
std::vector<const Shape*> formsOf(const Shape& shape);
/// Null where the value is in none of them.
const Shape* formOf(const Node& node, const Shape& shape);
QString nameOfForm(const Shape& form);
/// A record starts with its first optional key too, which shows how it goes on.
Json freshValue(const Shape& shape);
/// `assertions/0/pointer`, the object name of the field for that place in a case.
QString fieldName(const NodePath& path);

} // namespace contend::ui
