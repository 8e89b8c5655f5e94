#pragma once

#include "ui/catalog/run_catalog.h"

#include <QIdentityProxyModel>

namespace contend::ui {

/// The catalog, with a tick beside each run that is to be compared.
class RunChoice : public QIdentityProxyModel {
    Q_OBJECT

public:
    explicit RunChoice(RunCatalog& catalog);

    /// Keys of the catalog; the first is the baseline and the second the candidate. Damaged files are left out.
    void choose(const Strings& keys);
    /// Makes one of the chosen the baseline (0) or the candidate (1). It changes places with the run that was.
    void putAt(std::size_t place, const std::string& key);

    /// The two newest finished runs of one suite, until the user chooses.
    void chooseNewest();

    [[nodiscard]] std::vector<CatalogEntry> chosen() const;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void changed();

private:
    [[nodiscard]] const CatalogEntry& entryAt(const QModelIndex& index) const;
    void set(Strings keys);

    RunCatalog& m_catalog;
    Strings m_keys;
    std::vector<Path> m_files;
    bool m_deliberate = false;
};

} // namespace contend::ui
