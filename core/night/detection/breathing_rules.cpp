#include "core/night/detection/breathing_rules.h"

#include "core/base/common/statistics.h"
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

/// Gives each desaturation to the one drop that explains it best. `drops` are in order and do not overlap.
std::vector<const Desaturation*> linkDesaturations(const std::vector<FlowDrop>& drops,
                                                   const std::vector<Desaturation>& desaturations, int rule,
                                                   const DetectionSettings& settings) {
    std::vector<const Desaturation*> links(drops.size());
    const auto weightOf = [](const FlowDrop& drop) { return drop.percent * toSeconds(drop.range.length()); };
    for (const Desaturation& desaturation : desaturations) {
        if (!desaturation.reaches(rule))
            continue;
        const Time nadir = desaturation.fall.end;
        auto drop = std::ranges::lower_bound(drops, nadir - fromSeconds(settings.desaturationDelaySeconds),
                                             {}, [](const FlowDrop& one) { return one.range.end; });
        auto best = drops.end();
        // Blood takes some seconds from the lungs to the finger.
        for (; drop != drops.end() &&
               drop->range.start + fromSeconds(settings.shortestBreathingSeconds) <= nadir;
             ++drop)
            if (links[drop - drops.begin()] == nullptr &&
                meets(*drop, settings.hypopneaDropPercent, settings) &&
                (best == drops.end() || weightOf(*drop) > weightOf(*best)))
                best = drop;
        if (best != drops.end())
            links[best - drops.begin()] = &desaturation;
    }
    return links;
}

/// Null with none.
const Event* arousalEnding(TimeRange range, const Events& arousals, const DetectionSettings& settings) {
    const auto next = std::ranges::lower_bound(arousals, range.start, {}, &Event::onset);
    const bool endsIt =
        next != arousals.end() && next->onset <= range.end + fromSeconds(settings.arousalDelaySeconds);
    return endsIt ? &*next : nullptr;
}

QString arousalText(const Event& arousal) {
    return arousal.isConfirmed() ? Tr::tr("with an arousal") : Tr::tr("with a likely arousal");
}

QString dropText(const FlowDrop& drop) {
    return Tr::tr("flow down %1% for %2 s")
        .arg(int(drop.percent))
        .arg(tenthsText(toSeconds(drop.range.length())));
}

/// What speaks for or against a drop that is no apnea.
struct Verdict {
    EventType type = EventType::hypopnea;
    EventState state = EventState::proposed;
    QString finding;
    /// The confidence, if the drop itself were beyond doubt.
    double weight = 0;
};

class HypopneaRules {
public:
    HypopneaRules(const BreathingEvidence& evidence, int rule, const DetectionSettings& settings)
        : evidence_(evidence), rule_(rule), settings_(settings), oxygenLost_(evidence.oxygenLost),
          flattened_(evidence.flattened.value_or(std::vector<TimeRange>())), laboured_(evidence.laboured) {}

