// The figures of the whole night.

#include "core/base/common/statistics.h"
#include "core/night/report/night_facts.h"

namespace nightscore {
namespace {

/// A latency is proposed where the epoch that ends it, or the one before, is unreviewed.
void markProposedLatencies(FigureGroup& group, const SleepParameters& sleep, const Report& report) {
    const std::set<Epoch>& unreviewed = report.input.scoring.provenance.unreviewed;
    const auto isUnreviewed = [&](std::optional<Time> latency, Time after = {}) {
        const Epoch epoch = report.inBed.epochs.first + (after + latency.value_or(Time())) / epochLength;
        return latency && (unreviewed.contains(epoch) ||
                           unreviewed.contains(std::max(report.inBed.epochs.first, epoch - 1)));
    };
    const auto mark = [&](FigureKey key, bool isProposed) {
        std::ranges::find(group.figures, key.text(), &Figure::key)->isProposed = isProposed;
    };
    const bool isOnsetProposed = isUnreviewed(sleep.sleepLatency);
    mark("sleep_latency_min", isOnsetProposed);
    mark("persistent_sleep_latency_min", isUnreviewed(sleep.persistentSleepLatency));
    mark("rem_latency_min",
         sleep.remLatency &&
             (isOnsetProposed || isUnreviewed(sleep.remLatency, sleep.sleepLatency.value_or(Time()))));
}

FigureGroup sleepGroup(const NightFacts& facts, const SleepParameters& sleep) {
    const bool isStaged = facts.isStaged();
    FigureGroup group{
        "sleep",
        Tr::tr("Sleep"),
        {{"trt_min", Tr::tr("Total recording time (min)"), minutesOf(sleep.recordingTime)},
         {"tst_min", Tr::tr("Total sleep time (min)"), isStaged ? minutesOf(sleep.sleepTime) : std::nullopt},
         {"sleep_efficiency", Tr::tr("Sleep efficiency (%)"), sleep.efficiencyPercent},
         {"sleep_latency_min", Tr::tr("Sleep latency (min)"), minutesOf(sleep.sleepLatency)},
         {"persistent_sleep_latency_min", Tr::tr("Latency to persistent sleep (min)"),
          minutesOf(sleep.persistentSleepLatency)},
         {"rem_latency_min", Tr::tr("R latency (min)"), minutesOf(sleep.remLatency)},
         {"waso_min", Tr::tr("Wake after sleep onset (min)"), minutesOf(sleep.wakeAfterOnset)},
         {"unscored_min", Tr::tr("Unscored time (min)"), minutesOf(sleep.unscoredTime)},
         {"awakenings", Tr::tr("Awakenings"), sleep.awakenings, 0},
         {"sleep_cycles", Tr::tr("Sleep cycles"),
          sleep.sleepLatency ? std::optional(double(sleep.cycles.size())) : std::nullopt, 0}}};
    for (Figure& figure : group.figures)
        if (!isStaged && !figure.value)
            figure.absence = Tr::tr("not scored");
    markProposedLatencies(group, sleep, facts.report());
    return group;
}

FigureGroup monitoringGroup(const NightFacts& facts) {
    const Monitoring& time = facts.report().monitoring;
    const auto minutes = [&](const char* key, const QString& title, Time length) {
        return Figure{.key = key,
                      .title = title,
                      .value = time.isKnown ? minutesOf(length) : std::nullopt,
                      .absence = time.isKnown ? QString() : Tr::tr("length unknown")};
    };
    return {"monitoring",
            Tr::tr("Time"),
            {minutes("trt_min", Tr::tr("Analysed time (min)"), time.analysed),
             minutes("marked_wake_min", Tr::tr("Marked as wake (min)"), time.wake),
             minutes("bad_signal_min", Tr::tr("Bad signal and gaps (min)"), time.badSignal),
             minutes("monitoring_min", Tr::tr("Monitoring time (min)"), lengthOf(facts.counts().sleep()))}};
}

FigureGroup breathingGroup(const NightFacts& facts) {
    FigureGroup group{"breathing", facts.ofLeadingPart(Tr::tr("Breathing")), {}};
    const auto add = [&](const char* key, const QString& title, Count count) {
        group.figures.push_back(facts.index(key, title, count, facts.leadingPart()));
    };
    if (facts.type().countsOverMonitoring()) {
        add("rei", Tr::tr("Respiratory event index, REI (/h)"), Count::apneasAndHypopneas);
        add("rei_3", Tr::tr("REI by the 3% rule (/h)"), Count::byThreePercentRule);
        add("rei_4", Tr::tr("REI by the 4% rule (/h)"), Count::byFourPercentRule);
        add("obstructive_rei", Tr::tr("Obstructive REI (/h)"), Count::obstructiveEvents);
        add("central_rei", Tr::tr("Central REI (/h)"), Count::centralEvents);
    } else {
        add("ahi", Tr::tr("Apnea-hypopnea index, AHI (/h)"), Count::apneasAndHypopneas);
        add("ahi_3", Tr::tr("AHI by the 3% or arousal rule (/h)"), Count::byThreePercentRule);
        add("ahi_4", Tr::tr("AHI by the 4% rule (/h)"), Count::byFourPercentRule);
        add("obstructive_ahi", Tr::tr("Obstructive AHI (/h)"), Count::obstructiveEvents);
        add("central_ahi", Tr::tr("Central AHI (/h)"), Count::centralEvents);
    }
    add("apnea_index", Tr::tr("Apneas (/h)"), Count::apneas);
    add("obstructive_apnea_index", Tr::tr("Obstructive apneas (/h)"), Count::obstructive);
    add("central_apnea_index", Tr::tr("Central apneas (/h)"), Count::central);
    add("mixed_apnea_index", Tr::tr("Mixed apneas (/h)"), Count::mixed);
    add("hypopnea_index", Tr::tr("Hypopneas (/h)"), Count::hypopneas);
    if (facts.type().isStaged())
        add("rdi", Tr::tr("Respiratory disturbance index, RDI (/h)"), Count::disturbances);
    return group;
}

FigureGroup breathingCountsGroup(const NightFacts& facts) {
    const QString absence = facts.absenceOf(Count::apneasAndHypopneas);
    std::vector<double> seconds;
    for (const Event& event : facts.counts().eventsOf(Count::apneasAndHypopneas, facts.leadingPart()))
        if (absence.isEmpty() && event.duration > Time())
            seconds.push_back(toSeconds(event.duration));
    Figure mean{.key = "mean_event_s", .title = Tr::tr("Mean apnea or hypopnea (s)"), .absence = absence};
    Figure longest{
        .key = "longest_event_s", .title = Tr::tr("Longest apnea or hypopnea (s)"), .absence = absence};
    if (!seconds.empty()) {
        mean.value = meanOf(seconds);
        longest.value = std::ranges::max(seconds);
    }
    FigureGroup group{
        "breathing_events",
        facts.ofLeadingPart(Tr::tr("Breathing events")),
        {facts.number("apneas_and_hypopneas",
                      facts.type().countsOverMonitoring() ? Tr::tr("Apneas and hypopneas")
                                                          : Tr::tr("Apneas and hypopneas in sleep"),
                      Count::apneasAndHypopneas, facts.leadingPart()),
         facts.number("obstructive_apneas", Tr::tr("Obstructive apneas"), Count::obstructive,
                      facts.leadingPart()),
         facts.number("central_apneas", Tr::tr("Central apneas"), Count::central, facts.leadingPart()),
         facts.number("mixed_apneas", Tr::tr("Mixed apneas"), Count::mixed, facts.leadingPart()),
         facts.number("untyped_apneas", Tr::tr("Apneas of no stated type"), Count::untypedApneas,
                      facts.leadingPart()),
         facts.number("hypopneas", Tr::tr("Hypopneas"), Count::hypopneas, facts.leadingPart()),
         facts.number("reras", Tr::tr("RERAs"), Count::reras, facts.leadingPart()), mean, longest}};
    if (facts.type().countsOverMonitoring())
        std::erase_if(group.figures, [](const Figure& figure) { return figure.key == "reras"; });
    return group;
}

/// After Azarbarzin 2019.
Figure hypoxicBurden(const NightFacts& facts) {
    Figure burden = facts.index("hypoxic_burden", Tr::tr("Hypoxic burden (%·min/h)"),
                                Count::eventDesaturations, facts.leadingPart());
    const std::optional<Trend>& spo2 = facts.input().trends.spo2;
    if (burden.value && spo2)
        burden.value =
            areaOfFalls(*spo2, facts.counts().eventsOf(Count::eventDesaturations, facts.leadingPart())) /
            (toSeconds(lengthOf(facts.countedTime())) / 3600);
    return burden;
}

FigureGroup oxygenGroup(const NightFacts& facts) {
    const std::optional<Trend>& spo2 = facts.input().trends.spo2;
    const TimeSet sleep = facts.countedTime();
    const auto summary = TrendSummary::of(spo2, sleep);
    const auto measured = [&](const char* key, const QString& title, double value, int decimals = 1) {
        return Figure{key, title, summary ? std::optional(value) : std::nullopt, decimals,
                      facts.oxygenAbsence()};
    };
    const auto minutesWhere = [&](const std::function<bool(float)>& holds) {
        return summary ? toSeconds(lengthOf(overlapOf(TimeSet(spo2->runsWhere(holds)), sleep))) / 60 : 0;
    };
    const TrendSummary known = summary.value_or(TrendSummary());
    Figure invalid{
        .key = "spo2_invalid_min", .title = Tr::tr("SpO2 invalid (min)"), .absence = facts.oxygenAbsence()};
    if (spo2 && facts.hasBasis())
        invalid.value = minutesOf(lengthOf(sleep) - known.valid);
    FigureGroup group{
        "oxygen",
        facts.type().countsOverMonitoring() ? Tr::tr("Oxygen")
                                            : facts.ofLeadingPart(Tr::tr("Oxygen in sleep")),
        {facts.index("odi_3", Tr::tr("ODI at 3% (/h)"), Count::desaturations3, facts.leadingPart()),
         facts.index("odi_4", Tr::tr("ODI at 4% (/h)"), Count::desaturations4, facts.leadingPart()),
         facts.index("odi", Tr::tr("Desaturations as scored (/h)"), Count::desaturations,
                     facts.leadingPart()),
         measured("spo2_mean", Tr::tr("Mean SpO2 (%)"), known.mean),
         measured("spo2_lowest", Tr::tr("Lowest SpO2 (%)"), known.lowest, 0),
         measured("under_90_min", Tr::tr("Time under 90% (min)"),
                  minutesWhere([](float value) { return value < 90; })),
         // An oximeter reads in whole percent, and a converter leaves 88 a little off.
         measured("spo2_88_or_less_min", Tr::tr("Time at or under 88% (min)"),
                  minutesWhere([](float value) { return value < 88.05F; })),
         measured("under_88_min", Tr::tr("Time under 88% (min)"),
                  minutesWhere([](float value) { return value < 88; })),
         invalid}};
    if (facts.type().scores(Family::breathing))
        group.figures.push_back(hypoxicBurden(facts));
    return group;
}

FigureGroup arousalGroup(const NightFacts& facts) {
    return {"arousals",
            facts.ofLeadingPart(Tr::tr("Arousals")),
            {facts.index("arousal_index", Tr::tr("Arousal index (/h)"), Count::arousals, facts.leadingPart()),
             facts.number("arousals", Tr::tr("Arousals"), Count::arousals, facts.leadingPart()),
             facts.number("respiratory_arousals", Tr::tr("After a breathing event"),
                          Count::respiratoryArousals, facts.leadingPart()),
             facts.number("limb_arousals", Tr::tr("With a limb movement"), Count::limbArousals,
                          facts.leadingPart()),
             facts.number("spontaneous_arousals", Tr::tr("With neither scored"), Count::otherArousals,
                          facts.leadingPart())}};
}

FigureGroup limbGroup(const NightFacts& facts) {
    return {"limbs",
            facts.ofLeadingPart(Tr::tr("Limb movements")),
            {facts.index("limb_movement_index", Tr::tr("Limb movement index (/h)"), Count::movements,
                         facts.leadingPart()),
             facts.index("plms_index", Tr::tr("PLMS index (/h)"), Count::periodic, facts.leadingPart()),
             facts.index("plms_arousal_index", Tr::tr("PLMS arousal index (/h)"), Count::periodicWithArousal,
                         facts.leadingPart()),
             facts.number("limb_movements", Tr::tr("Limb movements in sleep"), Count::movements,
                          facts.leadingPart()),
             facts.number("plms", Tr::tr("PLMS"), Count::periodic, facts.leadingPart()),
             facts.number("plms_with_arousal", Tr::tr("PLMS with arousal"), Count::periodicWithArousal,
                          facts.leadingPart())}};
}

FigureGroup heartGroup(const NightFacts& facts) {
    const NightTrends& trends = facts.input().trends;
    const auto rate = [&](const char* key, const QString& title, const TimeSet& time,
                          double TrendSummary::* part) {
        Figure figure{.key = key, .title = title, .decimals = 0};
        if (const auto summary = TrendSummary::of(trends.heartRate, time))
            figure.value = *summary.*part;
        else if (!trends.heartRate)
            figure.absence = trends.roles ? Tr::tr("no channel") : Tr::tr("no recording");
        else if (!time.ranges().empty())
            figure.absence = Tr::tr("no valid signal");
        return figure;
    };
    const TimeSet& sleep = facts.counts().sleep();
    if (facts.type().countsOverMonitoring())
        return {"heart",
                Tr::tr("Heart rate"),
                {rate("heart_rate_mean", Tr::tr("Mean (/min)"), sleep, &TrendSummary::mean),
                 rate("heart_rate_lowest", Tr::tr("Lowest (/min)"), sleep, &TrendSummary::lowest),
                 rate("heart_rate_highest", Tr::tr("Highest (/min)"), sleep, &TrendSummary::highest)}};
    return {"heart",
            Tr::tr("Heart rate"),
            {rate("heart_rate_mean", Tr::tr("Mean in sleep (/min)"), sleep, &TrendSummary::mean),
             rate("heart_rate_lowest", Tr::tr("Lowest in sleep (/min)"), sleep, &TrendSummary::lowest),
             rate("heart_rate_highest", Tr::tr("Highest in sleep (/min)"), sleep, &TrendSummary::highest),
             rate("heart_rate_highest_recording", Tr::tr("Highest in the recording (/min)"),
                  TimeSet({TimeRange{{}, maxSpan}}), &TrendSummary::highest)}};
}

/// "No" is said only of what the scorer has looked for.
Figure findingOf(const NightFacts& facts, const EventTypeInfo& info) {
    const auto isProposed = [&](const Event& event) {
        return event.type == info.type && event.state == EventState::proposed;
    };
    Figure figure{.key = QString(info.key).replace(' ', '_').replace('-', '_'),
                  .title = titleOf(info.type),
                  .decimals = 0,
                  .form = Figure::Form::yesOrNo};
    if (facts.hasAny(info.type))
        figure.value = 1;
    else if (std::ranges::any_of(facts.input().scoring.events, isProposed))
        figure.absence = Tr::tr("proposed");
    else if (facts.input().options.lookedFor.contains(info.type))
        figure.value = 0;
    else
        figure.absence = Tr::tr("not scored");
    return figure;
}

/// How much there was of a finding. Marks without a length do not tell.
Figure extentOf(const NightFacts& facts, EventType type, FigureKey key, const QString& title,
                const std::function<std::optional<double>(const Events&)>& measure) {
    const Events marked = eventsWhere(facts.input().scoring.events, [type](const Event& event) {
        return event.type == type && event.isConfirmed();
    });
    Figure figure{.key = key.text(), .title = title, .absence = findingOf(facts, infoOf(type)).absence};
    if (std::ranges::count(marked, Time(), &Event::duration) > 0)
        figure.absence = Tr::tr("length unknown");
    if (figure.absence.isEmpty())
        figure.value = measure(marked);
    return figure;
}

FigureGroup findingsGroup(const NightFacts& facts) {
    FigureGroup group{"findings", Tr::tr("Findings"), {}};
    for (const EventTypeInfo& info : eventTypes())
        if (info.isReportedFinding() && (!info.needsSleep || facts.type().isStaged()))
            group.figures.push_back(findingOf(facts, info));

    const auto shareOfSleep = [&](const Events& events) -> std::optional<double> {
        const TimeSet sleep = facts.countedTime();
        if (sleep.ranges().empty())
            return {};
        return 100 * toSeconds(lengthOf(overlapOf(TimeSet(events), sleep))) / toSeconds(lengthOf(sleep));
    };
    const auto minutes = [](const Events& events) { return minutesOf(lengthOf(TimeSet(events))); };
    const auto longest = [](const Events& events) -> std::optional<double> {
        if (events.empty())
            return {};
        return toSeconds(std::ranges::max(events, {}, &Event::duration).duration);
    };
    group.figures.insert(
        group.figures.end(),
        {extentOf(facts, EventType::snoring, "snoring_percent",
                  facts.ofLeadingPart(facts.type().isStaged() ? Tr::tr("Sleep with snoring (%)")
                                                              : Tr::tr("Time with snoring (%)")),
                  shareOfSleep),
         extentOf(facts, EventType::cheyneStokes, "cheyne_stokes_min",
                  Tr::tr("Cheyne-Stokes breathing (min)"), minutes),
         extentOf(facts, EventType::heartPause, "longest_pause_s", Tr::tr("Longest cardiac pause (s)"),
                  longest)});
    return group;
}

} // namespace

std::vector<FigureGroup> figureGroupsOf(const NightFacts& facts, const SleepParameters& sleep) {
    if (facts.type().hasNaps())
        return {napGroupOf(facts.report())};
    if (!facts.type().scores(Family::breathing))
        return {oxygenGroup(facts), monitoringGroup(facts), heartGroup(facts)};
    if (facts.type().countsOverMonitoring())
        return {breathingGroup(facts), oxygenGroup(facts),     breathingCountsGroup(facts),
                findingsGroup(facts),  monitoringGroup(facts), heartGroup(facts)};
    return {sleepGroup(facts, sleep), oxygenGroup(facts), breathingGroup(facts), breathingCountsGroup(facts),
            arousalGroup(facts),      limbGroup(facts),   heartGroup(facts),     findingsGroup(facts)};
}

} // namespace nightscore
