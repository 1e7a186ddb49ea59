#include "core/night/detection/breathing_rules.h"

#include "core/base/common/statistics.h"
#include "core/night/detection/consequences.h"
#include "core/night/detection/event_learning.h"
#include "core/night/detection/search.h"

namespace nightscore {
namespace {

/// Empty where no belt was working.
std::optional<bool> showsEffort(const std::vector<Trend>& belts, TimeRange range,
                                const DetectionSettings& settings) {
    std::optional<bool> effort;
    for (const Trend& belt : belts) {
        const auto values = belt.within(range);
        if (!values.empty() && !std::isnan(meanOf(values)))
            effort = effort.value_or(false) || quantileOf<float>({values.begin(), values.end()}, 0.5) >
                                                   1 - settings.effortAbsentPercent / 100;
    }
    return effort;
}

EventType apneaTypeOf(TimeRange range, const std::vector<Trend>& belts, const DetectionSettings& settings) {
    const TimeRange inner{range.start + breathWindow / 2, range.end - breathWindow / 2};
    const Time third = inner.length() / 3;
    const auto early = showsEffort(belts, {inner.start, inner.start + third}, settings);
    const auto late = showsEffort(belts, {inner.end - third, inner.end}, settings);
    if (!early || !late)
        return EventType::apnea;
    if (*early && showsEffort(belts, inner, settings).value_or(true))
        return EventType::obstructiveApnea;
    return *late ? EventType::mixedApnea : EventType::centralApnea;
}

bool meets(const FlowDrop& drop, double percent, const DetectionSettings& settings) {
    return drop.percent >= percent && drop.range.length() >= fromSeconds(settings.shortestBreathingSeconds);
}

/// Chooses the events to propose. One more event can take a desaturation or an arousal from its neighbour, so
/// each is tried among those that are chosen already, by the links that the report will make.
class Selection {
public:
    Selection(const BreathingEvidence& evidence, int rule, const DetectionSettings& settings)
        : rule_(rule), delays_(settings.linkDelays()),
          reach_(fromSeconds(2 * settings.longestBreathingSeconds) + delays_.nadir),
          effects_(desaturationEventsOf(evidence.desaturations, evidence.oxygenStep)) {
        for (Event arousal : evidence.arousals) {
            arousal.id = -1 - std::ssize(effects_);
            effects_.push_back(arousal);
        }
        sortByOnset(effects_);
    }

    /// What would belong to it. Empty where it would leave a chosen event without what confirms it.
    std::optional<Consequences> tryOut(EventType type, TimeRange range) const {
        Events events = around(range);
        const LinkedEvents before(events, delays_);
        events.push_back(eventOf(type, range));
        const LinkedEvents after(events, delays_);
        const auto isRobbed = [&](const Event& other) {
            return !excused_.contains(other.id) && isConfirmed(other.type, before.consequencesOf(other.id)) &&
                   !isConfirmed(other.type, after.consequencesOf(other.id));
        };
        if (std::ranges::any_of(before.events(), isRobbed))
            return {};
        return after.consequencesOf(events.back().id);
    }

    void choose(EventType type, TimeRange range) {
        const Event event = eventOf(type, range);
        chosen_.insert(std::ranges::upper_bound(chosen_, event.onset, {}, &Event::onset), event);
    }

    /// For one that is proposed with or without what confirms it, and so loses nothing to a neighbour.
    void chooseExcused(TimeRange range) {
        excused_.insert(eventOf(EventType::hypopnea, range).id);
        choose(EventType::hypopnea, range);
    }

    /// Of a chosen event.
    Consequences consequencesAt(TimeRange range) const {
        const auto event = std::ranges::lower_bound(chosen_, range.start, {}, &Event::onset);
        assert(event != chosen_.end() && event->range() == range);
        return LinkedEvents(around(range), delays_).consequencesOf(event->id);
    }

private:
    bool isConfirmed(EventType type, const Consequences& consequences) const {
        return type == EventType::rera ? consequences.arousal.has_value()
                                       : consequences.confirmHypopnea(rule_);
    }

