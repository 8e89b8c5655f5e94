#include "ui/kit/remarks.h"

namespace contend::ui {

Remarks::Remarks(const char* objectName, qsizetype most) : m_most(most) {
    setObjectName(objectName);
    setLayout(column({}));
    hide();
}

QList<Remark> Remarks::all(Tone tone, const Strings& sentences) {
    QList<Remark> remarks;
    for (const std::string& sentence : sentences) {
        remarks.append({tone, qt(sentence)});
    }
    return remarks;
}

void Remarks::setRemarks(QList<Remark> remarks) {
    m_remarks = std::move(remarks);
    setHidden(m_remarks.isEmpty());
    fill(false);
}

QString Remarks::text() const {
    QStringList lines;
    for (const Remark& remark : m_remarks) {
        lines.append(remark.text);
    }
    return lines.join('\n');
}

void Remarks::fill(bool unfolded) {
    if (m_lines != nullptr) {
        m_lines->hide();
        m_lines->deleteLater();
    }
    QVBoxLayout* lines = column({}, 0, 5);
    QHBoxLayout* line = nullptr;
    // A refused suite can have a problem in each of its cases, and the first hundred say enough.
    for (const Remark& remark : m_remarks.mid(0, unfolded ? 100 : m_most)) {
        auto* sign = new IconLabel(fontMetrics().height());
        sign->setIcon(toneIcon(remark.tone));
        QVBoxLayout* words = column({paragraph(remark.text)}, 0, 1);
        if (!remark.advice.isEmpty()) {
            words->addWidget(paragraph(remark.advice, "muted"));
        }
        line = row({sign});
        line->setAlignment(sign, Qt::AlignTop);
        line->addLayout(words, 1);
        lines->addLayout(line);
    }
    if (m_remarks.size() > m_most) {
        auto* fold = withRole(
            new QPushButton(unfolded ? tr("Show fewer") : tr("%1 more").arg(m_remarks.size() - m_most)), "link");
        connect(fold, &QPushButton::clicked, this, [this, unfolded] { fill(!unfolded); });
        line->addWidget(fold, 0, Qt::AlignTop);
    }
    m_lines = framed(lines);
    layout()->addWidget(m_lines);
}

} // namespace contend::ui
