#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Opens one file, or adds several as cases. Where they, or the files beside the one, seem to be pieces of a
/// night, it first offers to join them.
void openFiles(QWidget* parent, Workspace& workspace, const QStringList& paths,
               const std::function<void()>& beforeAdding = {});
void askToOpen(QWidget* parent, Workspace& workspace);

} // namespace nightscore
