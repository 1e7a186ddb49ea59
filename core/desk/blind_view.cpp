#include "core/desk/blind_view.h"

namespace nightscore {

StoredScoring behind(Veil veil, const StoredScoring& whole) {
    // Built up from what is safe, so that a field that is added later stays hidden until it is named here.
    const ScoringOptions& options = whole.scoring.options;
    StoredScoring seen;
    seen.info = whole.info;
    seen.scoring.labels.resize(whole.scoring.labels.size());
    if (veil == Veil::everything) {
        seen.info.reason.clear();
        seen.scoring.options = {.hypopneaRule = options.hypopneaRule,
                                .positionMapping = options.positionMapping,
                                .limits = options.limits,
                                .studyType = options.studyType,
                                .ageRules = options.ageRules};
        return seen;
    }
    seen.scoring.options = options;
    for (Epoch epoch; epoch < whole.scoring.labels.endEpoch(); ++epoch)
        if (whole.scoring.labels[epoch].isByPerson())
            seen.scoring.labels[epoch] = whole.scoring.labels[epoch];
    for (const auto& [id, event] : whole.scoring.events)
        if (event.isConfirmed() && !event.isMeasured())
            seen.scoring.events.emplace(id, event);
    return seen;
}

} // namespace nightscore