    Event eventOf(EventType type, TimeRange range) const {
        return {
            .type = type, .onset = range.start, .duration = range.length(), .id = std::ssize(chosen_) + 1};
    }

    Events around(TimeRange range) const {
        Events near;
        for (const Events* events : {&chosen_, &effects_})
            near.insert(near.end(),
                        std::ranges::lower_bound(*events, range.start - reach_, {}, &Event::onset),
                        std::ranges::upper_bound(*events, range.end + reach_, {}, &Event::onset));
        return near;
    }

    int rule_;
    LinkDelays delays_;
    /// No event further away can matter.
    Time reach_;
    /// Both by onset.
    Events effects_;
    Events chosen_;
    std::set<EventId> excused_;
};

QString arousalText(const Event& arousal) {
    return arousal.isConfirmed() ? Tr::tr("with an arousal") : Tr::tr("with a likely arousal");
}

/// By the trace as a whole, and by its deepest part too where only that meets the rule.
QString dropText(const FlowDrop& drop, double rulePercent) {
    QString what = Tr::tr("flow");
    if (drop.role == Role::effort)
        what = drop.isOfSeveralBelts ? Tr::tr("belts' sum") : Tr::tr("belt");
    const double typical = drop.typicalPercent.value_or(drop.percent);
    QString text = Tr::tr("%1 down %2% for %3 s")
                       .arg(what)
                       .arg(int(typical))
                       .arg(tenthsText(toSeconds(drop.range.length())));
    if (typical < rulePercent && drop.percent >= rulePercent)
        text += ", " + Tr::tr("its smallest breaths %1%").arg(int(drop.percent));
    if (drop.flowPercent)
        text += ", " + Tr::tr("flow %1%").arg(int(*drop.flowPercent));
    return text;
}

/// The least chance of a drop that meets a rule, and of one that is proposed though it cannot be checked.
constexpr double leastOfApnea = 0.7;
constexpr double leastOfConfirmed = 0.45;
constexpr double leastOfUnconfirmed = 0.4;

Event candidateOf(EventType type, const FlowDrop& drop, const QString& reason, double chance,
                  const Consequences& consequences) {
    Event event = proposalOf(type, drop.range, drop.channel, reason, chance);
    std::vector<float>& traits = event.details.traits = drop.traits;
    for (const bool holds :
         {isApnea(type), type == EventType::rera, consequences.fallsBy(3), consequences.arousal.has_value()})
        traits.push_back(holds ? 1 : 0);
    return event;
}

/// What speaks for or against a drop that is no apnea.
struct Verdict {
    EventType type = EventType::hypopnea;
    EventState state = EventState::proposed;
    QString finding;
    /// The least chance that it has, whatever its traits.
    double leastChance = 0;
    Consequences consequences;
};

class HypopneaRules {
public:
    HypopneaRules(const BreathingEvidence& evidence, int rule, const DetectionSettings& settings,
                  Selection& selection)
        : evidence_(evidence), rule_(rule), settings_(settings), selection_(selection),
          oxygenLost_(evidence.oxygenLost), flattened_(evidence.flattened.value_or(std::vector<TimeRange>())),
          laboured_(evidence.laboured) {}

    /// The largest drops have the first claim on a desaturation or an arousal.
    Events eventsOf(std::vector<FlowDrop> drops) {
        std::ranges::stable_sort(drops, std::greater(), [](const FlowDrop& drop) {
            return drop.percent * toSeconds(drop.range.length());
        });
        std::vector<FlowDrop> chosen;
        std::vector<FlowDrop> unexcused;
        std::vector<FlowDrop> others;
        for (const FlowDrop& drop : drops)
            (chooseIfExcused(drop) ? chosen : unexcused).push_back(drop);
        for (const FlowDrop& drop : unexcused)
            (chooseIfConfirmed(drop) ? chosen : others).push_back(drop);
        Events events;
        for (const FlowDrop& drop : others)
            events.push_back(eventOf(drop, chooseUnconfirmed(drop)));
        for (const FlowDrop& drop : chosen)
            events.push_back(eventOf(drop, verdictOn(drop)));
        return events;
    }

private:
    Event eventOf(const FlowDrop& drop, const Verdict& verdict) const {
        const double chance = verdict.state == EventState::proposed
                                  ? std::max(drop.chance, verdict.leastChance)
                                  : std::min(drop.chance, mostChanceOfNearMiss);
        Event event = candidateOf(verdict.type, drop,
                                  dropText(drop, settings_.hypopneaDropPercent) + "; " + verdict.finding,
                                  chance, verdict.consequences);
        event.state = verdict.state;
        event.details.isShortOfRule =
            verdict.type == EventType::hypopnea && !meets(drop, settings_.hypopneaDropPercent, settings_);
        if (verdict.type == EventType::hypopnea)
            event.details.subtype = subtypeOf(drop.range);
        return event;
    }

