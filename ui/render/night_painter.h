#pragma once

#include "core/night/report/report.h"
#include "core/night/spectra/spectra.h"
#include "core/staging/stager/staging.h"
#include "ui/render/theme.h"

#include <QImage>

namespace nightscore {

/// Draws lanes of a night on one time axis, each with its title in the margin to the left of the scale.
class NightPainter {
public:
    /// A lane's top and height.
    struct Lane {
        double top;
        double height;
    };

    NightPainter(QPainter& painter, const Theme& theme, const TimeScale& scale, double marginLeft)
        : painter_(painter), theme_(theme), scale_(scale), marginLeft_(marginLeft) {}

    const Theme& theme() const { return theme_; }
    QPainter& painter() const { return painter_; }
    const TimeScale& scale() const { return scale_; }
    double marginWidth() const { return scale_.left - marginLeft_; }
    void title(Lane lane, const QString& text, const QColor& colour = {}) const;
    void clockAxis(Lane lane, const StartClock& start) const;
    /// Epochs that `isSettled` denies are drawn pale and thin.
    void hypnogram(Lane lane, const Hypnogram& stages,
                   const std::function<bool(Epoch)>& isSettled = {}) const;
    /// One colour for each epoch; an invalid one draws nothing.
    void band(Lane lane, Epoch end, const std::function<QColor(Epoch)>& colourAt) const;
    /// The model's doubt, and the stretches of bad signal.
    void confidence(Lane lane, const Staging& staging, const std::set<Epoch>& doubtful) const;
    /// Each stage's probability, stacked in the hypnogram's order.
    void hypnodensity(Lane lane, const PerEpoch<Probabilities>& probabilities) const;
    void events(Lane lane, const Events& events, const std::function<bool(const Event&)>& wanted) const;
    void oxygen(Lane lane, const Trend& spo2) const;
    void heartRate(Lane lane, const Trend& rate) const;
    void leak(Lane lane, const Trend& leak) const;
    void positions(Lane lane, const std::vector<PositionSpan>& spans) const;
    void spectrogram(Lane lane, const QImage& image) const;
    /// Scaled to its own range over the night, with gaps at NaN.
    void trace(Lane lane, const PerEpoch<float>& values, const QColor& colour) const;
    /// The same, with its name and its range.
    void scaledTrace(Lane lane, const QString& name, const PerEpoch<float>& values,
                     const QColor& colour) const;
    /// Shades what lies outside time in bed.
    void lights(Lane lane, const TimeInBed& inBed) const;
    void shade(Lane lane, const std::vector<TimeRange>& outside) const;
    /// A home test's time: what is monitored, and in the analysed span, wake and bad signal.
    void monitoring(Lane lane, const Monitoring& time, const TimeSet& markedWake) const;
    /// IPAP and EPAP as steps, each with its setting.
    void pressures(Lane lane, const Events& events) const;

private:
    EpochRange visibleOf(Epoch end) const;
    /// The lowest to the highest value in each column of pixels.
    void envelope(const Trend& trend, const std::function<double(double)>& yOf, const QColor& colour) const;
    void rule(double y) const;
    /// The values at the lane's edges stand beside them or, in a low lane, after its name.
    void titleWithScale(Lane lane, const QString& name, const QString& lowest, const QString& highest) const;

    QPainter& painter_;
    Theme theme_;
    TimeScale scale_;
    double marginLeft_;
};

/// A column for each epoch, from 25 Hz at the top; transparent where there is no spectrum.
QImage spectrogramOf(const NightSpectra& spectra);

} // namespace nightscore
