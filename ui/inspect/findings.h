#pragma once

#include "core/desk/head_runs.h"
#include "core/staging/inspect/attention_profile.h"
#include "ui/render/chart_lanes.h"

/// The lanes and sentences that several tabs show.
namespace nightscore {

/// "In the median it runs from … in W to … in N3."
QString stageRangeText(const PerEpoch<float>& values, const Hypnogram& stages);

/// Empty where the run has none, or is null.
PerEpoch<float> traceOf(const Staging* run, const QString& name);

NightLane betaLane(const NightSpectra& spectra, const Hypnogram& stages, PerEpoch<float> predicted = {});
NightLane gammaLane(const Staging& run, const NightSpectra* spectra);

/// The weights of attention, or else the influence of neighbours.
struct ShownWeights {
    AttentionView view;
    bool isInfluence = false;
    QString model;

    QString title() const;
    NightLane lane(const AttentionProfile& profile) const;
};

/// Null until it has been measured, and where that has failed.
std::shared_ptr<const AttentionMap> influenceMapOf(const std::shared_ptr<const HeadRuns::Influence>& found);

NightLane leadsLane(const SignalAttention& attention, const QString& model);

} // namespace nightscore
