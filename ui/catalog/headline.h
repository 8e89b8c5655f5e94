#pragma once

#include "ui/kit/remarks.h"

#include <QTabWidget>

namespace contend::ui {

/// The answer in one sentence, above the caveats that go with it.
class Headline : public QFrame {
    Q_OBJECT

public:
    /// `above` stands over the sentence.
    explicit Headline(QLayout* above);

    void setText(const QString& sentence, QList<Remark> remarks);

private:
    QLabel* m_sentence = named(paragraph({}, "title"), "verdict", tr("Verdict"));
    Remarks* m_caveats = new Remarks("caveats", 2);
};

/// Tabs under a headline. They take the height that is left.
QFrame* headedTabs(Headline* headline, QTabWidget* tabs);

} // namespace contend::ui
