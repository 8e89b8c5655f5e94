#pragma once

#include "ui/author/model/restructure.h"

#include <QAbstractItemModel>
#include <QPointer>

namespace contend::ui {

/// The manifest with its contenders, then each suite with its cases.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role : int { RefusalsRole = Qt::UserRole, WarningsRole, NoteRole };

    explicit OutlineModel(Workspace& workspace);

    [[nodiscard]] Location locationOf(const QModelIndex& index) const;
    /// Of the case or contender that the place lies in, else of its file.
    [[nodiscard]] QModelIndex indexOf(const Location& location) const;

    /// When rows go, a view moves its selection, which is then not the user's choice.
    [[nodiscard]] bool isUpdating() const { return m_updating; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;

    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void renameRequested(const contend::ui::Location& entry, const QString& id);

private:
    struct Group {
        QPointer<SourceFile> file;
        std::shared_ptr<const Review> review;
        int rows = 0;
    };

    void takeFiles();
    void takeReview(SourceFile* file);
    [[nodiscard]] const Group& groupOf(const QModelIndex& index) const;
    /// Null for a file.
    [[nodiscard]] const Member* memberOf(const QModelIndex& index) const;

    Workspace& m_workspace;
    std::vector<Group> m_groups;
    bool m_updating = false;
};

} // namespace contend::ui
