#include "core/night/exchange/builder.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/night/exchange/format.h"

#include <numeric>

namespace nightscore {
namespace {

tl::unexpected<Error> refuseStageWord(const QString& label, std::int64_t line) {
    const QString cause =
        isCoarseStage(label)
            ? Tr::tr("'%1' is neither N1 nor N2 nor N3, but spans several stages. Map it with --labels")
            : Tr::tr("'%1' is no sleep stage, such as W, N1, N2, N3, R or ?. Correct it, or map it with "
                     "--labels");
    const QString message = cause.arg(label.left(60));
    return line > 0 ? TableRow{.line = line}.refuse(message) : fail(message);
}

std::optional<double> asPercent(std::optional<double> value) {
    return value > 0 && value <= 100 ? value : std::nullopt;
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

void ScoringBuilder::addRun(const ScoringEntry& entry, Stage stage, bool isDeclared) {
    words_.push_back({.label = entry.label, .range = entry.range, .stage = stage, .isDeclared = isDeclared});
    runs_.push_back({.onset = entry.range.start,
                     .duration = entry.range.length(),
                     .stage = stage,
                     .labelHash = qHash(entry.label.toLower()),
                     .line = entry.line,
                     .isProposal = entry.isProposal});
}

Result<> ScoringBuilder::addStage(const ScoringEntry& entry, const StageCodes& codes) {
    const LabelReader::Sense sense = labels_.senseOf(entry.label);
    if (entry.label.isEmpty() || sense.asStage) {
        addRun(entry, sense.asStage.value_or(Stage::unscored), true);
    } else if (parseInteger(entry.label)) {
        ASSIGN_OR_RETURN(const Stage stage, codes.read(entry.label));
        addRun(entry, stage, true);
    } else {
        labels_.countUnknown(entry.label);
        firstUnknownStage_ = firstUnknownStage_.value_or(entry);
    }
    return {};
}

void ScoringBuilder::addCode(const ScoringEntry& entry, const StageCodes& codes) {
    const Result<Stage> stage = codes.read(entry.label);
    if (!stage && !unreadCodes_.contains(entry.label))
        unreadCodes_.emplace(entry.label, atLine(entry.line)(stage.error()));
    addRun(entry, stage.value_or(Stage::unscored), false);
}

void ScoringBuilder::addPositionIfChanged(const QString& label, Time onset) {
    const bool isKnown = positionOfLabel(label).has_value();
    const QString position = isKnown ? label : "position";
    if ((isKnown || !position_.isEmpty()) && position != std::exchange(position_, position))
        addEvent({.label = position, .range = {onset, onset}});
}

void ScoringBuilder::keep(Event event) {
    if (document_.events.size() <= maxEvents)
        document_.events.push_back(std::move(event));
}

void ScoringBuilder::addEvent(const ScoringEntry& entry) {
    LabelReader::Sense sense = labels_.senseOf(entry.label);
    // Our own files keep an undecided label as the text of the type other. By now it may be decided.
    if (sense.event.type == EventType::other && sense.event.text != entry.label.trimmed()) {
        const QString kept = sense.event.text.isEmpty() ? entry.text : sense.event.text;
        sense = labels_.senseOf(kept);
    }
    const bool isMoment = entry.range.length() <= std::chrono::seconds(1);
    if (sense.isMarker && entry.range.length() < epochLength / 2) {
        passOver(entry.label);
        hasPassedOverMarkers_ = true;
        return;
    }
    const bool isEdge = sense.episode && isMoment;
    Event event = isEdge ? sense.episode->event : sense.event;
    event.onset = entry.range.start;
    event.duration = entry.range.length();
    event.channel = entry.channel;
    if (sense.mayBeSeries && event.duration > fromSeconds(infoOf(event.type).longest.seconds)) {
        event.type = EventType::ignored;
        event.text = entry.label;
    }
    if (event.text.isEmpty() && event.isMark())
        event.text = entry.text;
    if (event.details.subtype == Subtype::none && !entry.subtype.isEmpty())
        event.details.subtype = subtypeNamed(event.type, entry.subtype);
    if (event.type == EventType::desaturation) {
        event.details.depthPercent = asPercent(entry.depthPercent);
        event.details.nadirPercent = asPercent(entry.nadirPercent);
    }
    if (event.type == EventType::other)
        labels_.countUnknown(event.text.isEmpty() ? entry.label : event.text);
    if (const auto family = infoOf(event.type).family; family && entry.isProposal)
        document_.provenance.unreviewedFamilies.insert(*family);
    if (isEdge)
        episodeEdges_.push_back(
            {.event = std::move(event), .label = entry.label, .isEnd = sense.episode->isEnd});
    else
        keep(std::move(event));
}

void ScoringBuilder::add(const ScoringEntry& entry) {
    const LabelReader::Sense sense = labels_.senseOf(entry.label);
    if (sense.amongEvents) {
        addRun(entry, *sense.amongEvents, sense.isMapped);
        return;
    }
    const Time length = entry.range.length();
    if (sense.asStage && !sense.isMapped && length % epochLength == Time{}) {
        unscoredWords_.push_back(entry);
        if (!sense.isKnown())
            return;
    }
    const bool fillsEpochs = length > Time{} && length % epochLength == Time{};
    if (sense.looksLikeStage || (!sense.isKnown() && fillsEpochs))
        possibleStages_.push_back({.label = entry.label,
                                   .range = entry.range,
                                   .line = entry.line,
                                   .looksLikeStage = sense.looksLikeStage});
    addEvent(entry);
}

void ScoringBuilder::settleStageWords() {
    const std::vector<bool> isStage = hypnogramAmong(words_, labels_.settings().times);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) {
        if (!isStage[i]) {
            passOver(words_[i].label);
            hasPassedOverMarkers_ = true;
            continue;
        }
        if (const auto unread = unreadCodes_.find(words_[i].label); unread != unreadCodes_.end())
            firstUnreadCode_ = firstUnreadCode_.value_or(unread->second);
        runs_[kept++] = runs_[i];
    }
    runs_.resize(kept);
}

/// A start with no end stays a moment.
void ScoringBuilder::settleEpisodes() {
    std::ranges::stable_sort(episodeEdges_, {}, [](const EpisodeEdge& edge) { return edge.event.onset; });
    std::map<std::tuple<EventType, Subtype, QString>, std::size_t> begun;
    for (EpisodeEdge& edge : std::exchange(episodeEdges_, {})) {
        const std::tuple kind(edge.event.type, edge.event.details.subtype, edge.event.channel);
        if (!edge.isEnd) {
            begun[kind] = document_.events.size();
            document_.events.push_back(std::move(edge.event));
        } else if (const auto start = begun.extract(kind)) {
            Event& episode = document_.events[start.mapped()];
            episode.duration = edge.event.onset - episode.onset;
        } else {
            passOver(edge.label);
        }
    }
}

void ScoringBuilder::settle() {
    if (!words_.empty())
        settleStageWords();
    settleUnscoredWords();
    settleEpisodes();
    words_.clear();
}

/// Words such as Unknown and Movement are unscored epochs where they stand in the place of a stage.
void ScoringBuilder::settleUnscoredWords() {
    if (unscoredWords_.empty())
        return;
    std::vector<TimeRange> ranges;
    for (const StageRun& run : runs_)
        ranges.push_back({run.onset, run.onset + std::max(run.duration, Time(1))});
    const TimeSet staged(std::move(ranges));
    const bool stagesHaveLengths = std::ranges::count(runs_, Time{}, &StageRun::duration) < std::ssize(runs_);
    for (const ScoringEntry& entry : std::exchange(unscoredWords_, {})) {
        const bool isLikeTheStages = !runs_.empty() && (entry.range.length() > Time{}) == stagesHaveLengths &&
                                     (entry.range.start - runs_.front().onset) % epochLength == Time{};
        if (isLikeTheStages && !staged.overlaps(entry.range)) {
            addRun(entry, Stage::unscored, true);
            // The same artefact may be marked on several channels.
            runs_.back().line = 0;
        } else if (!labels_.senseOf(entry.label).isKnown()) {
            addEvent(entry);
        }
    }
}

void ScoringBuilder::startAtFirstStage(const StartClock& clock, QTime stated) {
    settle();
    Time first{};
    if (!runs_.empty()) {
        first = std::ranges::min(runs_, {}, &StageRun::onset).onset;
    } else if (!document_.events.empty()) {
        first = std::ranges::min(document_.events, {}, &Event::onset).onset;
        document_.startsAtFirstEvent = !stated.isValid();
        if (stated.isValid())
            first = clock.next(stated, first + epochLength - std::chrono::days(1));
    }
    for (StageRun& run : runs_)
        run.onset -= first;
    for (PossibleStage& possible : possibleStages_)
        possible.range = {possible.range.start - first, possible.range.end - first};
    for (Event& event : document_.events)
        event.onset -= first;
    document_.start = clock.after(first);
}

void ScoringBuilder::warnOfShorterStep() {
    std::int64_t divisor = 0;
    std::int64_t changes = 0;
    for (std::int64_t i = 1; i < std::ssize(runs_); ++i)
        if (runs_[i].stage != runs_[i - 1].stage) {
            divisor = std::gcd(divisor, i);
            ++changes;
        }
    divisor = std::gcd(divisor, std::int64_t{30});
    // By chance, every change falls on a multiple of the divisor in one of so many nights.
    constexpr double leastOdds = 800;
    if (std::pow(double(divisor), double(changes)) >= leastOdds && runs_.front().duration == epochLength)
        document_.warnings +=
            Tr::tr("Its stages change only every %1 values, yet each value was taken as 30 s. "
                   "If each is %2 s, use --step %2.")
                .arg(divisor)
                .arg(30 / divisor);
}

/// A label that looks like a stage, or an unknown one that fills whole epochs between stages, passes as an
/// event only where a stage is given for its time.
Result<> ScoringBuilder::checkStageWords() const {
    if (firstUnknownStage_)
        return refuseStageWord(firstUnknownStage_->label, firstUnknownStage_->line);
    if (possibleStages_.empty())
        return {};
    std::vector<TimeRange> ranges;
    for (const StageRun& run : runs_)
        if (run.duration > Time{})
            ranges.push_back({run.onset, run.onset + run.duration});
    const TimeSet staged(std::move(ranges));
    const auto isOnEpochs = [&](Time onset) {
        return !staged.ranges().empty() && (onset - staged.ranges().front().start) % epochLength == Time{};
    };
    for (const PossibleStage& possible : possibleStages_)
        if (!staged.overlaps(possible.range) && (possible.looksLikeStage || isOnEpochs(possible.range.start)))
            return refuseStageWord(possible.label, possible.line);
    return {};
}

Result<ScoringDocument> ScoringBuilder::finish(std::optional<Time> nightEnd) {
    settle();
    if (firstUnreadCode_)
        return tl::make_unexpected(*firstUnreadCode_);
    if (hasPassedOverMarkers_ && runs_.empty() && document_.events.empty())
        return fail(
            Tr::tr("it holds no scoring. These are triggers, heartbeats or remarks, since they keep no step "
                   "of epochs: %1. If they are changes of stage, use --times changes")
                .arg(countedLabelsText(passedOver_)),
            Error::Kind::noScoring);
    if (document_.events.size() > maxEvents)
        return fail(Tr::tr("it has more than the limit of %1 events").arg(maxEvents));
    RETURN_IF_ERROR(checkStageWords());
    for (const Event& event : document_.events)
        if (event.duration < Time{})
            return fail(Tr::tr("an event at %1 s ends before it starts").arg(formatSeconds(event.onset)));
    ASSIGN_OR_RETURN(PlacedStages placed, placeStages(std::move(runs_), labels_.settings(), nightEnd));
    document_.stages = std::move(placed.stages);
    document_.provenance.unreviewed = std::move(placed.unreviewed);
    document_.endsOpen = placed.endsOpen;
    sortByOnset(document_.events);
    document_.warnings += placed.warnings;
    if (!passedOver_.empty())
        document_.warnings +=
            Tr::tr("Passed over, as neither stages nor events: %1.").arg(countedLabelsText(passedOver_));
    if (!labels_.unknownCounts().empty())
        document_.warnings +=
            Tr::tr("Event labels with no type here, to be mapped or ignored with --labels: %1.")
                .arg(countedLabelsText(labels_.unknownCounts()));
    return std::move(document_);
}

} // namespace nightscore
