#include "ui/score/night_strip.h"

#include "core/inspect/traces.h"

namespace nightscore {

NightStrip::NightStrip(Workspace& workspace)
    : NightCanvas(*workspace.study(), 7), study_(*workspace.study()), analysis_(*workspace.analysis()),
      preferences_(workspace.preferences()) {
    setAccessibleName(Tr::tr("The night"));
    setMinimumHeight(6 * fontMetrics().height());
    connect(&study_, &Study::scoringChanged, this, &NightStrip::arrange);
    connect(&analysis_, &Analysis::changed, this, &NightStrip::takeAnalysis);
    takeAnalysis();
}

void NightStrip::takeAnalysis() {
    const bool isNew = spectra_ != analysis_.spectra();
    spectra_ = analysis_.spectra();
    if (isNew && spectra_) {
        spectrogram_ = spectrogramOf(*spectra_);
        beta_ = betaOf(*spectra_);
        poorBeta_ = betaOf(*spectra_, false);
    }
    arrange();
}

void NightStrip::arrange() {
    using Lane = NightPainter::Lane;
    std::vector<Row> rows{{5, [this](const NightPainter& night, Lane lane) {
                               night.lights(lane, timeInBedOf(study_.hypnogram(), study_.events()));
                               night.hypnogram(lane, study_.hypnogram(), [this](Epoch epoch) {
                                   return study_.scoring().labels[epoch].isByPerson();
                               });
                           }}};
    if (study_.proposal() != nullptr)
        rows.push_back({1.1, [this](const NightPainter& night, Lane lane) {
                            night.confidence(lane, *study_.proposal(),
                                             preferences_.doubtBelowPercent / 100.0);
                        }});
    const auto isShown = [](const Event& event) {
        return event.isConfirmedOrProposed() && event.type != EventType::desaturation &&
               event.type != EventType::other;
    };
    if (std::ranges::any_of(study_.events(), isShown))
        rows.push_back({0.9, [this, isShown](const NightPainter& night, Lane lane) {
                            night.title(lane, Tr::tr("Events"));
                            night.events(lane, study_.events(), isShown);
                        }});
    if (const auto& trends = analysis_.trends(); trends && trends->spo2)
        rows.push_back(
            {1.4, [trends](const NightPainter& night, Lane lane) { night.oxygen(lane, *trends->spo2); }});
    if (const auto& trends = analysis_.trends(); trends && trends->heartRate)
        rows.push_back({1.2, [trends](const NightPainter& night, Lane lane) {
                            night.heartRate(lane, *trends->heartRate);
                        }});
    if (spectra_) {
        rows.push_back(
            {2.2, [this](const NightPainter& night, Lane lane) { night.spectrogram(lane, spectrogram_); }});
        rows.push_back({1.7, [this](const NightPainter& night, Lane lane) {
                            const Theme& theme = night.theme();
                            const bool hasGamma =
                                study_.proposal() != nullptr && study_.proposal()->traces.contains("gamma");
                            night.title({lane.top, hasGamma ? lane.height / 2 : lane.height}, "β", theme.ink);
                            night.band({lane.top + lane.height - 2, 2}, poorBeta_.endEpoch(),
                                       [&](Epoch epoch) {
                                           return std::isnan(poorBeta_[epoch]) ? QColor() : theme.warning;
                                       });
                            night.trace(lane, beta_, theme.ink);
                            if (hasGamma) {
                                night.title({lane.top + lane.height / 2, lane.height / 2}, "γ", theme.accent);
                                night.trace(lane, study_.proposal()->traces.at("gamma"), theme.accent);
                            }
                        }});
    }
    setRows(std::move(rows));
}

} // namespace nightscore
