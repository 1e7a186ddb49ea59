#pragma once

#include <QString>
#include <QStringList>

#include <cmath>
#include <vector>

namespace nightscore {

struct ChartTick {
    double value = 0;
    QString text;
};

/// A range of values, and the ticks along it.
struct ChartAxis {
    QString title;
    double lowest = INFINITY;
    double highest = -INFINITY;
    bool isLogarithmic = false;
    /// In place of round values.
    std::vector<ChartTick> named;
    /// Whether the names are set at a slant, since none of them may be left out.
    bool isSlanted = false;

    /// Places 0, 1 and so on.
    static ChartAxis ofNames(const QStringList& names, const QString& title = {});
    static ChartAxis ofHertz(double lowest, double highest);

    /// Passes over what is no number.
    void hold(double value);
    /// A little wider, but not past a 0 that it ends at.
    ChartAxis withMargins() const;
    /// From 0 at its lowest to 1 at its highest.
    double shareOf(double value) const;
    /// About so many at most.
    std::vector<ChartTick> ticks(double count) const;
    /// With the decimals that tell its values apart.
    QString textOf(double value) const;
};

} // namespace nightscore
