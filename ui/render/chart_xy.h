#pragma once

#include "ui/render/chart_axis.h"
#include "ui/render/figure_panel.h"

namespace nightscore {

/// By its mark's shape a line, points, bars from 0 (`block` and `pale`), or with `isArea` a filled outline.
struct ChartSeries {
    Mark mark;
    QPolygonF points;
    /// Of bars, in the units of x.
    double width = 0.7;
    /// Of bars: the decimals of the figure over each, if they have one.
    std::optional<int> decimals;
    bool isArea = false;
};

struct ChartBox {
    double x = 0;
    /// The 5th, 25th, 50th, 75th and 95th percentile.
    std::array<double, 5> spread{};
    Ink ink;
};

/// An axis that is given no range takes that of the data.
struct XyChart {
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartSeries> series;
    std::vector<ChartBox> boxes;
    /// A square of shares from 0 to 1, row after row, at whole x and y from 0.
    std::vector<double> cells;
    /// The middle of each box is a place in the chart's own units.
    NightSpots spots;

    /// A line across the whole of x, which must have its range.
    void addLevel(double value, const QString& name);
    /// With the legend of its series.
    FigurePanel panel(const QString& title, const QString& finding) const;
};

} // namespace nightscore
