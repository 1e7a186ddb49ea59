#pragma once

#include "core/study/workspace.h"
#include "ui/common/night_canvas.h"

namespace nightscore {

/// The whole night above the page: hypnogram, confidence, events, SpO2, spectrogram, β and γ.
class NightStrip : public NightCanvas {
public:
    explicit NightStrip(Workspace& workspace);

private:
    void takeAnalysis();
    void arrange();

    const Study& study_;
    const Analysis& analysis_;
    const Preferences& preferences_;
    std::shared_ptr<const NightSpectra> spectra_;
    QImage spectrogram_;
    PerEpoch<float> beta_;
    PerEpoch<float> poorBeta_;
};

} // namespace nightscore
