#include "core/night/exchange/label_reader.h"

namespace nightscore {

LabelReader::Sense LabelReader::senseOf(const QString& label) {
    constexpr std::size_t mostKept = 10'000;
    if (const auto found = senses_.find(label); found != senses_.end())
        return found->second;
    Sense sense = lookUp(label);
    if (senses_.size() == mostKept)
        senses_.clear();
    senses_.emplace(label, sense);
    return sense;
}

LabelReader::Sense LabelReader::lookUp(const QString& label) const {
    if (const auto meaning = settings_.labels.find(label))
        return {.asStage = meaning->type == EventType::ignored ? Stage::unscored : meaning->stage,
                .amongEvents = meaning->stage,
                .event = meaning->eventFor(label),
                .isMapped = true};
    return {.asStage = stageOfLabel(label),
            .amongEvents = stageAmongEvents(label),
            .event = eventOfLabel(label),
            .looksLikeStage = looksLikeStage(label),
            .mayBeSeries = namesMovementOrSeries(label)};
}

std::vector<UnknownLabel> LabelReader::unknown() const {
    std::vector<UnknownLabel> labels;
    labels.reserve(unknown_.size());
    for (const auto& [label, count] : unknown_)
        labels.push_back({label, count});
    std::ranges::stable_sort(labels, std::greater(), &UnknownLabel::count);
    return labels;
}

} // namespace nightscore
