#pragma once

#include "ui/render/night_painter.h"

namespace nightscore {

/// Hypnogram, events, SpO2, position and pressure, as far as the report has them.
void paintNightOverview(QPainter& painter, const QRectF& box, const Report& report);
double nightOverviewHeight(const Report& report);

/// A hypnogram by itself, on an axis that is `length` long.
void paintStages(QPainter& painter, const QRectF& box, const Hypnogram& stages, const StartClock& start,
                 Time length);

} // namespace nightscore
