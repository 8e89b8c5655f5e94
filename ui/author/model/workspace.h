#pragma once

#include "ui/author/model/source_file.h"
#include "ui/kit/newest_job.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <set>

namespace contend::ui {

/// A project's manifest and the suites that its text declares. Keeps them checked, and in step with the disk.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    void open(const Project& project);

    [[nodiscard]] const Project& project() const { return m_project; }

    /// The manifest first. A suite with unsaved edits stays even when it is no longer declared.
    [[nodiscard]] const std::vector<SourceFile*>& files() const { return m_files; }

    [[nodiscard]] SourceFile* manifest() const { return m_files.empty() ? nullptr : m_files.front(); }

    [[nodiscard]] SourceFile* suite(const std::string& id) const;
    /// Opens a suite that the manifest is about to declare.
    SourceFile* addSuite(const std::string& id, const Path& path);

    [[nodiscard]] bool isModified() const;
    /// Whether every text has been checked as it stands.
    [[nodiscard]] bool isSettled() const;
    /// Without the pause that lets a burst of keys pass.
    void checkNow();
    void compareWithDisk();

signals:
    /// A file that has gone is deleted later, so that views can let go of it.
    void filesChanged();
    void reviewed(contend::ui::SourceFile* file);
    void stateChanged();
    /// A file without edits took in a change on disk.
    void reloaded();

private:
    struct CheckedManifest;

    SourceFile* add(std::unique_ptr<SourceFile> owned);
    void adopt(CheckedManifest& checked);
    void checkManifest();
    void checkSuite(SourceFile* file);
    void watch();

    Project m_project;
    std::vector<SourceFile*> m_files;
    std::shared_ptr<const Manifest> m_manifest; ///< Of the last text that parsed.
    std::set<const SourceFile*> m_checkedAgainstManifest;
    QTimer m_checkTimer;
    QTimer m_diskTimer;
    QFileSystemWatcher m_watcher;
    NewestJob m_job;
};

} // namespace contend::ui
