#include "core/night/scoring/scoring.h"

namespace nightscore {

QString titleOf(HypopneaRule rule) {
    switch (rule) {
    case HypopneaRule::threePercentOrArousal: return Tr::tr("3% or an arousal");
    case HypopneaRule::fourPercent: return Tr::tr("4%");
    default: return Tr::tr("as scored");
    }
}

Hypnogram Scoring::hypnogram(const Hypnogram& proposal) const {
    Hypnogram stages(labels.size());
    for (Epoch epoch; epoch < labels.endEpoch(); ++epoch)
        stages[epoch] =
            labels[epoch].isOpen() && proposal.holds(epoch) ? proposal[epoch] : labels[epoch].stage;
    return stages;
}

Hypnogram Scoring::reviewed() const {
    Hypnogram stages;
    for (const Label& label : labels)
        stages.push_back(label.isByPerson() ? label.stage : Stage::unscored);
    return stages;
}

std::set<Epoch> Scoring::unreviewed(const Hypnogram& proposal) const {
    std::set<Epoch> epochs = stagedEpochsOf(hypnogram(proposal));
    std::erase_if(epochs, [this](Epoch epoch) { return labels[epoch].isByPerson(); });
    return epochs;
}

std::set<Epoch> stagedEpochsOf(const Hypnogram& stages) {
    std::set<Epoch> epochs;
    for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
        if (stages[epoch] != Stage::unscored)
            epochs.insert(epochs.end(), epoch);
    return epochs;
}

Events Scoring::eventsByOnset() const {
    Events sorted;
    for (const auto& [id, event] : events)
        sorted.push_back(event);
    sortByOnset(sorted);
    return sorted;
}

Scoring importedScoring(const Hypnogram& stages, const Events& events) {
    Scoring scoring;
    for (const Stage stage : stages)
        scoring.labels.push_back({stage, stage == Stage::unscored ? Origin::open : Origin::imported});
    for (Event event : events) {
        event.id = scoring.nextEventId();
        if (const auto family = infoOf(event.type).family; family && event.state == EventState::confirmed)
            scoring.options.scored.insert(*family);
        scoring.events[event.id] = event;
    }
    return scoring;
}

} // namespace nightscore
