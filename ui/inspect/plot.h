#pragma once

#include "core/base/common/result.h"
#include "core/base/common/time.h"
#include "ui/render/figure_frame.h"

#include <qcustomplot.h>

namespace nightscore {

/// A QCustomPlot in the program's colours.
class Plot : public QCustomPlot {
public:
    Plot(const QString& name, const QString& xTitle, const QString& yTitle);

    /// Gives every axis, legend and colour bar the theme's colours. Call it after adding one.
    void applyTheme(const Theme& theme);
    /// Clears the data, and takes the colours of the present theme.
    Theme restart();
    /// One point for each epoch, at its number. NaN leaves a blank.
    QCPGraph* addTrace(const PerEpoch<float>& values, const QString& name, const QColor& colour);
    QCPGraph* addPoints(const QList<double>& x, const QList<double>& y, const QString& name,
                        const QColor& colour);
    /// The wheel and dragging zoom and pan along the epochs, within the night.
    void zoomAlongEpochs(std::int64_t epochs);
    /// A vertical line on a layer of its own, so that moving it redraws nothing else.
    void markEpoch(Epoch epoch);
    /// Fits the y axis to the data, with room for the legend.
    void fitValues();
    /// Without the cursor.
    Result<> save(const QString& path, const FigureFrame& frame = {});

private:
    QCPItemStraightLine* cursor_ = nullptr;
};

QCPColorGradient heatGradient();
/// Adds a heat map with a colour bar to its right.
QCPColorMap* addHeatMap(Plot& plot, const QString& title, int row = 0, int column = 1);

} // namespace nightscore
