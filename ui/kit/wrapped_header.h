#pragma once

#include <QHeaderView>

namespace contend::ui {

/// A header whose titles take a second line rather than widen their columns.
class WrappedHeader : public QHeaderView {
public:
    explicit WrappedHeader(QWidget* parent);

    /// The width that a section's title needs on one line, or on two.
    [[nodiscard]] int widthFor(int section, bool wrapped) const;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;

private:
    [[nodiscard]] QString titleOf(int section) const;
    [[nodiscard]] QStringList twoLines(const QString& title) const;
    [[nodiscard]] int margins(int section) const;
};

} // namespace contend::ui
