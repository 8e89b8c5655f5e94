#pragma once

#include "core/project/project.h"
#include "core/record/store.h"
#include "ui/kit/newest_job.h"

#include <QAbstractListModel>
#include <QTimer>

namespace contend::ui {

struct CatalogEntry : RunListing {
    bool external = false; ///< Opened from outside the project.
    QString problem;       ///< Why the file cannot be read; then nothing else is known of it.

    /// Stays the same when a run's journal gives way to its file.
    [[nodiscard]] std::string key() const { return external || head.id.empty() ? file.string() : head.id; }

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString subtitle() const;
};

/// The runs of the project, newest first, after any files that were opened from elsewhere. It notices runs that other
/// processes start and finish.
class RunCatalog : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { SubtitleRole = Qt::UserRole };

    RunCatalog();

    void setProject(const Project& project);

    [[nodiscard]] const std::optional<Project>& project() const { return m_project; }

    /// Run files, or the exports of other tools.
    void openFiles(const std::vector<Path>& files);
    void refresh();
    /// While a run of our own is measured, nothing is polled.
    void setPolling(bool on);

    [[nodiscard]] const std::vector<CatalogEntry>& entries() const { return m_entries; }

    [[nodiscard]] const CatalogEntry* find(const std::string& key) const;
    [[nodiscard]] QModelIndex indexOf(const std::string& key) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// The keys of the files just asked for, the damaged among them.
    void filesOpened(const contend::Strings& keys);

private:
    void replace(bool external, std::vector<CatalogEntry> entries);

    std::optional<Project> m_project;
    std::vector<CatalogEntry> m_entries;
    std::vector<Path> m_waiting;
    std::optional<std::size_t> m_folderState;
    QTimer m_poll;
    NewestJob m_listing;
    NewestJob m_opening;
};

/// A stored time as the user's clock showed it.
QString localTime(const std::string& utc, bool withSeconds = true);

} // namespace contend::ui
