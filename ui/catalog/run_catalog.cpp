#include "ui/catalog/run_catalog.h"

#include "ui/kit/banner.h"
#include "ui/kit/file_choice.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace contend::ui {
namespace {

/// Changes when a run appears, ends, dies or is resumed. Far cheaper than listing the runs.
std::size_t stateOf(const Path& folder) {
    const QStringList list = QDir(textOf(folder)).entryList(QDir::NoFilter, QDir::Unsorted);
    const QSet<QString> names(list.begin(), list.end());
    std::size_t state = qHash(names);
    for (const QString& name : list) {
        if (!name.endsWith(".json") && !names.contains(name + ".json")) {
            const Result<File> journal = File::openToRead(journalFile(folder / pathOf(name)));
            state += journal ? qHashMulti(0, name, journal->isLockedElsewhere(), journal->size() > 0) : 0;
        }
    }
    return state;
}

/// The entry has the file's name as its title, so the reason need not start with the whole path.
CatalogEntry damagedEntry(const Path& file, const Diagnostic& why, bool external) {
    const QString reason = qt(why.detail());
    const QString path = textOf(file) + ' ';
    return {{.file = file}, external, reason.startsWith(path) ? reason.mid(path.size()) : reason};
}

std::vector<CatalogEntry> entriesIn(const Path& folder) {
    Loaded<std::vector<RunListing>> runs = listRuns(folder);
    std::vector<CatalogEntry> entries;
    entries.reserve(runs.value.size());
    for (RunListing& listing : runs.value) {
        listing.summary = {};
        entries.push_back({std::move(listing)});
    }
    const std::vector<Path> files = runs.diagnostics.empty() ? std::vector<Path>() : entriesOf(folder);
    for (const Diagnostic& diagnostic : runs.diagnostics) {
        // Backwards, since a longer name sorts after one with which it starts.
        const auto named = std::find_if(files.rbegin(), files.rend(), [text = diagnostic.detail()](const Path& file) {
            return text.find(file.native()) != std::string::npos;
        });
        entries.push_back(damagedEntry(named == files.rend() ? folder : *named, diagnostic, false));
    }
    return entries;
}

CatalogEntry externalEntry(const Path& file) {
    const Result<Run> run = openRun(file);
    if (!run) {
        return damagedEntry(file, run.error(), true);
    }
    return {{.head = *run, .state = run->state, .file = file}, true};
}

} // namespace

QString localTime(const std::string& utc, bool withSeconds) {
    const QDateTime time = QDateTime::fromString(qt(utc), Qt::ISODateWithMs).toLocalTime();
    return time.isValid() ? time.toString(withSeconds ? "yyyy-MM-dd HH:mm:ss" : "yyyy-MM-dd HH:mm") : qt(utc);
}

QString CatalogEntry::title() const {
    if (external || !problem.isEmpty()) {
        return textOf(file.filename());
    }
    return localTime(head.startedAt);
}

QString CatalogEntry::subtitle() const {
    if (!problem.isEmpty()) {
        return problem;
    }
    QStringList parts{qt(head.suite.id), qt(head.preset), qt(head.importedFrom)};
    if (state != RunState::Finished) {
        parts.prepend(state == RunState::Running ? RunCatalog::tr("running") : RunCatalog::tr("interrupted"));
    } else if (head.partial) {
        parts.append(RunCatalog::tr("partial"));
    }
    if (!head.regradedFrom.empty()) {
        parts.append(RunCatalog::tr("regraded"));
    }
    const auto ours = head.contenderNamed(head.ours);
    if (const auto& source = ours ? head.contenders[*ours].source : std::nullopt; source && source->commit) {
        parts.append(qt(source->commit->substr(0, 7)) + (source->dirty ? "+" : ""));
    }
    parts.removeAll("");
    parts.removeDuplicates();
    return parts.join(" · ");
}

RunCatalog::RunCatalog() {
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!m_listing.isBusy()) {
            refresh();
        }
    });
}

void RunCatalog::setProject(const Project& project) {
    m_project = project;
    m_folderState.reset();
    replace(false, {});
    setPolling(true);
}

void RunCatalog::setPolling(bool on) {
    m_poll.stop();
    if (on) {
        m_poll.start(1000);
        refresh();
    }
}

void RunCatalog::refresh() {
    if (!m_project) {
        return;
    }
    m_listing.start(
        [folder = m_project->resultsFolder(), known = m_folderState] {
            const std::size_t state = stateOf(folder);
            return std::pair(state, state == known ? std::vector<CatalogEntry>() : entriesIn(folder));
        },
        [this](std::pair<std::size_t, std::vector<CatalogEntry>> found) {
            if (std::exchange(m_folderState, found.first) != found.first) {
                replace(false, std::move(found.second));
            }
        });
}

void RunCatalog::openFiles(const std::vector<Path>& files) {
    m_waiting.insert(m_waiting.end(), files.begin(), files.end());
    m_opening.start(
        [waiting = m_waiting] {
            std::vector<CatalogEntry> opened;
            std::ranges::transform(waiting, std::back_inserter(opened), externalEntry);
            return opened;
        },
        [this](std::vector<CatalogEntry> opened) {
            m_waiting.clear();
            Strings keys;
            std::erase_if(opened, [&](const CatalogEntry& entry) {
                const bool repeated = contains(keys, entry.key());
                if (!repeated) {
                    keys.push_back(entry.key());
                }
                return repeated;
            });
            std::ranges::copy_if(m_entries, std::back_inserter(opened), [&](const CatalogEntry& entry) {
                return entry.external && !contains(keys, entry.key());
            });
            replace(true, std::move(opened));
            emit filesOpened(keys);
        });
}

void RunCatalog::replace(bool external, std::vector<CatalogEntry> entries) {
    beginResetModel();
    std::erase_if(m_entries, [external](const CatalogEntry& entry) { return entry.external == external; });
    m_entries.insert(external ? m_entries.begin() : m_entries.end(), std::move_iterator(entries.begin()),
                     std::move_iterator(entries.end()));
    endResetModel();
}

const CatalogEntry* RunCatalog::find(const std::string& key) const {
    const auto found = std::ranges::find(m_entries, key, &CatalogEntry::key);
    return found == m_entries.end() ? nullptr : &*found;
}

QModelIndex RunCatalog::indexOf(const std::string& key) const {
    const CatalogEntry* entry = find(key);
    return entry == nullptr ? QModelIndex() : index(static_cast<int>(entry - m_entries.data()));
}

int RunCatalog::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant RunCatalog::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const CatalogEntry& entry = m_entries[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole:
        return entry.title();
    case SubtitleRole:
    case Qt::AccessibleDescriptionRole:
        return entry.subtitle();
    case Qt::ToolTipRole:
        return plainToolTip(entry.subtitle() + '\n' + textOf(entry.file));
    case Qt::DecorationRole:
        if (!entry.problem.isEmpty()) {
            return toneIcon(Tone::Bad);
        }
        if (entry.state == RunState::Finished) {
            return {};
        }
        return entry.state == RunState::Running ? icon(Icon::Run, Tone::Accent) : toneIcon(Tone::Warning);
    default:
        return {};
    }
}

} // namespace contend::ui
