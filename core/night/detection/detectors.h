#pragma once

#include "core/base/common/result.h"
#include "core/night/scoring/event.h"
#include "core/night/scoring/stage.h"
#include "core/night/scoring/study_type.h"

#include <set>
#include <span>

namespace nightscore {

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

    Result<Findings> (*find)(Search&) = nullptr;
    /// Where there are stages, an event that lies wholly in these is left out.
    std::set<Stage> stagesLeftOut;

    /// Whether it finds patterns for the overlay, and no proposals.
    bool isOverlay() const;
    /// Whether what it proposes is scored in such a study.
    bool serves(const StudyTypeInfo& type) const;
};

std::span<const Detector> detectors();
const Detector& detectorOf(DetectorKind kind);
/// From keys with commas between them, in any letter case. `all` stands for every detector.
Result<std::set<DetectorKind>> detectorsNamed(const QString& keys);

} // namespace nightscore
