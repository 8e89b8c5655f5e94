#include "ui/author/model/workspace.h"

#include "core/project/suite.h"

namespace contend::ui {
namespace {

/// What a background check needs of a file, as its own copy.
struct Snapshot {
    explicit Snapshot(SourceFile& file)
        : text(file.text()), syntax(file.syntax()), revision(file.revision()), previous(file.review()) {
        const bool absent = file.trouble() == SourceFile::Trouble::Missing && !file.isModified();
        if (absent || file.trouble() == SourceFile::Trouble::Unreadable) {
            unread = file.cause();
            unread->span.reset();
        }
    }

    [[nodiscard]] std::shared_ptr<const Review> review(Diagnostics diagnostics) const {
        Review result = makeReview(text, syntax, unread ? Diagnostics{*unread} : std::move(diagnostics), *previous);
        result.revision = revision;
        return sharedBulk(new Review(std::move(result)));
    }

    std::string text;
    Syntax syntax;
    std::uint64_t revision;
    std::shared_ptr<const Review> previous;
    std::optional<Diagnostic> unread;
};

/// Reading a suite of megabytes, and filling a document with it, would stall the window.
std::unique_ptr<SourceFile> readSuiteAhead(const Path& path, const std::string& id, QThread* home) {
    constexpr std::size_t largeBytes = 100'000;
    auto file = std::make_unique<SourceFile>(path, id);
    if (file->text().size() > largeBytes) {
        file->prepareDocument();
    }
    file->moveToThread(home);
    return file;
}

} // namespace

struct Workspace::CheckedManifest {
    std::shared_ptr<const Review> review;
    Manifest manifest;
    std::vector<std::unique_ptr<SourceFile>> newSuites;
};

Workspace::Workspace() {
    // The first joins the edits of one gesture; the second waits for another editor to finish saving.
    for (const auto& [timer, milliseconds] : {std::pair{&m_checkTimer, 10}, std::pair{&m_diskTimer, 100}}) {
        timer->setSingleShot(true);
        timer->setInterval(milliseconds);
    }
    connect(&m_checkTimer, &QTimer::timeout, this, &Workspace::checkNow);
    connect(&m_diskTimer, &QTimer::timeout, this, &Workspace::compareWithDisk);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_diskTimer, qOverload<>(&QTimer::start));
    // Contenders write beside these files during a run, so a folder matters only while a file is not there to watch.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (std::cmp_less(m_watcher.files().size(), m_files.size())) {
            m_diskTimer.start();
        }
    });
}

void Workspace::open(const Project& project) {
    m_project = project;
    for (SourceFile* file : std::exchange(m_files, {})) {
        file->deleteLater();
    }
    m_manifest = std::make_shared<Manifest>();
    m_checkedAgainstManifest.clear();
    add(std::make_unique<SourceFile>(project.manifestFile, ""));
    watch();
    emit filesChanged();
    emit stateChanged();
    checkNow();
}

SourceFile* Workspace::add(std::unique_ptr<SourceFile> owned) {
    SourceFile* file = owned.release();
    file->setParent(this);
    connect(file, &SourceFile::textChanged, &m_checkTimer, qOverload<>(&QTimer::start));
    connect(file, &SourceFile::stateChanged, this, &Workspace::stateChanged);
    connect(file, &SourceFile::reviewed, this, [this, file] { emit reviewed(file); });
    return m_files.emplace_back(file);
}

SourceFile* Workspace::addSuite(const std::string& id, const Path& path) {
    const auto found =
        std::find_if(m_files.begin() + 1, m_files.end(), [&](const SourceFile* file) { return file->path() == path; });
    SourceFile* file = found != m_files.end() ? *found : add(std::make_unique<SourceFile>(path, id));
    file->setSuiteId(id);
    return file;
}

SourceFile* Workspace::suite(const std::string& id) const {
    const auto found = std::ranges::find(m_files, id, &SourceFile::suiteId);
    return id.empty() || found == m_files.end() ? nullptr : *found;
}

