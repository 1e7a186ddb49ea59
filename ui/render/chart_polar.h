#pragma once

#include "ui/render/figure_panel.h"

namespace nightscore {

/// Phases of the slow oscillation, with its positive peak to the right and its trough to the left.
struct PolarChart {
    struct Point {
        double degrees = 0;
        /// From 0 in the middle to 1 at the rim.
        double strength = 0;
        Mark mark;
        std::optional<NightSpot> spot;
    };

    /// In radians. The area of a wedge is their number in it.
    std::vector<double> phases;
    /// Those whose mark is a line are drawn from the middle.
    std::vector<Point> points;

    FigurePanel::Paint painting() const;
};

} // namespace nightscore
