#pragma once

#include "core/desk/workspace.h"
#include "ui/render/figure_frame.h"

#include <QWidget>

namespace nightscore {

/// Lets the user choose the panels, width, type and titles beside a preview, and saves the figure. `stem`
/// suggests the file's name.
void exportFigure(QWidget* parent, Workspace& workspace, const QString& stem, const FigurePanels& panels);

} // namespace nightscore
