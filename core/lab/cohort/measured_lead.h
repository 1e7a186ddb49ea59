#pragma once

#include "core/lab/cohort/settings.h"
#include "core/night/detection/oscillations.h"
#include "core/night/spectra/spectra.h"

namespace nightscore {

/// Whether an epoch counts in its stage's figures, or the first reason why not.
enum class EpochUse : std::uint8_t { used, marked, badSignal, outlying };
inline constexpr std::array epochUseKeys{"used", "marked", "bad_signal", "outlying"};

/// One lead of a night, epoch by epoch.
struct MeasuredLead {
    Lead lead;
    NightSpectra spectra;
    PerEpoch<EpochUse> uses;
    /// By the epoch of their onset. Empty for a lead that is too slow for them.
    PerEpoch<Oscillations> oscillations;
    /// Of all spindles, the slow ones and the fast ones.
    Coupling coupling;
    Coupling ofSlow;
    Coupling ofFast;
    Polarity polarity = Polarity::asRecorded;

    /// `stages` is `?` wherever an epoch is in no table.
    static Result<MeasuredLead> of(const Recording& recording, const Lead& lead, const Hypnogram& stages,
                                   const Events& artefacts, const CohortSettings& settings, Polarity polarity,
                                   const Progress& progress);
};

/// Some epochs of a lead, taken together.
struct LeadSummary {
    std::vector<Epoch> used;
    std::map<EpochUse, std::int64_t> counts;
    /// Of those that are used, the ones with a good fit.
    std::vector<Epoch> wellFitted;
    /// The arithmetic mean, and its fit.
    Spectrum mean;
    Oscillations oscillations;

    static LeadSummary of(const MeasuredLead& lead, const std::vector<Epoch>& epochs);
};

/// Empty for a handful of epochs. Those that give NaN do not count.
std::optional<double> medianFitOf(const MeasuredLead& lead, const std::vector<Epoch>& epochs,
                                  const std::function<double(const AperiodicFit&)>& field);

QString invertedLeadWarning(const Lead& lead);

/// CSV with a row for each spindle of a used epoch.
QByteArray spindleTable(const MeasuredLead& lead, const Hypnogram& stages);

} // namespace nightscore
