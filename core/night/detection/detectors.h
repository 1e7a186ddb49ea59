#pragma once

#include "core/base/common/result.h"
#include "core/night/scoring/event.h"
#include "core/night/scoring/stage.h"

#include <set>
#include <span>

namespace nightscore {

enum class DetectorKind : std::uint8_t {
    breathing,
    oxygen,
    limbs,
    arousals,
    snoring,
    cheyneStokes,
    heart,
    artefacts,
    spindles,
    kComplexes,
    slowWaves,
    eyeMovements,
    beats
};

struct Detection {
    /// By onset: proposals, near misses, and invalid stretches as proposed artefacts.
    Events events;
    /// What could not be looked for, and why.
    QStringList warnings;
    /// By onset: spindles and their like, which are drawn over the signal and never decided.
    Events patterns;
    /// The detectors that had a channel to work on.
    std::set<DetectorKind> searched;
};

/// What one detector found.
struct Findings {
    Events events;
    QStringList warnings;
    bool hadChannel = true;

    static Findings withoutChannel(const QString& warning) {
        return {.warnings = {warning}, .hadChannel = false};
    }
};

class Search;

struct Detector {
    DetectorKind kind{};
    /// On the command line.
    const char* key = nullptr;
    /// Translated on screen.
    const char* title = nullptr;
    /// Whether it finds patterns for the overlay, and no proposals.
    bool isOverlay = false;
    Result<Findings> (*find)(Search&) = nullptr;
    /// Where there are stages, an event that lies wholly in these is left out.
    std::set<Stage> stagesLeftOut;
};

std::span<const Detector> detectors();
const Detector& detectorOf(DetectorKind kind);
/// From keys with commas between them, in any letter case. `all` stands for every detector.
Result<std::set<DetectorKind>> detectorsNamed(const QString& keys);

// One file each.
Result<Findings> detectBreathing(Search& search);
Result<Findings> detectDesaturations(Search& search);
Result<Findings> detectLegMovements(Search& search);
Result<Findings> detectArousals(Search& search);
Result<Findings> detectSnoring(Search& search);
Result<Findings> detectCheyneStokes(Search& search);
Result<Findings> detectHeartEvents(Search& search);
Result<Findings> detectArtefacts(Search& search);
Result<Findings> detectSpindles(Search& search);
Result<Findings> detectKComplexes(Search& search);
Result<Findings> detectSlowWaves(Search& search);
Result<Findings> detectEyeMovements(Search& search);
Result<Findings> detectBeats(Search& search);

} // namespace nightscore
