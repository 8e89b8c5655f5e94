#pragma once

#include "core/base/text.h"
#include "ui/kit/widgets.h"

namespace contend::ui {

struct Remark {
    Tone tone = Tone::Neutral;
    QString text;
    QString advice;
};

/// Sentences, each after the sign of its tone. Those beyond `most` are folded away until asked for.
class Remarks : public QWidget {
    Q_OBJECT

public:
    Remarks(const char* objectName, qsizetype most);

    void setRemarks(QList<Remark> remarks);

    /// All of them, a line each, folded or not.
    [[nodiscard]] QString text() const;

    static QList<Remark> all(Tone tone, const Strings& sentences);

private:
    void fill(bool unfolded);

    QList<Remark> m_remarks;
    qsizetype m_most;
    QWidget* m_lines = nullptr;
};

} // namespace contend::ui