    bool chooseIfConfirmed(const FlowDrop& drop) {
        if (!meets(drop, settings_.hypopneaDropPercent, settings_))
            return false;
        const auto consequences = selection_.tryOut(EventType::hypopnea, drop.range);
        if (!consequences || !consequences->confirmHypopnea(rule_))
            return false;
        selection_.choose(EventType::hypopnea, drop.range);
        return true;
    }

    bool chooseIfExcused(const FlowDrop& drop) {
        if (excuseFor(drop).isEmpty() || !selection_.tryOut(EventType::hypopnea, drop.range))
            return false;
        selection_.chooseExcused(drop.range);
        return true;
    }

    /// Of a chosen one.
    Verdict verdictOn(const FlowDrop& drop) const {
        const Consequences consequences = selection_.consequencesAt(drop.range);
        if (!consequences.confirmHypopnea(rule_))
            return {.finding = excuseFor(drop), .leastChance = leastOfUnconfirmed};
        return {.finding = consequences.fallsBy(rule_)
                               ? Tr::tr("desaturation of %1%").arg(tenthsText(*consequences.desaturation))
                               : arousalText(*consequences.arousal),
                .leastChance = leastOfConfirmed,
                .consequences = consequences};
    }

    /// Why the rule cannot be checked on a deep drop. Empty where it can.
    QString excuseFor(const FlowDrop& drop) const {

        if (!meets(drop, settings_.hypopneaDropPercent, settings_) ||
            drop.percentOfFlow() <= settings_.unconfirmedDropPercent)
            return {};
        // A belt also shrinks as the patient shifts, so with nothing to confirm it the flow must fall too.
        if (drop.flowPercent && *drop.flowPercent < settings_.hypopneaDropPercent / 2)
            return {};
        if (oxygenLost_.overlaps({drop.range.end, drop.range.end + settings_.linkDelays().nadir / 2}))
            return Tr::tr("unconfirmed: no valid SpO2");
        if (rule_ == 3 && !evidence_.knowsArousals && drop.chance >= proposalChance)
            return Tr::tr("unconfirmed: no desaturation of its own, and no EEG to show an arousal");
        return {};
    }

    Verdict chooseUnconfirmed(const FlowDrop& drop) {

        if (evidence_.proposesReras && meets(drop, 0, settings_))
            if (const auto consequences = selection_.tryOut(EventType::rera, drop.range);
                consequences && consequences->arousal) {
                selection_.choose(EventType::rera, drop.range);
                return {.type = EventType::rera,
                        .finding = arousalText(*consequences->arousal),
                        .leastChance = leastOfConfirmed,
                        .consequences = *consequences};
            }
        return {.state = EventState::nearMiss,
                .finding = meets(drop, settings_.hypopneaDropPercent, settings_)
                               ? Tr::tr("no desaturation of %1%").arg(rule_)
                               : Tr::tr("just short of the rule")};
    }

    /// Central only where flattening could have shown, and effort fell with the flow.
    Subtype subtypeOf(TimeRange range) const {
        const TimeRange inner{range.start + breathWindow / 2, range.end - breathWindow / 2};
        if (flattened_.overlaps(inner) || laboured_.overlaps(inner))
            return Subtype::obstructive;
        const auto falls = [&](const Trend& belt) {
            return validQuantileOf(belt.within(inner), 0.5) <= 1 - settings_.hypopneaDropPercent / 100;
        };
        const bool isCentral =
            evidence_.flattened && !evidence_.effort.empty() && std::ranges::all_of(evidence_.effort, falls);
        return isCentral ? Subtype::central : Subtype::none;
    }