    Event eventOf(const FlowDrop& drop, const Desaturation* desaturation) const {
        const Verdict verdict = verdictOn(drop, desaturation);
        // Where the drop only just counts, it takes a quarter off.
        const double clarity = (1 + confidenceOf(drop.percent, settings_.hypopneaDropPercent)) / 2;
        Event event = proposalOf(verdict.type, drop.range, drop.channel,
                                 dropText(drop) + "; " + verdict.finding, verdict.weight * clarity);
        event.state = verdict.state;
        if (verdict.type == EventType::hypopnea)
            event.details.subtype = subtypeOf(drop.range);
        return event;
    }

private:
    Verdict verdictOn(const FlowDrop& drop, const Desaturation* desaturation) const {
        constexpr double byArousal = 0.7;
        constexpr double unconfirmed = 0.45;
        constexpr double nearMiss = 0.25;
        // Breaths this much larger than usual mostly come with an arousal.
        constexpr double abruptRecovery = 1.3;
        if (desaturation != nullptr)
            return {.finding = Tr::tr("desaturation of %1%").arg(tenthsText(desaturation->percent)),
                    .weight = (1 + confidenceOf(desaturation->percent, rule_)) / 2};
        const bool meetsRule = meets(drop, settings_.hypopneaDropPercent, settings_);
        const Event* arousal = arousalEnding(drop.range, evidence_.arousals, settings_);
        if (meetsRule && rule_ == 3 && arousal != nullptr)
            return {.finding = arousalText(*arousal), .weight = byArousal};
        if (meetsRule && drop.percentOfFlow() > settings_.unconfirmedDropPercent) {
            const Time delay = fromSeconds(settings_.desaturationDelaySeconds);
            if (oxygenLost_.overlaps({drop.range.end, drop.range.end + delay / 2}))
                return {.finding = Tr::tr("unconfirmed: no valid SpO2"), .weight = unconfirmed};
            if (rule_ == 3 && !evidence_.knowsArousals && drop.recovery >= abruptRecovery)
                return {.finding =
                            Tr::tr("unconfirmed: ends in deep breaths, with no EEG to show an arousal"),
                        .weight = unconfirmed};
        }
        if (evidence_.proposesReras && arousal != nullptr && meets(drop, 0, settings_))
            return {.type = EventType::rera, .finding = arousalText(*arousal), .weight = byArousal};
        return {.state = EventState::nearMiss,
                .finding = meetsRule ? Tr::tr("no desaturation of %1%").arg(rule_)
                                     : Tr::tr("just short of the rule"),
                .weight = nearMiss};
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
    TimeSet oxygenLost_;
    TimeSet flattened_;
    TimeSet laboured_;
};

/// Short central pauses are usual in children, so one counts only with an arousal or a desaturation.
void doubtShortCentralApneas(const BreathingEvidence& evidence, const std::vector<FlowDrop>& drops,
                             const DetectionSettings& settings, Events& apneas) {
    constexpr int desaturationPercent = 3;
    const auto links = linkDesaturations(drops, evidence.desaturations, desaturationPercent, settings);
    for (Event& apnea : apneas) {
        const auto drop = std::ranges::lower_bound(drops, apnea.onset, {},
                                                   [](const FlowDrop& one) { return one.range.start; });
        if (apnea.type != EventType::centralApnea ||
            apnea.duration >= fromSeconds(settings.childCentralSeconds) ||
            links[drop - drops.begin()] != nullptr ||
            arousalEnding(apnea.range(), evidence.arousals, settings) != nullptr)
            continue;
        apnea.state = EventState::nearMiss;
        apnea.text += "; " + Tr::tr("short for a child's central apnea, with no arousal or desaturation");
    }
}

/// Flattened breaths that end in an arousal, where nothing else is proposed. They displace a near miss.
void addFlattenedReras(const BreathingEvidence& evidence, const DetectionSettings& settings, Events& events) {
    const Time delay = fromSeconds(settings.arousalDelaySeconds);
    const TimeSet taken(eventsWhere(events, [](const Event& event) { return event.isConfirmedOrProposed(); }),
                        delay);
    Events reras;
    for (const TimeRange& run : evidence.flattened.value_or(std::vector<TimeRange>())) {
        const Event* arousal = arousalEnding({run.end - delay, run.end}, evidence.arousals, settings);
        const double seconds = toSeconds(run.length());
        if (arousal != nullptr && seconds >= settings.shortestBreathingSeconds && !taken.overlaps(run))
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
    Events events;
    std::vector<FlowDrop> drops;
    for (const FlowDrop& drop : evidence.apneaDrops)
        if (meets(drop, settings.apneaDropPercent, settings)) {
            drops.push_back(drop);
            const double lasting =
                confidenceOf(toSeconds(drop.range.length()), settings.shortestBreathingSeconds);
            events.push_back(proposalOf(apneaTypeOf(drop.range, evidence.effort, settings), drop.range,
                                        drop.channel, dropText(drop), (1 + lasting) / 2));
        }
    const TimeSet apneas(events);
    std::ranges::copy_if(evidence.hypopneaDrops, std::back_inserter(drops),
                         [&](const FlowDrop& drop) { return !apneas.overlaps(drop.range); });
    std::ranges::sort(drops, {}, [](const FlowDrop& drop) { return drop.range.start; });

    if (evidence.isOfChild)
        doubtShortCentralApneas(evidence, drops, settings, events);
    // Apneas take part, so that their desaturations confirm no neighbour.
    const auto links = linkDesaturations(drops, evidence.desaturations, hypopneaRule, settings);
    const HypopneaRules rules(evidence, hypopneaRule, settings);
    for (std::size_t i = 0; i < drops.size(); ++i)
        if (!apneas.overlaps(drops[i].range))
            events.push_back(rules.eventOf(drops[i], links[i]));
    if (evidence.proposesReras)
        addFlattenedReras(evidence, settings, events);
    sortByOnset(events);
    return events;
}

} // namespace nightscore
