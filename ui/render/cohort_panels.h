#pragma once

#include "ui/render/figure_panel.h"

/// The kinds of plot that only a cohort is drawn with. They know nothing of what they show.
namespace nightscore {

struct StripPoint {
    double value = 0;
    std::size_t night = 0;
    Epoch epoch;
    QString name;
    bool isOutlying = false;
};

/// Points along one line, with a mark for their middle.
struct Strip {
    QString label;
    Ink ink = &Theme::muted;
    std::vector<StripPoint> points;
    std::optional<double> centre;
    std::optional<double> lower;
    std::optional<double> upper;
};

/// On one axis, with each middle and its limits in figures.
FigurePanel stripPanel(const QString& title, std::vector<Strip> strips, bool showsZero = false);

/// The first row has the headings. In the others, the first cell is a name and the rest are figures.
FigurePanel tablePanel(const QString& title, const std::vector<QStringList>& rows);

} // namespace nightscore