    const BreathingEvidence& evidence_;
    int rule_;
    const DetectionSettings& settings_;
    Selection& selection_;
    TimeSet oxygenLost_;
    TimeSet flattened_;
    TimeSet laboured_;
};

Event chooseApnea(const FlowDrop& drop, const BreathingEvidence& evidence, const DetectionSettings& settings,
                  Selection& selection) {
    Event apnea =
        candidateOf(apneaTypeOf(drop.range, evidence.effort, settings), drop,
                    dropText(drop, settings.apneaDropPercent), std::max(drop.chance, leastOfApnea), {});
    selection.choose(apnea.type, drop.range);
    return apnea;
}

void setAsideShortCentralApneas(const Selection& selection, const DetectionSettings& settings,
                                Events& events) {
    for (Event& apnea : events) {
        const bool isShortCentral = apnea.type == EventType::centralApnea &&
                                    apnea.duration < fromSeconds(settings.childCentralSeconds);
        if (!isShortCentral || selection.consequencesAt(apnea.range()).confirmChildsCentralApnea())
            continue;
        apnea.state = EventState::nearMiss;
        apnea.details.isShortOfRule = true;
        apnea.details.confidence = mostChanceOfNearMiss;
        apnea.text += "; " + Tr::tr("short for a child's central apnea, with no arousal or desaturation");
    }
}

/// Flattened breaths that end in an arousal, where nothing else is proposed. They displace a near miss.
void addFlattenedReras(const BreathingEvidence& evidence, const DetectionSettings& settings,
                       Selection& selection, Events& events) {
    const Time delay = fromSeconds(settings.arousalDelaySeconds);
    const TimeSet taken(eventsWhere(events, [](const Event& event) { return event.isConfirmedOrProposed(); }),
                        delay);
    Events reras;
    for (const TimeRange& run : evidence.flattened.value_or(std::vector<TimeRange>())) {
        const double seconds = toSeconds(run.length());
        if (seconds < settings.shortestBreathingSeconds || taken.overlaps(run))
            continue;
        const auto arousal = selection.tryOut(EventType::rera, run).value_or(Consequences()).arousal;
        if (!arousal || arousal->onset < run.end - delay)
            continue;
        selection.choose(EventType::rera, run);
        reras.push_back(proposalOf(EventType::rera, run, evidence.flattenedChannel,
                                   Tr::tr("flattened breaths for %1 s").arg(tenthsText(seconds)) + "; " +
                                       arousalText(*arousal),
                                   0.5));
    }
    const TimeSet displaced(reras);
    std::erase_if(events, [&](const Event& event) { return displaced.overlaps(event.range()); });
    events.insert(events.end(), reras.begin(), reras.end());
}

} // namespace

Events proposeBreathingEvents(const BreathingEvidence& evidence, int hypopneaRule,
                              const DetectionSettings& settings) {
    Selection selection(evidence, hypopneaRule, settings);
    Events events;
    for (const FlowDrop& drop : evidence.apneaDrops)
        if (meets(drop, settings.apneaDropPercent, settings))
            events.push_back(chooseApnea(drop, evidence, settings, selection));
    const TimeSet apneas(events);
    std::vector<FlowDrop> drops;
    std::ranges::copy_if(evidence.hypopneaDrops, std::back_inserter(drops),
                         [&](const FlowDrop& drop) { return !apneas.overlaps(drop.range); });
    std::ranges::move(HypopneaRules(evidence, hypopneaRule, settings, selection).eventsOf(std::move(drops)),
                      std::back_inserter(events));
    if (evidence.proposesReras)
        addFlattenedReras(evidence, settings, selection, events);
    if (evidence.isOfChild)
        setAsideShortCentralApneas(selection, settings, events);
    sortByOnset(events);
    return events;
}

} // namespace nightscore
