#pragma once

#include "ui/kit/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace contend::ui {

/// A look from the style sheet. Labels: `title`, `heading`, `muted`. Buttons: `primary`, `link`. Frames: `bar`, `rail`,
/// `card`. Item views: `side`. A plain QWidget or QFrame: `surface`.
template <class Widget>
Widget* withRole(Widget* widget, const char* role) {
    widget->setProperty("role", role);
    return widget;
}

/// Gives a widget the name by which tests find it, and the one that a screen reader says.
template <class Widget>
Widget* named(Widget* widget, const char* objectName, const QString& accessibleName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Shows an icon, in the colours of the moment.
class IconLabel : public QWidget {
public:
    explicit IconLabel(int size = 16) { setFixedSize(size, size); }

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

/// One line of plain text that gives way to its neighbours, with the whole of it as its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "");

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A label that never reads its text as HTML.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// The same, wrapped and selectable.
QLabel* paragraph(const QString& text = {}, const char* role = "");
/// A tooltip that shows the text as it is, line breaks included, whatever tags it holds.
QString plainToolTip(const QString& text);
/// The text of a button, tab or menu item, in which `&` would mark a shortcut.
QString withoutMnemonic(QString text);

/// A flat button that shows only its icon; the text is its tooltip and accessible name.
QToolButton* iconButton(Icon shape, const QString& text);
/// With a hairline handle, and no pane that can vanish.
QSplitter* splitter(Qt::Orientation orientation, const char* objectName, const QList<QWidget*>& panes);

/// A side pane that keeps its width, and a main one that takes the rest.
QSplitter* sideBySide(const char* objectName, QWidget* side, QWidget* main, int sideWidth);
/// A picker whose width does not follow its longest entry.
QComboBox* picker(const char* objectName, const QString& accessibleName, int characters = 12);
/// A page that scrolls downward.
QScrollArea* scrolling(QWidget* page);

/// A null widget stands for a stretch.
QHBoxLayout* row(const QList<QWidget*>& widgets, int margin = 0, int spacing = 8);
QVBoxLayout* column(const QList<QWidget*>& widgets, int margin = 0, int spacing = 0);
QFrame* framed(QLayout* layout, const char* role = "");

} // namespace contend::ui
