#include "core/exchange/builder.h"

#include "core/base/numbers.h"
#include "core/base/statistics.h"
#include "core/exchange/labels.h"

namespace nightscore {
namespace {

tl::unexpected<Error> refuseSpan() {
    return fail(Tr::tr("it reaches past the limit of 14 days"));
}

QStringList unknownLabelWarning(const Events& events) {
    constexpr int mostListed = 20;
    std::set<QString> labels;
    for (const Event& event : events)
        if (event.type == EventType::other && labels.size() < mostListed)
            labels.insert(event.text.left(60));
    if (labels.empty())
        return {};
    return {Tr::tr("Event labels with no type here, kept as they are: %1.")
                .arg(QStringList(labels.begin(), labels.end()).join(", "))};
}

} // namespace

Result<Time> timeOfSeconds(double seconds) {
    if (!(std::abs(seconds) <= toSeconds(maxSpan)))
        return refuseSpan();
    return fromSeconds(seconds);
}

Result<Time> timeOfText(const QString& seconds) {
    if (const auto number = parseNumber(seconds))
        return timeOfSeconds(*number);
    return fail(Tr::tr("'%1' is no number of seconds").arg(seconds.left(60)));
}

void ScoringBuilder::addStage(Time onset, Time duration, Stage stage, std::int64_t line) {
    runs_.push_back({onset, duration, stage, line});
}

void ScoringBuilder::addEvent(Event event, Time onset, Time duration, const QString& channel) {
    event.onset = onset;
    event.duration = duration;
    event.channel = channel;
    if (document_.events.size() <= maxEvents)
        document_.events.push_back(std::move(event));
}

void ScoringBuilder::add(const QString& label, Time onset, Time duration, const QString& channel,
                         std::int64_t line) {
    const auto [meaning, isNew] = meanings_.try_emplace(label);
    auto& [stage, event] = meaning->second;
    if (isNew)
        meaning->second = {stageAmongEvents(label), eventOfLabel(label)};
    if (stage)
        addStage(onset, duration, *stage, line);
    else
        addEvent(event, onset, duration, channel);
}

void ScoringBuilder::startAtFirstStage(const StartClock& clock) {
    Time first{};
    if (!runs_.empty())
        first = std::ranges::min(runs_, {}, &Run::onset).onset;
    else if (!document_.events.empty())
        first = std::ranges::min(document_.events, {}, &Event::onset).onset;
    for (Run& run : runs_)
        run.onset -= first;
    for (Event& event : document_.events)
        event.onset -= first;
    document_.start = clock.after(first);
}

void ScoringBuilder::inferDurations() {
    std::vector<Time> steps;
    bool repeats = false;
    for (std::size_t i = 1; i < runs_.size(); ++i) {
        if (runs_[i].onset > runs_[i - 1].onset)
            steps.push_back(runs_[i].onset - runs_[i - 1].onset);
        repeats = repeats || runs_[i].stage == runs_[i - 1].stage;
    }
    const Time usual = steps.empty() ? epochLength : quantileOf(steps, 0.49);
    const bool listsChanges = !repeats && usual > epochLength;
    const bool isEven = std::ranges::count(steps, usual) == std::ssize(steps);
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        if (runs_[i].duration != Time{})
            continue;
        if (listsChanges && i + 1 < runs_.size())
            runs_[i].duration = runs_[i + 1].onset - runs_[i].onset;
        else
            runs_[i].duration = isEven && repeats ? usual : std::min(usual, epochLength);
    }
}

Result<> ScoringBuilder::checkOverlaps() const {
    for (std::size_t i = 1; i < runs_.size(); ++i) {
        const Run& before = runs_[i - 1];
        const Run& run = runs_[i];
        const bool isRepeat = run.onset == before.onset && run.stage == before.stage;
        const Time shared = before.onset + before.duration - run.onset;
        if (run.line > 0 && !isRepeat && shared > std::min(before.duration, epochLength) / 2)
            return fail(
                Tr::tr("lines %1 and %2 give stages for the same time").arg(before.line).arg(run.line));
    }
    return {};
}

/// Each epoch gets the stage that covers most of it, if stages cover half of it.
Hypnogram ScoringBuilder::placeOnEpochs(Time end) const {
    PerEpoch<std::array<Time, stageCount + 1>> covered((end + epochLength / 2) / epochLength);
    Time reached{};
    for (const Run& run : runs_) {
        const TimeRange range{std::max(run.onset, reached), run.onset + run.duration};
        for (Epoch epoch = epochAt(range.start);
             covered.holds(epoch) && onsetOf(epoch) < range.end && range.start < range.end; ++epoch)
            covered[epoch][std::size_t(run.stage)] +=
                std::min(range.end, rangeOf(epoch).end) - std::max(range.start, onsetOf(epoch));
        reached = std::max(reached, range.end);
    }
    Hypnogram stages;
    for (const auto& times : covered) {
        const bool isCovered = std::accumulate(times.begin(), times.end(), Time{}) >= epochLength / 2;
        stages.push_back(isCovered ? Stage(std::ranges::max_element(times) - times.begin())
                                   : Stage::unscored);
    }
    return stages;
}

Result<ScoringDocument> ScoringBuilder::finish() {
    if (document_.events.size() > maxEvents)
        return fail(Tr::tr("it has more than the limit of %1 events").arg(maxEvents));
    std::ranges::stable_sort(runs_, {}, &Run::onset);
    inferDurations();
    RETURN_IF_ERROR(checkOverlaps());
    Time end{};
    for (const Run& run : runs_) {
        if (run.duration < Time{})
            return fail(Tr::tr("a stage at %1 s ends before it starts").arg(formatSeconds(run.onset)));
        end = std::max(end, run.onset + run.duration);
    }
    for (const Event& event : document_.events)
        if (event.duration < Time{})
            return fail(Tr::tr("an event at %1 s ends before it starts").arg(formatSeconds(event.onset)));
    if (end > maxSpan)
        return refuseSpan();
    if (!runs_.empty() && runs_.front().onset <= -epochLength / 2)
        document_.warnings += Tr::tr("Stages before time zero were left out.");
    document_.stages = placeOnEpochs(end);
    sortByOnset(document_.events);
    document_.warnings += unknownLabelWarning(document_.events);
    return std::move(document_);
}

} // namespace nightscore
