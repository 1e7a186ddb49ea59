#pragma once

#include "ui/render/theme.h"

#include <functional>

/// The kinds of plot that a cohort is drawn with. They know nothing of what they show.
namespace nightscore {

/// A part of a plot that stands for a place in a night.
struct NightSpot {
    QRectF box;
    std::size_t night = 0;
    /// From its left edge to its right.
    EpochRange epochs;
    QString text;

    Epoch epochAt(double x) const;
};
using NightSpots = std::vector<NightSpot>;

struct CohortPanel {
    double height = 0;
    /// It takes a row to itself.
    bool isWide = false;
    std::function<void(QPainter&, const QRectF&, const Theme&, NightSpots&)> paint;
};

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
    QColor colour;
    std::vector<StripPoint> points;
    std::optional<double> centre;
    std::optional<double> lower;
    std::optional<double> upper;
};

/// On one axis, with each middle and its limits in figures.
CohortPanel stripPanel(const QString& title, std::vector<Strip> strips, bool showsZero = false);

struct SpectrumCurve {
    QString label;
    QColor colour;
    /// Hertz, and log10 power.
    QPolygonF points;
};

/// On logarithmic axes.
CohortPanel spectrumPanel(const QString& title, std::vector<SpectrumCurve> curves);

/// One line of a table. The first cell is a name, and the rest are figures.
CohortPanel linePanel(const QStringList& cells, bool isHeading = false);

} // namespace nightscore
