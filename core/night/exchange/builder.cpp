#include "core/night/exchange/builder.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"

#include <numeric>

namespace nightscore {
namespace {

QStringList unknownLabelWarning(std::vector<UnknownLabel> labels) {
    constexpr std::size_t mostListed = 20;
    labels.resize(std::min(labels.size(), mostListed));
    QStringList listed;
    for (const auto& [label, count] : labels)
        listed += QString("%1 (%2)").arg(label.left(60), QString::number(count));
    if (listed.isEmpty())
        return {};
    return {Tr::tr("Event labels with no type here, to be mapped or ignored with --labels: %1.")
                .arg(listed.join(", "))};
}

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

void ScoringBuilder::addRun(const ScoringEntry& entry, Stage stage) {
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
        addRun(entry, sense.asStage.value_or(Stage::unscored));
    } else if (parseInteger(entry.label)) {
        ASSIGN_OR_RETURN(const Stage stage, codes.read(entry.label));
        addRun(entry, stage);
    } else {
        labels_.countUnknown(entry.label);
        firstUnknownStage_ = firstUnknownStage_.value_or(entry);
    }
    return {};
}

void ScoringBuilder::addEvent(const ScoringEntry& entry) {
    LabelReader::Sense sense = labels_.senseOf(entry.label);
    // Our own files keep an undecided label as the text of the type other. By now it may be decided.
    if (sense.event.type == EventType::other && sense.event.text != entry.label.trimmed()) {
        const QString kept = sense.event.text.isEmpty() ? entry.text : sense.event.text;
        sense = labels_.senseOf(kept);
    }
    Event event = sense.event;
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
    if (document_.events.size() <= maxEvents)
        document_.events.push_back(std::move(event));
}

void ScoringBuilder::add(const ScoringEntry& entry) {
    const LabelReader::Sense sense = labels_.senseOf(entry.label);
    if (sense.amongEvents) {
        addRun(entry, *sense.amongEvents);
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
            addRun(entry, Stage::unscored);
            // The same artefact may be marked on several channels.
            runs_.back().line = 0;
        } else if (!labels_.senseOf(entry.label).isKnown()) {
            addEvent(entry);
        }
    }
}

void ScoringBuilder::startAtFirstStage(const StartClock& clock, QTime stated) {
    settleUnscoredWords();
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
    settleUnscoredWords();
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
    document_.warnings += placed.warnings + unknownLabelWarning(labels_.unknown());
    return std::move(document_);
}

} // namespace nightscore
