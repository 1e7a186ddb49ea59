#include "core/exchange/document.h"

namespace nightscore {

Provenance Provenance::of(const Scoring& scoring, const Hypnogram& proposal, const QString& model) {
    const ScoringOptions& options = scoring.options;
    return {.program = "Nightscore " NIGHTSCORE_VERSION,
            .model = model.isEmpty() ? options.importedModel : model,
            .unreviewed = scoring.unreviewed(proposal),
            .hypopneaRule = options.hypopneaRule,
            .limits = options.limits,
            .scored = options.scored,
            .lookedFor = options.lookedFor,
            .unreviewedFamilies = options.importedUnreviewed};
}

Provenance Provenance::ofProposal(const Hypnogram& stages, const QString& model) {
    return {
        .program = "Nightscore " NIGHTSCORE_VERSION, .model = model, .unreviewed = stagedEpochsOf(stages)};
}

} // namespace nightscore
