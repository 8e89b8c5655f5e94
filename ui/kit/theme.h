#pragma once

#include <QColor>
#include <QFont>
#include <QObject>
#include <map>
#include <string>

namespace contend::ui {

enum class ThemeChoice { System, Light, Dark };

/// What a colour means. Each tone also has a glyph, so that nothing is told by colour alone.
enum class Tone { Neutral, Accent, Good, Warning, Bad, Broken };

struct Colors {
    bool dark = false;
    QColor window;  ///< Bars and side panes.
    QColor surface; ///< Editors, tables and charts.
    QColor raised;  ///< Hovered things and the current line.
    QColor border;
    QColor text;
    QColor muted;
    QColor selection; ///< Behind text of the ordinary colour.
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor bad;
    QColor broken;

    [[nodiscard]] QColor of(Tone tone) const;
    /// The surface with a little of the tone, to stand behind text.
    [[nodiscard]] QColor tint(Tone tone, float strength = 0.12F) const;
};

class Theme : public QObject {
    Q_OBJECT

public:
    /// Sets the application's style, palette and style sheet.
    void apply(ThemeChoice choice);

    [[nodiscard]] const Colors& colors() const { return m_colors; }

    /// A contender keeps the colour that it was first given.
    QColor contenderColor(const std::string& id);

    /// Frees the colours, when another project is opened.
    void forgetContenders() { m_contenders.clear(); }

signals:
    void changed();

private:
    Colors m_colors;
    std::map<std::string, std::size_t> m_contenders;
};

Theme& theme();

inline const Colors& colors() {
    return theme().colors();
}

/// `✓`, `!`, `✗` and so on.
QString glyphOf(Tone tone);
QFont monospaceFont();

} // namespace contend::ui
