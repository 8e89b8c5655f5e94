#pragma once

#include "ui/author/editor/code_editor.h"
#include "ui/kit/widgets.h"

#include <QLineEdit>

namespace contend::ui {

class FindBar : public QFrame {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor* editor);

    void open();
    void findNext(bool backwards = false);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QList<int> matches() const;
    void select(int from, bool backwards);
    void markMatches();
    void replaceAll();
    void dismiss();

    CodeEditor* m_editor;
    QLineEdit* m_sought = named(new QLineEdit, "findText", tr("Find"));
    QLineEdit* m_replacement = named(new QLineEdit, "replacementText", tr("Replace with"));
    QLabel* m_count = named(plainLabel({}, "muted"), "findCount", tr("Matches"));
};

} // namespace contend::ui
