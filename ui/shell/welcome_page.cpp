#include "ui/shell/welcome_page.h"

#include "ui/shell/preferences.h"

#include <QFileInfo>
#include <QListWidget>

namespace contend::ui {

WelcomePage::WelcomePage() : m_recent(named(new QListWidget, "recentProjects", m_recentTitle->text())) {
    withRole(this, "surface");
    auto* logo = new IconLabel(72);
    logo->setIcon(QIcon(":/icons/contend.svg"));
    QFrame* words = framed(column(
        {nullptr, plainLabel("Contend", "title"),
         paragraph(tr("Run your program and its rivals on the same cases, and see who wins and how surely."), "muted"),
         nullptr},
        0, 4));
    QHBoxLayout* heading = row({logo, words}, 0, 14);
    heading->setStretchFactor(words, 1);

    QHBoxLayout* choices = row({}, 0, 12);
    const auto offer = [&](const char* name, Icon shape, const QString& title, const QString& why,
                           void (WelcomePage::*signal)()) {
        auto* picture = new IconLabel(26);
        picture->setIcon(icon(shape, Tone::Accent));
        auto* button = named(new QPushButton(title), name, title);
        connect(button, &QPushButton::clicked, this, signal);
        choices->addWidget(framed(column({picture, paragraph(why, "muted"), nullptr, button}, 16, 12), "card"), 1);
        return button;
    };
    withRole(offer("tryExample", Icon::Try, tr("Try an example…"),
                   tr("A finished benchmark that runs in seconds, to see what results look like."),
                   &WelcomePage::exampleRequested),
             "primary");
    offer("newProject", Icon::Add, tr("New project…"),
          tr("A suite and two contenders that run as they are, to make your own."), &WelcomePage::newRequested);
    offer("openProject", Icon::Open, tr("Open a project…"), tr("A folder with contend.yaml, or a probierz harness."),
          &WelcomePage::openRequested);

    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setCursor(Qt::PointingHandCursor);
    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible()) {
            emit recentChosen(item->data(Qt::UserRole).toString());
        }
    };
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(m_recent, &QListWidget::itemActivated, this, choose);

    QFrame* middle = framed(column(
        {nullptr, framed(heading), framed(choices), framed(column({m_recentTitle, m_recent}, 0, 6)), nullptr}, 16, 22));
    middle->setMaximumWidth(760);
    QHBoxLayout* centred = row({nullptr, middle, nullptr});
    centred->setStretchFactor(middle, 100);
    setLayout(centred);
}

void WelcomePage::showEvent(QShowEvent* event) {
    QFrame::showEvent(event);
    m_recent->clear();
    for (const QString& root : recentProjects()) {
        auto* item = new QListWidgetItem(icon(Icon::Open), QFileInfo(root).fileName() + "   " + root, m_recent);
        item->setData(Qt::UserRole, root);
    }
    m_recent->setFixedHeight(std::max(0, m_recent->sizeHintForRow(0)) * m_recent->count() + 2);
    m_recent->parentWidget()->setHidden(m_recent->count() == 0);
}

} // namespace contend::ui