bool Workspace::isModified() const {
    return std::ranges::any_of(m_files, &SourceFile::isModified);
}

bool Workspace::isSettled() const {
    return !m_job.isBusy() && std::ranges::all_of(m_files, &SourceFile::isReviewed);
}

void Workspace::adopt(CheckedManifest& checked) {
    for (std::unique_ptr<SourceFile>& file : checked.newSuites) {
        add(std::move(file));
        // It was read before it was watched.
        m_diskTimer.start();
    }
    std::set<const SourceFile*> declared{m_files.front()};
    for (const auto& [id, path] : checked.manifest.suites) {
        if (!id.empty()) {
            declared.insert(addSuite(id, path));
        }
    }
    std::erase_if(m_files, [&](SourceFile* file) {
        const bool gone = !declared.contains(file) && !file->isModified();
        if (gone) {
            file->deleteLater();
        }
        return gone;
    });
    std::stable_sort(m_files.begin() + 1, m_files.end(),
                     [](const SourceFile* a, const SourceFile* b) { return a->suiteId() < b->suiteId(); });
    m_manifest = std::make_shared<const Manifest>(std::move(checked.manifest));
    m_checkedAgainstManifest.clear();
    watch();
    emit filesChanged();
}

void Workspace::checkNow() {
    m_checkTimer.stop();
    m_job.cancel();
    if (m_files.empty()) {
        return;
    }
    if (!manifest()->isReviewed()) {
        checkManifest();
        return;
    }
    // What has just been typed in comes before what only the manifest may have changed.
    auto next = std::ranges::find_if_not(m_files, &SourceFile::isReviewed);
    if (next == m_files.end()) {
        next = std::find_if(m_files.begin() + 1, m_files.end(),
                            [this](const SourceFile* file) { return !m_checkedAgainstManifest.contains(file); });
    }
    if (next != m_files.end()) {
        checkSuite(*next);
    }
}

void Workspace::checkManifest() {
    std::set<Path> known;
    std::for_each(m_files.begin() + 1, m_files.end(), [&](const SourceFile* file) { known.insert(file->path()); });
    m_job.start(
        [snapshot = Snapshot(*manifest()), project = m_project, known, home = thread()]() mutable {
            Loaded<Manifest> loaded = parseManifest(snapshot.text, project);
            CheckedManifest checked{snapshot.review(std::move(loaded.diagnostics)), std::move(loaded.value)};
            for (const auto& [id, path] : checked.manifest.suites) {
                if (!id.empty() && known.insert(path).second) {
                    checked.newSuites.push_back(readSuiteAhead(path, id, home));
                }
            }
            return checked;
        },
        [this](CheckedManifest checked) {
            if (checked.review->revision == manifest()->revision()) {
                if (checked.review->root) {
                    adopt(checked);
                }
                manifest()->setReview(std::move(checked.review));
                checkNow();
            }
        });
}

void Workspace::checkSuite(SourceFile* file) {
    m_job.start(
        [snapshot = Snapshot(*file), id = file->suiteId(), path = file->path(), manifest = m_manifest] {
            Manifest declaring = *manifest;
            declaring.suites[id] = path;
            return snapshot.review(parseSuite(snapshot.text, id, declaring).diagnostics);
        },
        [this, file](std::shared_ptr<const Review> review) {
            if (review->revision == file->revision()) {
                m_checkedAgainstManifest.insert(file);
                file->setReview(std::move(review));
                checkNow();
            }
        });
}

/// The folders too: an atomic save replaces the file, which ends its watch.
void Workspace::watch() {
    QStringList paths;
    for (const SourceFile* file : m_files) {
        paths << qt(file->path().native()) << qt(file->path().parent_path().native());
    }
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    m_watcher.addPaths(paths);
}

void Workspace::compareWithDisk() {
    watch();
    bool changed = false;
    for (SourceFile* file : m_files) {
        const std::uint64_t before = file->revision();
        file->compareWithDisk();
        changed = changed || file->revision() != before;
    }
    if (changed) {
        emit reloaded();
    }
}

} // namespace contend::ui
