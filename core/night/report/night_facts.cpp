#include "core/night/report/night_facts.h"

namespace nightscore {
namespace {

/// A remark has no length, unless the file gives none to anything. One that has a length is told from an
/// event by being the only unknown label among so many events that it could barely move an index.
Events labelsThatCouldCount(const Report& report, const TimeSet& inBed) {
    constexpr int eventsAroundALoneRemark = 200;
    const Events& events = report.input.scoring.events;
    const Events counted =
        eventsWhere(events, [](const Event& event) { return infoOf(event.type).family.has_value(); });
    const bool lengthsAreUnknown = std::ranges::count(counted, Time(), &Event::duration) > 0;

    const Events unknown = eventsWhere(events, [&](const Event& event) {
        return event.type == EventType::other && event.isConfirmed() && inBed.overlaps(event.range()) &&
               (event.duration > Time() || lengthsAreUnknown);
    });
    return unknown.size() == 1 && counted.size() >= eventsAroundALoneRemark ? Events() : unknown;
}

/// The families that must be fully scored for the count to mean anything.
std::vector<Family> familiesBehind(Count count) {
    using enum Count;
    switch (count) {
    case desaturations: return {Family::oxygen};
    case desaturations3:
    case desaturations4: return {};
    case arousals:
    case otherArousals: return {Family::arousals};
    case respiratoryArousals: return {Family::arousals, Family::breathing};
    case limbArousals: return {Family::arousals, Family::limbs};
    case movements: return {Family::limbs};
    case periodic: return {Family::limbs, Family::breathing};
    case periodicWithArousal: return {Family::limbs, Family::breathing, Family::arousals};
    default: return {Family::breathing};
    }
}

} // namespace

std::optional<TrendSummary> TrendSummary::of(const std::optional<Trend>& trend, const TimeSet& time) {
    if (!trend)
        return {};
    TrendSummary summary{.lowest = INFINITY, .highest = -INFINITY};
    std::int64_t count = 0;
    for (const TimeRange& range : time.ranges())
        for (const float value : trend->within(range)) {
            if (std::isnan(value))
                continue;
            summary.mean += (value - summary.mean) / double(++count);
            summary.lowest = std::min<double>(summary.lowest, value);
            summary.highest = std::max<double>(summary.highest, value);
        }
    summary.valid = trend->timeOf(count);
    return count > 0 ? std::optional(summary) : std::nullopt;
}

bool NightFacts::canMeasureDesaturations() const {
    const auto summary = TrendSummary::of(input().trends.spo2, time_.counted);
    return summary && 2 * summary->valid >= lengthOf(time_.counted);
}

NightFacts::NightFacts(const Report& report)
    : report_(report), limits_(DetectionSettings::of(report.input.options.limits)),
      pap_(PapCourse::of(report.input.scoring.events)), time_(CountingTime::of(report)),
      leadingPart_(time_.studied),
      counts_(time_.counted, time_.studied, report.input.scoring.events,
              canMeasureDesaturations() ? &*report.input.trends.spo2 : nullptr, limits_),
      undecidedLabels_(labelsThatCouldCount(report, time_.studied)) {
    if (report.leadingPart != LeadingPart::wholeNight)
        leadingPart_ = overlapOf(night(), report.leadingPart == LeadingPart::diagnostic ? pap_.diagnostic()
                                                                                        : pap_.treated());
    for (const Family family : families)
        completeness_[family] = findCompleteness(family);
}

Events NightFacts::undecidedProposals(Family family) const {

    return eventsWhere(input().scoring.events, [&](const Event& event) {
        return infoOf(event.type).family == family && event.state == EventState::proposed &&
               time_.holds(event);
    });
}

Completeness NightFacts::findCompleteness(Family family) const {
    const bool isTicked = input().options.scored.contains(family);
    // What was signed before these checks existed keeps its figures, and gets the remarks.
    if (isTicked && input().source == ReportSource::signedInFirstRelease)
        return Completeness::scored;
    if (!undecidedProposals(family).empty())
        return Completeness::proposed;
    if (!isTicked)
        return Completeness::notScored;
    return undecidedLabels_.empty() ? Completeness::scored : Completeness::unknownLabels;
}

bool NightFacts::lacksChannelFor(Family family) const {
    return input().trends.lacksChannelFor(family);
}

bool NightFacts::hasAny(EventType type) const {
    return std::ranges::any_of(input().scoring.events, [type](const Event& event) {
        return event.type == type && event.isConfirmed();
    });
}

Events NightFacts::hypopneasAgainstTheRule() const {
    const HypopneaRule rule = input().options.hypopneaRule;
    if (rule == HypopneaRule::asScored || !canMeasureDesaturations())
        return {};
    std::set<EventId> confirmed;
    for (const Event& event : counts_.eventsOf(rule == HypopneaRule::fourPercent ? Count::byFourPercentRule
                                                                                 : Count::byThreePercentRule))
        confirmed.insert(event.id);
    return eventsWhere(counts_.eventsOf(Count::hypopneas),
                       [&](const Event& event) { return !confirmed.contains(event.id); });
}

QString NightFacts::oxygenAbsence() const {
    const NightTrends& trends = input().trends;
    if (!trends.spo2)
        return trends.roles ? Tr::tr("no SpO2 channel") : Tr::tr("no recording");
    const bool isAllInvalid =
        !counts_.sleep().ranges().empty() && !TrendSummary::of(trends.spo2, counts_.sleep());
    return isAllInvalid ? Tr::tr("SpO2 invalid") : QString();
}

QString NightFacts::absenceOf(Family family) const {
    // Events that were scored prove that there was a channel, if not in this file.
    const auto isOfFamily = [family](const Event& event) {
        return infoOf(event.type).family == family && event.isConfirmed();
    };
    if (lacksChannelFor(family) && std::ranges::none_of(input().scoring.events, isOfFamily))
        return Tr::tr("no channel");
    switch (completenessOf(family)) {
    case Completeness::notScored: return Tr::tr("not scored");
    case Completeness::proposed: return Tr::tr("proposed");
    case Completeness::unknownLabels: return Tr::tr("unknown labels");
    default: return {};
    }
}

QString NightFacts::absenceOf(Count count) const {
    using enum Count;
    const std::vector<Family> needed = familiesBehind(count);
    if (type().countsOverMonitoring() && !hasBasis())
        return Tr::tr("length unknown");
    for (const Family family : needed) {
        const QString absence = absenceOf(family);
        if (!absence.isEmpty())
            return family == needed.front() ? absence : titleOf(family) + ": " + absence;
    }
    const bool areRerasScored =
        input().options.lookedFor.contains(EventType::rera) || hasAny(EventType::rera);
    if ((count == reras || count == disturbances) && !areRerasScored)
        return Tr::tr("RERAs not scored");
    if ((count == obstructiveEvents || count == centralEvents) &&
        2 * counts_.countIn(untypedApneas, night()) > counts_.countIn(apneas, night()))
        return Tr::tr("apneas not typed");
    const bool isMeasured = count == desaturations3 || count == desaturations4 ||
                            count == byThreePercentRule || count == byFourPercentRule ||
                            count == eventDesaturations;
    if (isMeasured && !canMeasureDesaturations() &&
        (!input().trends.spo2 || !counts_.sleep().ranges().empty()))
        return oxygenAbsence().isEmpty() ? Tr::tr("SpO2 mostly invalid") : oxygenAbsence();
    return {};
}

Figure NightFacts::index(const QString& key, const QString& title, Count count, const TimeSet& part) const {
    Figure figure{.key = key, .title = title, .absence = absenceOf(count)};
    if (figure.absence.isEmpty())
        figure.value = counts_.indexIn(count, part);
    return figure;
}

Figure NightFacts::number(const QString& key, const QString& title, Count count, const TimeSet& part) const {
    Figure figure = index(key, title, count, part);
    figure.decimals = 0;
    if (figure.value)
        figure.value = counts_.countIn(count, part);
    return figure;
}

} // namespace nightscore
