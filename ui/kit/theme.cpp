#include "ui/kit/theme.h"

#include "ui/kit/style_sheet.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>
#include <array>

namespace contend::ui {
namespace {

Colors colorsFor(bool dark) {
    const auto pick = [dark](QRgb whenLight, QRgb whenDark) { return QColor(dark ? whenDark : whenLight); };
    return {.dark = dark,
            .window = pick(0xf4f5f8, 0x17191e),
            .surface = pick(0xffffff, 0x1f2229),
            .raised = pick(0xeaecf2, 0x2b2f39),
            .border = pick(0xd9dce4, 0x383d49),
            .text = pick(0x1c2130, 0xe4e7ee),
            .muted = pick(0x626a7d, 0x9aa2b4),
            .selection = pick(0xdbe6fd, 0x2b3f68),
            .accent = pick(0x2a5fdb, 0x7aa5ff),
            .onAccent = pick(0xffffff, 0x0f1626),
            .good = pick(0x12784a, 0x52c78d),
            .warning = pick(0x9a6100, 0xe8b24a),
            .bad = pick(0xc62f3b, 0xff8087),
            .broken = pick(0x8441bd, 0xc79bf2)};
}

QPalette paletteOf(const Colors& colors) {
    QPalette palette(colors.surface, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.tint(Tone::Neutral, 0.65F));
    }
    palette.setColor(QPalette::Base, colors.surface);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.surface);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::Mid, colors.border);
    return palette;
}

} // namespace

QColor Colors::of(Tone tone) const {
    return std::array{muted, accent, good, warning, bad, broken}.at(static_cast<std::size_t>(tone));
}

QColor Colors::tint(Tone tone, float strength) const {
    const QColor full = of(tone);
    const auto mix = [strength](float from, float to) { return from + (to - from) * strength; };
    return QColor::fromRgbF(mix(surface.redF(), full.redF()), mix(surface.greenF(), full.greenF()),
                            mix(surface.blueF(), full.blueF()));
}

void Theme::apply(ThemeChoice choice) {
    // Qt 6.4 has no colour-scheme API, so the platform's palette is asked before ours replaces it.
    static const bool systemIsDark = [] {
        const bool dark = QApplication::palette().window().color().lightness() < 128;
        QApplication::setStyle(makeStyle());
        return dark;
    }();
    m_colors = colorsFor(choice == ThemeChoice::System ? systemIsDark : choice == ThemeChoice::Dark);
    QApplication::setPalette(paletteOf(m_colors));
    QToolTip::setPalette(paletteOf(m_colors));
    qApp->setStyleSheet(styleSheetFor(m_colors));
    emit changed();
}

QColor Theme::contenderColor(const std::string& id) {
    // Okabe and Ito's set, then Paul Tol's muted one: both are made for colour-blind readers.
    static constexpr std::array<QRgb, 12> set{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00,
                                              0x6655bb, 0x999933, 0x882255, 0x44aa99, 0xaa4499, 0x888888};
    const QColor color(set.at(m_contenders.try_emplace(id, m_contenders.size()).first->second % set.size()));
    return m_colors.dark && color.lightness() < 110 ? color.lighter(135) : color;
}

Theme& theme() {
    static Theme instance;
    return instance;
}

QString glyphOf(Tone tone) {
    return QChar(std::array{u'–', u'●', u'✓', u'!', u'✗', u'⊘'}.at(static_cast<std::size_t>(tone)));
}

QFont monospaceFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace contend::ui
