#include "ui/kit/file_choice.h"

#include <QFileDialog>

namespace contend::ui {

Path pathOf(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

QString textOf(const Path& path) {
    return QFile::decodeName(path.c_str());
}

std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title, const QString& stem,
                                         const QList<FileKind>& kinds) {
    QStringList filters;
    for (const FileKind& kind : kinds) {
        filters.append(QString("%1 (*%2)").arg(kind.name, kind.extension));
    }
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.first().extension);
    dialog.selectFile(stem);
    const auto filtered = [&] { return std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter())); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&] { dialog.setDefaultSuffix(kinds[filtered()].extension); });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const QString file = dialog.selectedFiles().value(0);
    const auto typed = std::ranges::find_if(kinds, [&](const FileKind& kind) { return file.endsWith(kind.extension); });
    return SaveChoice{pathOf(file), typed == kinds.end() ? filtered() : typed - kinds.begin()};
}

} // namespace contend::ui
