#include "ui/author/form/form_buttons.h"

#include "ui/kit/widgets.h"

#include <QPainter>

namespace contend::ui {
namespace {

class ExplainedMenu : public QMenu {
public:
    using QMenu::QMenu;

    void makeRoomForHelp() {
        constexpr int widestHelp = 560;
        int helpWidth = 0;
        for (const QAction* action : actions()) {
            helpWidth = std::max(helpWidth, fontMetrics().horizontalAdvance(action->whatsThis()) + 12);
        }
        m_helpLeft = sizeHint().width();
        setMinimumWidth(m_helpLeft + std::min(helpWidth, widestHelp));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QMenu::paintEvent(event);
        QPainter painter(this);
        painter.setPen(colors().muted);
        for (QAction* action : actions()) {
            const QRect room = actionGeometry(action).adjusted(m_helpLeft, 0, -6, 0);
            painter.drawText(room, Qt::AlignVCenter,
                             fontMetrics().elidedText(action->whatsThis(), Qt::ElideRight, room.width()));
        }
    }

private:
    int m_helpLeft = 0;
};

} // namespace

QToolButton* formButton(const QIcon& picture, const QString& text, bool labelled) {
    QToolButton* button = iconButton(Icon::Add, text);
    button->setIcon(picture);
    button->setIconSize({12, 12});
    button->setFocusPolicy(Qt::TabFocus);
    if (labelled) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setToolTip({});
    }
    return button;
}

void attachMenu(QAbstractButton* button, std::function<void(QMenu*)> fill) {
    QObject::connect(button, &QAbstractButton::clicked, button, [button, fill = std::move(fill)] {
        auto* menu = new ExplainedMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(menu);
        menu->makeRoomForHelp();
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

} // namespace contend::ui
