#include "ui/catalog/headline.h"

namespace contend::ui {

Headline::Headline(QLayout* above) {
    QVBoxLayout* lines = column({framed(above), m_sentence, m_caveats}, 0, 6);
    lines->setContentsMargins(14, 8, 12, 4);
    setLayout(lines);
}

void Headline::setText(const QString& sentence, QList<Remark> remarks) {
    m_sentence->setText(sentence);
    m_caveats->setRemarks(std::move(remarks));
}

QFrame* headedTabs(Headline* headline, QTabWidget* tabs) {
    QVBoxLayout* layout = column({headline, tabs});
    layout->setStretchFactor(tabs, 1);
    return framed(layout, "surface");
}

} // namespace contend::ui
