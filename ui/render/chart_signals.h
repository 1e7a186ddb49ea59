#pragma once

#include "core/desk/pager.h"
#include "ui/render/figure_panel.h"

namespace nightscore {

/// A page for a paper: in one ink, over its seconds, with a bar for each scale in µV.
FigurePanel signalsPanel(const QString& title, const std::shared_ptr<const PaneContent>& content);

} // namespace nightscore
