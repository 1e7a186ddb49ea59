#pragma once

#include "core/desk/workspace.h"
#include "ui/common/night_canvas.h"

#include <QVariantAnimation>

namespace nightscore {

/// The whole night above the page: hypnogram, hypnodensity, confidence, events, SpO2, spectrogram, β and γ.
class NightStrip : public NightCanvas {
public:
    explicit NightStrip(Workspace& workspace);

    /// The epochs that are lit up, for having just followed a key.
    const std::vector<Epoch>& lit() const { return lit_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void lightUp(const std::vector<Epoch>& epochs);
    std::vector<Row> eventRows() const;
    void takeAnalysis();
    void arrange();
    /// The hypnogram, or what a home test counts.
    void paintTime(const NightPainter& night, NightPainter::Lane lane) const;

    const Study& study_;
    const Analysis& analysis_;
    std::vector<Epoch> lit_;
    QVariantAnimation glow_;
    std::shared_ptr<const NightSpectra> spectra_;
    QImage spectrogram_;
    PerEpoch<float> beta_;
    PerEpoch<float> poorBeta_;
};

} // namespace nightscore
