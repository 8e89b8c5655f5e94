#include "ui/author/form/value_editor.h"

#include "core/schema/completion.h"
#include "core/schema/conform.h"
#include "core/syntax/json_reader.h"
#include "core/syntax/value_writer.h"
#include "ui/author/form/items_editor.h"
#include "ui/author/form/record_editor.h"
#include "ui/author/form/text_field.h"
#include "ui/author/model/restructure.h"

#include <QCheckBox>
#include <QComboBox>

namespace contend::ui {
namespace {

/// Whatever is typed goes into the text, so that it is core that says what is wrong with it.
class TypedEditor : public ValueEditor {
public:
    TypedEditor(FormLink& link, const Shape& shape, const PathSource& path, const Json& fallback)
        : ValueEditor(link, shape, path), m_field(makeLinkedField(link, path)) {
        setLayout(row({m_field}));
        setFocusProxy(m_field);
        m_field->setPlaceholderText(fallback.is_null() ? QString() : qt(plainText(fallback)));
        connect(m_field, &TextField::textEdited, this,
                [this] { this->link().type(this->path(), valueOf(m_field->text().toStdString()), this); });
    }

    void fill(const Node* node) override {
        const std::string wanted = node != nullptr ? textOf(*node) : "";
        const std::string typed = m_field->text().toStdString();
        // `1.50` is not put right while it is being typed.
        const bool meansTheSame = node != nullptr && (node->plain ? plainText(valueOf(typed)) == node->text()
                                                                  : sameJson(valueOf(typed), node->toJson()));
        if (typed != wanted && !(m_field->hasFocus() && meansTheSame)) {
            m_field->setText(qt(wanted));
        }
    }

private:
    [[nodiscard]] bool takesAnyType() const {
        return shape().kind == Shape::Kind::Any || shape().kind == Shape::Kind::Scalar;
    }

    [[nodiscard]] Json valueOf(const std::string& typed) const {
        if (shape().kind == Shape::Kind::Text) {
            return typed;
        }
        return typed.empty() && !takesAnyType() ? Json() : parseJson(typed).value_or(typed);
    }

    [[nodiscard]] std::string textOf(const Node& node) const {
        if (node.kind == Node::Kind::Null) {
            return takesAnyType() && node.span.size() > 0 ? "null" : "";
        }
        const Json value = node.toJson();
        const bool bare = value.is_string() && (node.plain || valueOf(node.text()) == value);
        return bare ? node.text() : ValueWriter({}).inlined(value);
    }

    TextField* m_field;
};

class FlagEditor : public ValueEditor {
public:
    FlagEditor(FormLink& link, const Shape& shape, const PathSource& path, const Json& fallback)
        : ValueEditor(link, shape, path), m_fallback(fallback == true) {
        setLayout(row({m_box}));
        setFocusProxy(m_box);
        m_box->setMinimumHeight(26);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { this->link().edit({setting(this->path(), on)}); });
    }

    void fill(const Node* node) override {
        m_box->setChecked(node != nullptr && node->isSet() ? qt(node->text()).toLower() == "true" : m_fallback);
        m_box->setText(m_box->isChecked() ? ValueEditor::tr("Yes") : ValueEditor::tr("No"));
    }

private:
    QCheckBox* m_box = new QCheckBox;
    bool m_fallback;
};

class ChoiceEditor : public ValueEditor {
public:
    ChoiceEditor(FormLink& link, const Shape& shape, const PathSource& path) : ValueEditor(link, shape, path) {
        setLayout(row({m_box}));
        setFocusProxy(m_box);
        m_box->setFocusPolicy(Qt::StrongFocus);
        m_box->installEventFilter(this);
        for (const std::string& choice : shape.choices) {
            m_box->addItem(qt(choice));
        }
        connect(m_box, &QComboBox::textActivated, this,
                [this](const QString& choice) { this->link().edit({setting(this->path(), choice.toStdString())}); });
    }

    void fill(const Node* node) override { m_box->setCurrentIndex(m_box->findText(node ? qt(node->text()) : "")); }

protected:
    /// Scrolling the form past the box must not change the file.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }

private:
    QComboBox* m_box = new QComboBox;
};

} // namespace

ValueEditor* makeValueEditor(FormLink& link, const Shape& shape, const PathSource& path, const Json& fallback) {
    switch (shape.kind) {
    case Shape::Kind::Record:
        return new RecordEditor(link, shape, path, RecordEditor::Look::Card);
    case Shape::Kind::List:
    case Shape::Kind::Map:
        return new ItemsEditor(link, shape, path);
    case Shape::Kind::Boolean:
        return new FlagEditor(link, shape, path, fallback);
    case Shape::Kind::Choice:
        return new ChoiceEditor(link, shape, path);
    default:
        return new TypedEditor(link, shape, path, fallback);
    }
}

TextField* makeLinkedField(FormLink& link, const PathSource& path) {
    auto* field = new TextField;
    QObject::connect(field, &TextField::focused, &link, [&link, path] { emit link.focused(path()); });
    QObject::connect(field, &TextField::historyRequested, &link, &FormLink::historyRequested);
    return field;
}

std::vector<const Shape*> formsOf(const Shape& shape) {
    static const Shape anyJson =
        shapes::either({shapes::scalar(), shapes::listOf(shapes::any()), shapes::mapOf(shapes::any())});
    return alternativesOf(shape.kind == Shape::Kind::Any ? anyJson : shape);
}

const Shape* formOf(const Node& node, const Shape& shape) {
    const std::vector<const Shape*> forms = formsOf(shape);
    const auto found =
        std::ranges::find_if(forms, [&](const Shape* form) { return fittingShape(node, *form) != nullptr; });
    return found != forms.end() ? *found : nullptr;
}

QString nameOfForm(const Shape& form) {
    switch (form.kind) {
    case Shape::Kind::Text:
        return ValueEditor::tr("Text");
    case Shape::Kind::Integer:
    case Shape::Kind::Number:
        return ValueEditor::tr("A number");
    case Shape::Kind::List:
        return ValueEditor::tr("A list");
    case Shape::Kind::Map:
        return ValueEditor::tr("Names with values");
    case Shape::Kind::Choice:
        return qt(join(form.choices));
    case Shape::Kind::Record:
        return qt(form.fields.front().key);
    default:
        return ValueEditor::tr("A single value");
    }
}

Json freshValue(const Shape& shape) {
    Json value = starterValue(shape);
    const auto firstOptional = std::ranges::find(shape.fields, false, &Field::required);
    if (firstOptional != shape.fields.end()) {
        value[firstOptional->key] = starterValue(firstOptional->shape);
    }
    return value;
}

QString fieldName(const NodePath& path) {
    const std::size_t skipped =
        std::max(memberPathOf(Syntax::Json, path).size(), memberPathOf(Syntax::Yaml, path).size());
    Strings steps;
    for (std::size_t at = skipped; at < path.size(); ++at) {
        steps.push_back(path[at].index ? std::to_string(*path[at].index) : path[at].key);
    }
    return qt(join(steps, "/"));
}

} // namespace contend::ui
