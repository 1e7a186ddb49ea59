#include "core/desk/kept_evidence.h"

namespace nightscore {

const std::optional<Result<NightEvidence>>& KeptEvidence::get() {
    Grounds grounds{.limits = study_.scoring().options.limits, .epochs = study_.recording()->epochCount()};
    for (const auto& [id, event] : study_.scoring().events)
        if (event.isMarkedArtefact())
            grounds.artefacts.push_back(event);
    if (gatheredOn_ == grounds || (study_.isGrowing() && job_.isRunning()))
        return evidence_;

    gatheredOn_ = std::move(grounds);
    evidence_.reset();
    job_.startLong(
        {},
        [recording = study_.recording(), scored = study_.events(), limits = study_.limits(), scope = scope_](
            const Progress& progress) { return gatherEvidence(*recording, scored, limits, progress, scope); },
        [this](Result<NightEvidence> evidence) {
            evidence_ = std::move(evidence);
            emit ready();
        });
    return evidence_;
}

} // namespace nightscore
