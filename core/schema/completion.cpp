#include "core/schema/completion.h"

#include "core/base/translate.h"
#include "core/syntax/spot.h"
#include "core/syntax/value_writer.h"

namespace contend {
namespace {

void stepInto(FieldPlace& place, const PathStep& step) {
    const Shape* outer = std::exchange(place.shape, nullptr);
    for (const Shape* shape : alternativesOf(*outer)) {
        if (shape->kind == Shape::Kind::Any) {
            place.shape = shape;
        } else if (shape->kind == (step.index ? Shape::Kind::List : Shape::Kind::Map)) {
            place.shape = &shape->item();
        } else if (const Field* field = shape->field(step.key)) {
            place.shape = &field->shape;
            place.field = field;
        }
    }
}

/// Inside the first pair of empty quotes or brackets, else at the end.
std::size_t caretIn(const std::string& written) {
    const std::size_t gap = std::min({written.find("\"\""), written.find("[]"), written.find("{}")});
    return gap == std::string::npos ? written.size() : gap + 1;
}

class Completer {
public:
    Completer(SourceText source, std::size_t offset)
        : m_source(source), m_writer(source), m_spot(spotAt(source, offset)) {
        // An open quote runs to the end of the line, but only what is before the caret was meant.
        const std::string_view word = source.text.substr(m_spot.word.begin, m_spot.word.size());
        if (word.starts_with('"') && offset < m_spot.word.end && word.find_first_of(",}]") != std::string_view::npos &&
            offset > m_spot.word.begin) {
            m_spot.word.end = offset;
            m_spot.colonFollows = false;
        }
        m_typed = qt(m_spot.typed).left(qt(word.substr(0, offset - m_spot.word.begin)).remove('"').size());
    }

    std::vector<Completion> list(const Shape& root) {
        const FieldPlace place = placeOf(root, m_spot.path);
        if (m_spot.role == Spot::Role::Nothing || place.shape == nullptr) {
            return {};
        }
        for (const Shape* shape : alternativesOf(*place.shape)) {
            if (m_spot.role != Spot::Role::Value) {
                offerKeys(*shape);
            }
            if (m_spot.role != Spot::Role::Key) {
                offerValues(*shape, place.field);
            }
        }
        std::ranges::stable_partition(m_completions, [this](const Completion& completion) {
            return qt(completion.label).startsWith(m_typed, Qt::CaseInsensitive);
        });
        return std::move(m_completions);
    }

private:
    void offer(const std::string& label, const Field* field, const std::string& written, std::size_t suggested = 0) {
        if (!qt(label).contains(m_typed, Qt::CaseInsensitive)) {
            return;
        }
        Completion completion{label, field, {m_spot.word, written}, caretIn(written) - suggested, suggested};
        addCommas(completion);
        m_completions.push_back(std::move(completion));
    }

    void addCommas(Completion& completion) const {
        if (m_source.syntax != Syntax::Json) {
            return;
        }
        const std::string_view text = m_source.text;
        const std::size_t next = text.find_first_not_of(" \t\r\n", m_spot.word.end);
        if (next != std::string_view::npos && (text[next] == '"' || text[next] == '{')) {
            completion.edit.replacement += ',';
        }
        const std::size_t previous = text.substr(0, m_spot.word.begin).find_last_not_of(" \t\r\n");
        if (!m_spot.path.empty() || m_spot.role == Spot::Role::Key) {
            if (text.find_first_of("{[,:", previous) != previous) {
                const std::string gap = "," + std::string(text.substr(previous + 1, m_spot.word.begin - previous - 1));
                completion.edit = {{previous + 1, m_spot.word.end}, gap + completion.edit.replacement};
                completion.caret += gap.size();
            }
        }
    }

    void offerKeys(const Shape& shape) {
        for (const Field& field : shape.fields) {
            if (contains(m_spot.otherKeys, field.key)) {
                continue;
            }
            std::string written = m_writer.inlined(field.key);
            std::size_t suggested = 0;
            if (!m_spot.colonFollows) {
                const Json starter = starterValue(field.shape);
                const std::string value = m_spot.inBrackets ? m_writer.inlined(starter) : "";
                suggested = starter.is_primitive() && !plainText(starter).empty() ? value.size() : 0;
                written += ": " + value;
            }
            offer(field.key, &field, written, suggested);
        }
    }

    void offerValues(const Shape& shape, const Field* field) {
        for (const std::string& choice : shape.choices) {
            offer(choice, field, m_writer.inlined(choice));
        }
        if (shape.kind == Shape::Kind::Boolean) {
            offer("true", field, "true");
            offer("false", field, "false");
        } else if (shape.kind == Shape::Kind::Record && m_spot.role == Spot::Role::Value && m_spot.word.size() == 0) {
            offer("{" + shape.name + "}", field, m_writer.inlined(starterValue(shape)));
        } else if (field != nullptr && field->fallback.is_primitive() && !field->fallback.is_null() &&
                   shape.choices.empty()) {
            offer(plainText(field->fallback), field, m_writer.inlined(field->fallback));
        }
    }

    SourceText m_source;
    ValueWriter m_writer;
    Spot m_spot;
    QString m_typed;
    std::vector<Completion> m_completions;
};

} // namespace

std::vector<const Shape*> alternativesOf(const Shape& shape) {
    if (shape.kind != Shape::Kind::Either) {
        return {&shape};
    }
    std::vector<const Shape*> alternatives;
    for (const Shape& inner : shape.inner) {
        std::ranges::copy(alternativesOf(inner), std::back_inserter(alternatives));
    }
    return alternatives;
}

FieldPlace placeOf(const Shape& root, const NodePath& path) {
    FieldPlace place{.path = path, .shape = &root};
    for (auto step = path.begin(); step != path.end() && place.shape != nullptr; ++step) {
        stepInto(place, *step);
    }
    place.field = place.shape != nullptr ? place.field : nullptr;
    return place;
}

FieldPlace placeAt(SourceText source, const Shape& root, std::size_t offset) {
    const Spot spot = spotAt(source, offset);
    const bool onKey = spot.role == Spot::Role::Key && spot.word.size() > 0;
    FieldPlace place = placeOf(root, onKey ? spot.path / spot.typed : spot.path);
    place.word = spot.word;
    return place;
}

std::vector<Completion> completionsAt(SourceText source, const Shape& root, std::size_t offset) {
    return Completer(source, offset).list(root);
}

Json starterValue(const Shape& shape) {
    switch (shape.kind) {
    case Shape::Kind::Boolean:
        return true;
    case Shape::Kind::Integer:
    case Shape::Kind::Number:
        return jsonNumber(shape.minimum.value_or(0) + (shape.aboveMinimum ? 1 : 0));
    case Shape::Kind::Choice:
        return shape.choices.front();
    case Shape::Kind::List:
        return Json::array();
    case Shape::Kind::Either:
        return starterValue(shape.item());
    case Shape::Kind::Map:
    case Shape::Kind::Record: {
        Json object = Json::object();
        for (const Field& field : shape.fields) {
            if (field.required) {
                object[field.key] = starterValue(field.shape);
            }
        }
        return object;
    }
    default:
        return "";
    }
}

QString helpOf(const Field& field) {
    return translate("Fields", field.help);
}

} // namespace contend
