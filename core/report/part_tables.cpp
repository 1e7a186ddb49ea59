// The figures by stage, position and pressure.

#include "core/base/numbers.h"
#include "core/base/statistics.h"
#include "core/report/night_facts.h"

namespace nightscore {
namespace {

TimeSet inStages(const NightFacts& facts, const std::function<bool(Stage)>& wanted) {
    return timeInStages(facts.input().scoring.stages, facts.report().inBed.epochs, wanted);
}

TimeSet inStage(const NightFacts& facts, Stage wanted) {
    return inStages(facts, [wanted](Stage stage) { return stage == wanted; });
}

TimeSet lying(const NightFacts& facts, const std::function<bool(const QString&)>& wanted) {
    std::vector<TimeRange> ranges;
    for (const PositionSpan& span : facts.report().positions)
        if (wanted(span.position))
            ranges.push_back(span.range);
    return TimeSet(std::move(ranges));
}

TimeSet lyingSupine(const NightFacts& facts) {
    return lying(facts, [](const QString& position) { return position == "supine"; });
}

Figure sleepMinutes(const NightFacts& facts, const char* key, const QString& title, const TimeSet& time) {
    return {key, title, facts.isStaged() ? minutesOf(facts.counts().sleepTimeIn(time)) : std::nullopt};
}

/// Over the stage's epochs in bed that have a good fit and touch no artefact of the EEG.
std::vector<Figure> betaFiguresOf(const NightFacts& facts, const BetaTrace& beta, Stage stage) {
    const auto spoilsLead = [&](const Event& event) {
        const Role role = guessRole(event.channel, {}, {}).role;
        return event.type == EventType::artefact && event.isConfirmed() &&
               (event.channel.isEmpty() || event.channel == beta.lead || role == Role::eeg);
    };
    const TimeSet artefacts(eventsWhere(facts.input().scoring.events, spoilsLead));
    const EpochRange inBed = facts.report().inBed.epochs;
    std::vector<float> values;
    for (Epoch epoch = inBed.first; epoch < std::min(inBed.end, beta.values.endEpoch()); ++epoch)
        if (facts.input().scoring.stages[epoch] == stage && !std::isnan(beta.values[epoch]) &&
            !artefacts.overlaps(rangeOf(epoch)))
            values.push_back(beta.values[epoch]);
    return {{"median_beta", Tr::tr("Median β"),
             values.empty() ? std::nullopt : std::optional(quantileOf(values, 0.5)), 2},
            {"beta_epochs", Tr::tr("Epochs for β"), double(values.size()), 0}};
}

FigureTable stageTable(const NightFacts& facts, const SleepParameters& sleep) {
    FigureTable table{"stages", Tr::tr("Stages"), {}};
    for (const Stage stage : scoredStages) {
        FigureGroup row{
            nameOf(stage),
            nameOf(stage),
            {{"min", Tr::tr("Minutes"), facts.isStaged() ? minutesOf(sleep.timeIn[stage]) : std::nullopt},
             {"percent", Tr::tr("% of sleep"), isSleep(stage) ? sleep.percentOfSleep(stage) : std::nullopt}}};
        if (const auto& beta = facts.input().beta)
            std::ranges::move(betaFiguresOf(facts, *beta, stage), std::back_inserter(row.figures));
        table.rows.push_back(row);
    }
    return table;
}

FigureGroup breathingRow(const NightFacts& facts, const QString& key, const QString& title,
                         const TimeSet& time) {
    const auto oxygen = TrendSummary::of(facts.input().trends.spo2, overlapOf(time, facts.counts().sleep()));
    return {key,
            title,
            {sleepMinutes(facts, "tst_min", Tr::tr("Sleep (min)"), time),
             facts.index("ahi", "AHI", Count::apneasAndHypopneas, time),
             facts.index("rdi", "RDI", Count::disturbances, time),
             facts.index("odi_3", "ODI 3%", Count::desaturations3, time),
             facts.index("odi_4", "ODI 4%", Count::desaturations4, time),
             {"spo2_lowest", Tr::tr("Lowest SpO2 (%)"), oxygen ? std::optional(oxygen->lowest) : std::nullopt,
              0, facts.oxygenAbsence()}}};
}

Events pressureStepsOf(const NightFacts& facts) {
    return eventsWhere(facts.input().scoring.events, [](const Event& event) {
        return event.type == EventType::pressure && event.isConfirmed();
    });
}

FigureTable partsTable(const NightFacts& facts) {
    FigureTable table{"parts", Tr::tr("Parts of the night"), {}};
    const auto add = [&](const char* key, const QString& title, const TimeSet& time) {
        FigureGroup& row = table.rows.emplace_back(breathingRow(facts, key, title, time));
        row.figures.push_back(facts.index("arousal_index", Tr::tr("Arousals (/h)"), Count::arousals, time));
        row.figures.push_back(facts.index("plms_index", "PLMS", Count::periodic, time));
    };
    add("rem", "R", inStage(facts, Stage::rem));
    add("non_rem", Tr::tr("Non-R"), inStages(facts, [](Stage stage) { return stage != Stage::rem; }));
    if (!facts.report().positions.empty()) {
        add("supine", Tr::tr("Supine"), lyingSupine(facts));
        add("non_supine", Tr::tr("Not supine"),
            lying(facts, [](const QString& position) { return position != "supine"; }));
    }
    if (const Events steps = pressureStepsOf(facts); !steps.empty()) {
        add("before_pap", Tr::tr("Before PAP"), TimeSet({TimeRange{{}, steps.front().onset}}));
        add("on_pap", Tr::tr("On PAP"), TimeSet({TimeRange{steps.front().onset, maxSpan}}));
    }
    return table;
}

FigureGroup eventCountsRow(const NightFacts& facts, const QString& key, const QString& title,
                           const TimeSet& time) {
    return {key,
            title,
            {sleepMinutes(facts, "tst_min", Tr::tr("Sleep (min)"), time),
             facts.number("obstructive_apneas", Tr::tr("Obstructive apneas"), Count::obstructive, time),
             facts.number("central_apneas", Tr::tr("Central apneas"), Count::central, time),
             facts.number("mixed_apneas", Tr::tr("Mixed apneas"), Count::mixed, time),
             facts.number("untyped_apneas", Tr::tr("Other apneas"), Count::untypedApneas, time),
             facts.number("hypopneas", Tr::tr("Hypopneas"), Count::hypopneas, time),
             facts.index("ahi", "AHI", Count::apneasAndHypopneas, time)}};
}

FigureTable eventsByStageTable(const NightFacts& facts) {
    FigureTable table{"events_by_stage", Tr::tr("Breathing events by stage"), {}};
    for (const Stage stage : scoredStages)
        if (isSleep(stage) && facts.absenceOf(Count::apneasAndHypopneas).isEmpty())
            table.rows.push_back(eventCountsRow(facts, nameOf(stage), nameOf(stage), inStage(facts, stage)));
    return table;
}

FigureTable eventsByPositionTable(const NightFacts& facts) {
    FigureTable table{"events_by_position", Tr::tr("Breathing events by position"), {}};
    if (facts.report().positions.empty() || !facts.absenceOf(Count::apneasAndHypopneas).isEmpty())
        return table;
    const auto addIfAsleep = [&](const QString& key, const QString& title, const TimeSet& time) {
        if (facts.counts().sleepTimeIn(time) > Time())
            table.rows.push_back(eventCountsRow(facts, key, title, time));
    };
    for (const QString wanted : {"supine", "left", "right", "prone", "upright"})
        addIfAsleep(wanted, positionTitle(wanted),
                    lying(facts, [&](const QString& position) { return position == wanted; }));
    std::vector<TimeRange> unknown{{{}, maxSpan}};
    const TimeSet known = lying(facts, [](const QString&) { return true; });
    for (const TimeRange& range : known.ranges()) {
        unknown.back().end = range.start;
        unknown.push_back({range.end, maxSpan});
    }
    std::erase_if(unknown, [](const TimeRange& range) { return range.length() <= Time(); });
    addIfAsleep("unknown", Tr::tr("Unknown"), TimeSet(unknown));
    return table;
}

FigureTable pressureTable(const NightFacts& facts) {
    const Events steps = pressureStepsOf(facts);
    std::map<std::pair<double, QString>, std::vector<TimeRange>> byPressure;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const double inspiratory = parseNumber(steps[i].text.section('/', 0, 0)).value_or(0);
        const Time end = i + 1 < steps.size() ? steps[i + 1].onset : maxSpan;
        byPressure[{inspiratory, steps[i].text}].push_back({steps[i].onset, end});
    }
    FigureTable table{"pressures", Tr::tr("PAP pressure (cmH2O)"), {}};
    for (const auto& [pressure, ranges] : byPressure) {
        const TimeSet time(ranges);
        const QString& setting = pressure.second;
        FigureGroup& row =
            table.rows.emplace_back(breathingRow(facts, setting, setting.isEmpty() ? "?" : setting, time));
        row.figures.push_back(
            sleepMinutes(facts, "rem_min", Tr::tr("R (min)"), overlapOf(time, inStage(facts, Stage::rem))));
        row.figures.push_back(
            sleepMinutes(facts, "supine_min", Tr::tr("Supine (min)"), overlapOf(time, lyingSupine(facts))));
        if (facts.report().positions.empty())
            row.figures.back().value.reset();
    }
    return table;
}

} // namespace

std::vector<FigureTable> figureTablesOf(const NightFacts& facts, const SleepParameters& sleep) {
    std::vector<FigureTable> tables{stageTable(facts, sleep), partsTable(facts), eventsByStageTable(facts),
                                    eventsByPositionTable(facts), pressureTable(facts)};
    std::erase_if(tables, [](const FigureTable& table) { return table.rows.empty(); });
    return tables;
}

} // namespace nightscore
