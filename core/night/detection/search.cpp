#include "core/night/detection/search.h"

#include <cmath>

namespace nightscore {

Search::Search(const Recording& recording, const DetectionRequest& request, const Progress& progress)
    : recording_(recording), request_(request), progress_{.stop = progress.stop},
      marked_(eventsWhere(request.scored, [](const Event& event) { return event.isMarkedArtefact(); })) {}

Result<Findings> Search::findingsOf(DetectorKind kind) {
    if (const auto known = findings_.find(kind); known != findings_.end())
        return known->second;
    RETURN_IF_ERROR(progress_.check());
    const Detector& detector = detectorOf(kind);
    ASSIGN_OR_RETURN(Findings found, detector.find(*this));
    // A rate that is fast in a sleeping adult is usual in a child.
    if (request_.isByChildRules)
        std::erase_if(found.events, [](const Event& event) { return event.type == EventType::tachycardia; });
    const TimeSet gaps(recording_.gaps());
    std::map<QString, TimeSet> markedByChannel;
    std::erase_if(found.events, [&](const Event& event) {
        const auto isOnChannel = [&](const Event& mark) {
            return mark.channel.isEmpty() || mark.channel == event.channel;
        };
        if (!markedByChannel.contains(event.channel))
            markedByChannel.emplace(event.channel, eventsWhere(marked_, isOnChannel));
        return gaps.overlaps(event.range()) || markedByChannel.at(event.channel).overlaps(event.range()) ||
               liesIn(event.range(), detector.stagesLeftOut);
    });
    sortByOnset(found.events);
    findings_.emplace(kind, found);
    return found;
}

Result<std::optional<Heartbeats>> Search::heartbeats() {
    if (!heartbeats_) {
        ASSIGN_OR_RETURN(heartbeats_, readHeartbeats(recording_, progress_));
    }
    return heartbeats_;
}

Result<Trend> Search::read(const Lead& lead, double rateHz, Reduction reduction,
                           const FilterBand& band) const {
    ASSIGN_OR_RETURN(Trend trend, readTrend(recording_, lead, rateHz, reduction, band, progress_));
    invalidateMarked(trend, lead);
    return trend;
}

Result<Trend> Search::readSlowWave(const Lead& lead, const FilterBand& band) const {
    constexpr double rateHz = 50;
    // A mean of four samples or more keeps mains hum out of the band, so the filter can run at the low rate.
    if (lead.rateHz() < 4 * rateHz)
        return read(lead, rateHz, Reduction::mean, band);
    ASSIGN_OR_RETURN(Trend wave, read(lead, rateHz, Reduction::mean));
    ZeroPhaseFilter(band, rateHz).apply(wave.values);
    return wave;
}

void Search::invalidateMarked(Trend& trend, const Lead& lead) const {
    for (const Event& mark : marked_)
        if (mark.channel.isEmpty() || mark.channel == lead.name || mark.channel == lead.source.name ||
            (lead.reference && mark.channel == lead.reference->name))
            trend.invalidate(mark.range());
}

Events Search::invalidStretchesOf(const Trend& trend) const {
    constexpr Time shortest = std::chrono::seconds(5);
    Trend unexplained = trend;
    for (const TimeRange& gap : recording_.gaps())
        unexplained.fill({gap.start - shortest, gap.end + shortest}, 0);
    for (const Event& mark : marked_)
        if (mark.channel.isEmpty() || mark.channel == trend.channel)
            unexplained.fill({mark.onset - shortest, mark.end() + shortest}, 0);
    Events stretches;
    for (const TimeRange& run : unexplained.runsWhere([](float value) { return std::isnan(value); }))
        if (run.length() >= shortest)
            stretches.push_back(
                proposalOf(EventType::artefact, run, trend.channel, Tr::tr("no valid signal"), 1));
    return stretches;
}

Stage Search::stageAt(Time time) const {
    const Epoch epoch = epochAt(time);
    return request_.stages.holds(epoch) ? request_.stages[epoch] : Stage::unscored;
}

bool Search::liesIn(TimeRange range, const std::set<Stage>& stages) const {
    const Epoch last = epochAt(std::max(range.start, range.end - Time(1)));
    for (Epoch epoch = epochAt(range.start); epoch <= last; ++epoch)
        if (!stages.contains(stageAt(onsetOf(epoch))))
            return false;
    return true;
}

double confidenceOf(double measured, double limit) {
    if (!(measured > 0))
        return 0;
    return 1 / (1 + std::pow(limit / measured, 3));
}

Event proposalOf(EventType type, TimeRange range, const QString& channel, const QString& reason,
                 double confidence) {
    return {.type = type,
            .onset = range.start,
            .duration = range.length(),
            .channel = channel,
            .text = reason,
            .state = EventState::proposed,
            .details = {.confidence = std::round(confidence * 100) / 100}};
}

QString tenthsText(double value) {
    return QString::number(value, 'f', 1);
}

} // namespace nightscore
