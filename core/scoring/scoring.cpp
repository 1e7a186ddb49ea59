#include "core/scoring/scoring.h"

namespace nightscore {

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

std::int64_t Scoring::unreviewedCount(const Hypnogram& proposal) const {
    const Hypnogram stages = hypnogram(proposal);
    std::int64_t count = 0;
    for (Epoch epoch; epoch < labels.endEpoch(); ++epoch)
        count += !labels[epoch].isByPerson() && stages[epoch] != Stage::unscored ? 1 : 0;
    return count;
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
