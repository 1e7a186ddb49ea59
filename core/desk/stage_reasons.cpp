#include "core/desk/stage_reasons.h"

namespace nightscore {

StageReasons::StageReasons(Study& study, Analysis& analysis) : study_(study), analysis_(analysis) {
    connect(&study, &Study::cursorChanged, this, &StageReasons::changed);
    connect(&study, &Study::scoringChanged, this, &StageReasons::changed);
    connect(&analysis, &Analysis::changed, this, &StageReasons::changed);
    connect(&evidence_, &KeptEvidence::ready, this, &StageReasons::changed);
}

Stage StageReasons::stage() const {
    const Staging* proposal = analysis_.answer();
    return proposal != nullptr ? proposal->stages[study_.cursor()] : Stage::unscored;
}

Result<std::vector<Sign>> StageReasons::signs() {
    if (study_.sight() == Sight::blind)
        return fail(Tr::tr("Hidden in blind scoring."));
    const auto& gathered = evidence_.get();
    if (!gathered)
        return fail(Tr::tr("Finding spindles and other patterns") + "…");
    return gathered->map([this](const NightEvidence& evidence) {
        return evidence.epochs.holds(study_.cursor()) ? signsOf(evidence, study_.cursor(), stage())
                                                      : std::vector<Sign>();
    });
}

void StageReasons::explain() {
    if (run_ != analysis_.staging()) {
        run_ = analysis_.staging();

        explanation_.reset();
        modelJob_.start(analysis_.explainerMaker(run_), [this](Result<Explainer> made) {
            explainer_ = std::move(made).map(
                [](Explainer&& one) { return std::make_shared<const Explainer>(std::move(one)); });
            emit changed();
        });
        return;
    }
    asked_ = {study_.cursor(), stage()};
    explanation_.reset();
    modelJob_.start(
        [explainer = explainer_, asked = asked_](const Progress& progress) {
            return explainer.and_then(
                [&](const auto& ready) { return ready->explain(asked.first, asked.second, progress); });
        },
        [this](Result<Explanation> explanation) {
            explanation_ = std::move(explanation);
            emit changed();
        });
}

Result<Explanation> StageReasons::explanation() {
    if (study_.sight() == Sight::blind)
        return fail(Tr::tr("Hidden in blind scoring."));
    if (stage() == Stage::unscored)
        return fail(Tr::tr("No stage is proposed."));
    if (study_.isGrowing())
        return fail(Tr::tr("The model gives its reasons once the recording has ended."));
    const auto& run = analysis_.staging();
    if (!run && !analysis_.problems().isEmpty())
        return fail(analysis_.problems().front());
    if (publishedModelNamed(analysis_.answer()->head) != nullptr)
        return fail(Tr::tr("%1 gives no reasons.").arg(titleOfMember(analysis_.answer()->head)));
    if (run && !analysis_.answer()->restsOn(*run))
        return fail(Tr::tr("Another model made this proposal (%1). Stage again to see the reasons of %2.")
                        .arg(analysis_.answer()->modelName(), run->modelName()));
    if (explanation_ && run == run_ && asked_ == std::pair(study_.cursor(), stage()))
        return *explanation_;
    // A question that is under way is left to finish, since cancelling it would restart the helper.
    if (run && !modelJob_.isRunning())
        explain();
    return fail("…");
}

} // namespace nightscore
