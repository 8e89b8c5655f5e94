#pragma once

#include "ui/kit/theme.h"

#include <QTextEdit>
#include <optional>

namespace contend::ui {

struct Passage {
    enum class Style { Prose, Heading, Code };

    QString text;
    Style style = Style::Prose;
    std::optional<Tone> tone;
};

/// Read-only text in a few styles. Nothing in it is read as HTML.
class PassagePane : public QTextEdit {
public:
    PassagePane();

    void setPassages(std::vector<Passage> passages);

private:
    void fill();

    std::vector<Passage> m_passages;
};

} // namespace contend::ui
