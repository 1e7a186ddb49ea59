#include "core/night/exchange/label_reader.h"

namespace nightscore {
namespace {

std::vector<UnknownLabel> commonestFirst(const std::map<QString, std::int64_t>& counts) {
    std::vector<UnknownLabel> labels;
    labels.reserve(counts.size());
    for (const auto& [label, count] : counts)
        labels.push_back({label, count});
    std::ranges::stable_sort(labels, std::greater(), &UnknownLabel::count);
    return labels;
}

} // namespace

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
            .mayBeSeries = namesMovementOrSeries(label),
            .isMarker = namesMarker(label),
            .episode = episodeWordOf(label)};
}

std::vector<UnknownLabel> LabelReader::unknown() const {
    return commonestFirst(unknown_);
}

QString countedLabelsText(const std::map<QString, std::int64_t>& counts) {
    constexpr qsizetype mostListed = 20;
    QStringList listed;
    for (const auto& [label, count] : commonestFirst(counts)) {
        if (listed.size() == mostListed)
            return listed.join(", ") + ", …";
        listed += QString("%1 (%2)").arg(label.left(60), QString::number(count));
    }
    return listed.join(", ");
}

} // namespace nightscore
