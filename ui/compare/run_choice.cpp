#include "ui/compare/run_choice.h"

namespace contend::ui {

RunChoice::RunChoice(RunCatalog& catalog) : m_catalog(catalog) {
    QIdentityProxyModel::setSourceModel(&catalog);
    connect(this, &RunChoice::modelReset, this, [this] {
        if (m_deliberate) {
            set(m_keys);
        }
        if (!m_deliberate || m_keys.empty()) {
            chooseNewest();
        }
    });
}

void RunChoice::choose(const Strings& keys) {
    m_deliberate = true;
    set(keys);
}

void RunChoice::chooseNewest() {
    m_deliberate = false;
    std::map<std::string, std::string> newestOfSuite;
    for (const CatalogEntry& entry : m_catalog.entries()) {
        if (entry.state == RunState::Finished && entry.problem.isEmpty() && !entry.external) {
            if (const auto [newer, first] = newestOfSuite.try_emplace(entry.head.suite.id, entry.key()); !first) {
                return set({entry.key(), newer->second});
            }
        }
    }
    set({});
}

void RunChoice::putAt(std::size_t place, const std::string& key) {
    Strings keys = m_keys;
    if (const auto found = std::ranges::find(keys, key); found != keys.end() && place < keys.size()) {
        std::swap(keys[place], *found);
        choose(keys);
    }
}

void RunChoice::set(Strings keys) {
    std::erase_if(keys, [this](const std::string& key) {
        const CatalogEntry* entry = m_catalog.find(key);
        return entry == nullptr || !entry->problem.isEmpty();
    });
    m_keys = std::move(keys);
    // By their files, since a run that ends keeps its key and has more to show.
    std::vector<Path> files;
    std::ranges::transform(chosen(), std::back_inserter(files), &CatalogEntry::file);
    if (std::exchange(m_files, files) == files) {
        return;
    }
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0), {Qt::CheckStateRole});
    }
    emit changed();
}

std::vector<CatalogEntry> RunChoice::chosen() const {
    std::vector<CatalogEntry> entries;
    for (const std::string& key : m_keys) {
        if (const CatalogEntry* entry = m_catalog.find(key)) {
            entries.push_back(*entry);
        }
    }
    return entries;
}

const CatalogEntry& RunChoice::entryAt(const QModelIndex& index) const {
    return m_catalog.entries()[static_cast<std::size_t>(index.row())];
}

QVariant RunChoice::data(const QModelIndex& index, int role) const {
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        return contains(m_keys, entryAt(index).key()) ? Qt::Checked : Qt::Unchecked;
    }
    return QIdentityProxyModel::data(index, role);
}

Qt::ItemFlags RunChoice::flags(const QModelIndex& index) const {
    return QIdentityProxyModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     index.isValid() && entryAt(index).problem.isEmpty());
}

bool RunChoice::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !index.isValid()) {
        return false;
    }
    const CatalogEntry& entry = entryAt(index);
    Strings keys = m_keys;
    std::erase(keys, entry.key());
    if (value.toInt() == Qt::Checked) {
        // Of two runs, the older is the baseline.
        const bool older = keys.size() == 1 && entry.head.startedAt < m_catalog.find(keys[0])->head.startedAt;
        keys.insert(older ? keys.begin() : keys.end(), entry.key());
    }
    choose(keys);
    return true;
}

} // namespace contend::ui
