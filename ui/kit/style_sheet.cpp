#include "ui/kit/style_sheet.h"

#include "ui/kit/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace contend::ui {
namespace {

/// Fusion, with the flat fields and indicators that a style sheet cannot give without image files.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
            const bool on = !option->state.testFlag(State_Off);
            const QColor strong = option->state.testFlag(State_Enabled) ? colors().accent : colors().muted;
            drawBox(painter, option->rect, on ? strong : colors().surface, on ? strong : colors().muted, 3);
            if (on) {
                paintIcon(*painter, option->rect.adjusted(1, 1, -1, -1),
                          option->state.testFlag(State_On) ? Icon::Check : Icon::Minus, colors().onAccent);
            }
        } else if (element == PE_PanelLineEdit && isFramed(option)) {
            drawField(painter, option);
        } else if (element != PE_FrameLineEdit) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const auto arrow = [&](SubControl part, Icon shape) {
            QRect place(0, 0, 12, 12);
            place.moveCenter(subControlRect(control, option, part, widget).center() - QPoint(1, 0));
            paintIcon(*painter, place, shape, colors().muted);
        };
        if (control == CC_ComboBox) {
            drawField(painter, option);
            arrow(SC_ComboBoxArrow, Icon::Down);
        } else if (control == CC_SpinBox) {
            drawField(painter, option);
            arrow(SC_SpinBoxUp, Icon::Up);
            arrow(SC_SpinBoxDown, Icon::Down);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        if (type == CT_ComboBox || type == CT_SpinBox || (type == CT_LineEdit && isFramed(option))) {
            size = QSize(size.width() + 8, option->fontMetrics.height() + 12);
        }
        return size;
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
        const bool text = control == CC_ComboBox ? part == SC_ComboBoxEditField
                                                 : control == CC_SpinBox && part == SC_SpinBoxEditField;
        return text ? rect.adjusted(3, 0, 0, 0) : rect;
    }

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override {
        const QRect rect = QProxyStyle::subElementRect(element, option, widget);
        return element == SE_LineEditContents && isFramed(option) ? rect.adjusted(3, 0, -3, 0) : rect;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        const bool off = hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
                         hint == SH_Widget_Animation_Duration || hint == SH_EtchDisabledText;
        return off ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

private:
    static bool isFramed(const QStyleOption* option) {
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        return frame != nullptr && frame->lineWidth > 0;
    }

    static void drawBox(QPainter* painter, const QRect& rect, const QColor& fill, const QColor& edge, int radius) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(edge);
        painter->setBrush(fill);
        painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->restore();
    }

    static void drawField(QPainter* painter, const QStyleOption* option) {
        drawBox(painter, option->rect, colors().surface,
                option->state.testFlag(State_HasFocus) ? colors().accent : colors().border, 5);
    }
};

constexpr const char* sheetTemplate = R"(
QToolTip { color: @text; background: @surface; border: 1px solid @border; padding: 5px; }
QMenuBar { background: @window; }
QMenuBar::item:selected, QMenu::item:selected { background: @selection; }
QMenu { background: @surface; border: 1px solid @border; }
QSplitter::handle { background: @border; }
QPushButton { background: @surface; border: 1px solid @border; border-radius: 5px; padding: 5px 14px; }
QPushButton:hover, QToolButton:hover { background: @raised; }
QPushButton:focus, QToolButton:focus { border: 1px solid @accent; outline: 0; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 4px; }
QToolButton:checked, QToolButton:pressed, QPushButton:pressed { background: @selection; }
QToolButton::menu-indicator, QPushButton::menu-indicator { image: none; width: 0; }
QPushButton[role=primary] { background: @accent; border-color: @accent; color: @onAccent; font-weight: bold; }
QPushButton[role=primary]:focus, QPushButton[role=primary]:hover { border-color: @text; }
QPushButton[role=primary]:disabled { background: @raised; border-color: @border; color: @muted; }
QPushButton[role=link] { background: transparent; border-color: transparent; color: @accent; padding: 0 4px; }
QPushButton[role=link]:focus, QPushButton[role=link]:hover { border-color: @accent; }
QLabel[role=muted] { color: @muted; }
QLabel[role=heading] { font-weight: bold; }
QLabel[role=title] { font-size: @largept; font-weight: bold; }
QWidget[role=surface] { background: @surface; }
QFrame[role=card] { background: @surface; border: 1px solid @border; border-radius: 8px; }
QFrame[role=bar] { background: @window; border: 0; border-bottom: 1px solid @border; }
QFrame[role=rail] { background: @window; border: 0; border-right: 1px solid @border; }
QFrame[role=rail] QToolButton { color: @muted; padding: 7px 2px 5px 2px; border-radius: 8px; }
QFrame[role=rail] QToolButton:checked { color: @text; }
QAbstractItemView[role=side] { background: @window; border: 0; }
QTableView, QTreeView, QListView { border: 0; }
QTreeView::item, QListView::item { border: 0; padding: 3px 2px; }
QTreeView::item:selected, QListView::item:selected { background: @selection; color: @text; }
QHeaderView { background: @surface; }
QHeaderView::section { background: @surface; color: @muted; border: 0; border-bottom: 1px solid @border;
                       padding: 5px 8px; }
QTabWidget::pane { border: 0; border-top: 1px solid @border; top: -1px; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { background: transparent; color: @muted; padding: 7px 12px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected:focus { background: @raised; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QProgressBar { background: @raised; border: 0; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: @accent; border-radius: 3px; }
QScrollBar { background: transparent; border: 0; }
QScrollArea { background: @window; }
QTableView { background: @surface; }
QAbstractScrollArea::corner { border: 0; background: transparent; }
QScrollBar:vertical { width: 11px; }
QScrollBar:horizontal { height: 11px; }
QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: @muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
)";

} // namespace

QStyle* makeStyle() {
    return new FlatStyle;
}

QString styleSheetFor(const Colors& colors) {
    QString sheet = sheetTemplate;
    for (const auto& [name, color] : {std::pair{"@window", colors.window},
                                      {"@surface", colors.surface},
                                      {"@raised", colors.raised},
                                      {"@border", colors.border},
                                      {"@text", colors.text},
                                      {"@muted", colors.muted},
                                      {"@selection", colors.selection},
                                      {"@accent", colors.accent},
                                      {"@onAccent", colors.onAccent}}) {
        sheet.replace(name, color.name());
    }
    return sheet.replace("@large", QString::number(qRound(QApplication::font().pointSizeF() * 1.4)));
}

} // namespace contend::ui
