#pragma once

#include "core/base/files.h"

#include <QWidget>

namespace contend::ui {

Path pathOf(const QString& text);
QString textOf(const Path& path);

struct FileKind {
    QString name;
    QString extension; ///< With its dot.
};

struct SaveChoice {
    Path file;
    qsizetype kind = 0;
};

/// A name without an extension gets that of the chosen kind, before any question about replacing a file.
std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title, const QString& stem,
                                         const QList<FileKind>& kinds);

} // namespace contend::ui
