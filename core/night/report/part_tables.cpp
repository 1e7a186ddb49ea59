// The figures by stage, position and pressure.

#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/night/recording/fewest_epochs.h"
#include "core/night/report/night_facts.h"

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
    return {key, title, facts.hasBasis() ? minutesOf(facts.counts().sleepTimeIn(time)) : std::nullopt};
}

Figure countedMinutes(const NightFacts& facts, const TimeSet& time) {
    return facts.type().countsOverMonitoring()
               ? sleepMinutes(facts, "monitoring_min", Tr::tr("Monitoring (min)"), time)
               : sleepMinutes(facts, "tst_min", Tr::tr("Sleep (min)"), time);
}

Figure eventIndex(const NightFacts& facts, const TimeSet& time) {
    const BreathingIndex& index = facts.type().index;
    return facts.index(index.asScored.text(), index.name, Count::apneasAndHypopneas, time);
}

/// Over the stage's epochs in bed that have a good fit and touch no artefact of the EEG.
std::vector<Figure> betaFiguresOf(const NightFacts& facts, const BetaTrace& beta, Stage stage) {
    const auto spoilsLead = [&](const Event& event) {
        const Role role = guessRole(event.channel, {}, {}).role;
        return event.isMarkedArtefact() &&
               (event.channel.isEmpty() || event.channel == beta.lead || role == Role::eeg);
    };
    const TimeSet artefacts(eventsWhere(facts.input().scoring.events, spoilsLead));
    const EpochRange inBed = facts.report().inBed.epochs;
    std::vector<double> values;
    for (Epoch epoch = inBed.first; epoch < std::min(inBed.end, beta.values.endEpoch()); ++epoch)
        if (facts.input().scoring.stages[epoch] == stage && !std::isnan(beta.values[epoch]) &&
            !artefacts.overlaps(rangeOf(epoch)))
            values.push_back(beta.values[epoch]);
    const auto median = std::ssize(values) < fewestEpochsOfStage ? std::nullopt : medianOf(values);
    return {{"median_beta", Tr::tr("Median β"), median, 2},
            {"beta_epochs", Tr::tr("Epochs for β"), double(values.size()), 0}};
}

FigureTable stageTable(const NightFacts& facts, const SleepParameters& sleep) {
    FigureTable table{"stages", Tr::tr("Stages"), {}};
    const bool isOfNight = facts.isStaged() && facts.type().countsOverSleep();
    for (const Stage stage : scoredStages) {
        FigureGroup row{
            nameOf(stage),
            nameOf(stage),
            {{"min", Tr::tr("Minutes"), isOfNight ? minutesOf(sleep.timeIn[stage]) : std::nullopt},
             {"percent", Tr::tr("% of sleep"), isSleep(stage) ? sleep.percentOfSleep(stage) : std::nullopt}}};
        if (const auto& beta = facts.input().beta; beta && isOfNight)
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
            {countedMinutes(facts, time),
             eventIndex(facts, time),
             facts.index("rdi", "RDI", Count::disturbances, time),
             facts.index("odi_3", "ODI 3%", Count::desaturations3, time),
             facts.index("odi_4", "ODI 4%", Count::desaturations4, time),
             {"spo2_lowest", Tr::tr("Lowest SpO2 (%)"), oxygen ? std::optional(oxygen->lowest) : std::nullopt,
              0, facts.oxygenAbsence()}}};
}

FigureTable partsTable(const NightFacts& facts) {
    FigureTable table{"parts", Tr::tr("Parts of the night"), {}};
    const auto addWhole = [&](const char* key, const QString& title, const TimeSet& time) {
        FigureGroup& row = table.rows.emplace_back(breathingRow(facts, key, title, time));
        if (facts.type().countsOverMonitoring())
            return;
        row.figures.push_back(facts.index("arousal_index", Tr::tr("Arousals (/h)"), Count::arousals, time));
        row.figures.push_back(facts.index("plms_index", "PLMS", Count::periodic, time));
    };
    const auto add = [&](const char* key, const QString& title, const TimeSet& time) {
        addWhole(key, facts.ofLeadingPart(title), overlapOf(time, facts.leadingPart()));
    };
    if (facts.type().isStaged()) {
        add("rem", "REM", inStage(facts, Stage::rem));
        add("non_rem", "NREM", inStages(facts, [](Stage stage) { return stage != Stage::rem; }));
    }
    if (!facts.report().positions.empty()) {
        add("supine", Tr::tr("Supine"), lyingSupine(facts));
        add("non_supine", Tr::tr("Not supine"),
            lying(facts, [](const QString& position) { return position != "supine"; }));
    }
    if (facts.pap().treatmentStart) {
        addWhole("before_pap", Tr::tr("Before PAP"), facts.pap().diagnostic());
        addWhole("on_pap", Tr::tr("On PAP"), facts.pap().treated());
    }
    return table;
}

Figure minutesInBed(const NightFacts& facts, const TimeSet& time) {
    return {"time_min", Tr::tr("Time (min)"), minutesOf(lengthOf(overlapOf(time, facts.night())))};
}

/// What the table of parts leaves out of a split night's two.
FigureTable splitTable(const NightFacts& facts) {
    FigureTable table{"split", Tr::tr("Before and on PAP"), {}};
    const auto add = [&](const char* key, const QString& title, const TimeSet& time) {
        const auto oxygen =
            TrendSummary::of(facts.input().trends.spo2, overlapOf(time, facts.counts().sleep()));
        table.rows.push_back(
            {key,
             title,
             {minutesInBed(facts, time),
              countedMinutes(facts, time),
              sleepMinutes(facts, "rem_min", Tr::tr("REM (min)"),
                           overlapOf(time, inStage(facts, Stage::rem))),
              eventIndex(facts, time),
              facts.index("ahi_3", "AHI 3%", Count::byThreePercentRule, time),
              facts.index("ahi_4", "AHI 4%", Count::byFourPercentRule, time),
              facts.index("central_ahi", Tr::tr("Central index"), Count::centralEvents, time),
              {"spo2_mean", Tr::tr("Mean SpO2 (%)"), oxygen ? std::optional(oxygen->mean) : std::nullopt, 1,
               facts.oxygenAbsence()}}});
    };
    if (facts.report().leadingPart != LeadingPart::wholeNight) {
        add("diagnostic", Tr::tr("Before PAP"), facts.pap().diagnostic());
        add("treated", Tr::tr("On PAP"), facts.pap().treated());
    }
    return table;
}

FigureTable splitStagesTable(const NightFacts& facts) {
    FigureTable table{"split_stages", Tr::tr("Stages before and on PAP"), {}};
    const auto add = [&](const char* key, const QString& title, const TimeSet& time) {
        const Time sleep = facts.counts().sleepTimeIn(time);
        const Time inBed = lengthOf(overlapOf(time, facts.night()));
        const auto percentOf = [&](Time part, Time whole) {
            return facts.isStaged() && whole > Time()
                       ? std::optional(100 * toSeconds(part) / toSeconds(whole))
                       : std::nullopt;
        };
        FigureGroup& row = table.rows.emplace_back(FigureGroup{
            key, title, {{"sleep_efficiency", Tr::tr("Sleep efficiency (%)"), percentOf(sleep, inBed)}}});
        for (const Stage stage : scoredStages)
            if (isSleep(stage))
                row.figures.push_back({nameOf(stage).toLower() + "_percent", nameOf(stage) + " (%)",
                                       percentOf(lengthOf(overlapOf(time, inStage(facts, stage))), sleep)});
    };
    if (facts.report().leadingPart != LeadingPart::wholeNight) {
        add("diagnostic", Tr::tr("Before PAP"), facts.pap().diagnostic());
        add("treated", Tr::tr("On PAP"), facts.pap().treated());
    }
    return table;
}

FigureGroup eventCountsRow(const NightFacts& facts, const QString& key, const QString& title,
                           const TimeSet& within) {
    const TimeSet time = overlapOf(within, facts.leadingPart());
    return {key,
            title,
            {countedMinutes(facts, time),
             facts.number("obstructive_apneas", Tr::tr("Obstructive apneas"), Count::obstructive, time),
             facts.number("central_apneas", Tr::tr("Central apneas"), Count::central, time),
             facts.number("mixed_apneas", Tr::tr("Mixed apneas"), Count::mixed, time),
             facts.number("untyped_apneas", Tr::tr("Other apneas"), Count::untypedApneas, time),
             facts.number("hypopneas", Tr::tr("Hypopneas"), Count::hypopneas, time),
             eventIndex(facts, time)}};
}

FigureTable eventsByStageTable(const NightFacts& facts) {
    FigureTable table{"events_by_stage", facts.ofLeadingPart(Tr::tr("Breathing events by stage")), {}};
    for (const Stage stage : scoredStages)
        if (isSleep(stage) && facts.type().isStaged() && facts.absenceOf(Count::apneasAndHypopneas).isEmpty())
            table.rows.push_back(eventCountsRow(facts, nameOf(stage), nameOf(stage), inStage(facts, stage)));
    return table;
}

FigureTable eventsByPositionTable(const NightFacts& facts) {
    FigureTable table{"events_by_position", facts.ofLeadingPart(Tr::tr("Breathing events by position")), {}};
    if (facts.report().positions.empty() || !facts.absenceOf(Count::apneasAndHypopneas).isEmpty())
        return table;
    const auto addIfAsleep = [&](const QString& key, const QString& title, const TimeSet& time) {
        if (facts.counts().sleepTimeIn(overlapOf(time, facts.leadingPart())) > Time())
            table.rows.push_back(eventCountsRow(facts, key, title, time));
    };
    for (const QString wanted : {"supine", "left", "right", "prone", "upright"})
        addIfAsleep(wanted, positionTitle(wanted),
                    lying(facts, [&](const QString& position) { return position == wanted; }));
    addIfAsleep("unknown", Tr::tr("Unknown"), lying(facts, [](const QString&) { return true; }).complement());
    return table;
}

FigureGroup settingRow(const NightFacts& facts, const QString& setting, const TimeSet& time) {
    const TimeSet rem = overlapOf(time, inStage(facts, Stage::rem));
    const auto supineMinutes = [&](const char* key, const QString& title, const TimeSet& part) {
        return facts.report().positions.empty()
                   ? Figure{.key = key, .title = title}
                   : sleepMinutes(facts, key, title, overlapOf(part, lyingSupine(facts)));
    };
    const NightTrends& trends = facts.input().trends;
    const auto leak = TrendSummary::of(trends.leak, overlapOf(time, facts.night()));
    const bool isPerSecond = trends.leakUnit.endsWith("/s", Qt::CaseInsensitive);
    const bool isLitres =
        isPerSecond || QStringList{"l/min", "lpm", "l/m"}.contains(trends.leakUnit.toLower());
    FigureGroup row = breathingRow(facts, setting, setting, time);
    row.figures.insert(row.figures.end(),
                       {sleepMinutes(facts, "rem_min", Tr::tr("REM (min)"), rem),
                        supineMinutes("supine_min", Tr::tr("Supine (min)"), time),
                        minutesInBed(facts, time),
                        supineMinutes("supine_rem_min", Tr::tr("Supine REM (min)"), rem),
                        facts.index("central_ahi", Tr::tr("Central index"), Count::centralEvents, time),
                        {"leak", isLitres ? Tr::tr("Leak (L/min)") : Tr::tr("Leak, as recorded"),
                         leak ? std::optional(leak->mean * (isPerSecond ? 60 : 1)) : std::nullopt}});
    const TimeSet possiblySupine =
        lying(facts, [](const QString& position) { return position != "supine"; }).complement();
    std::ranges::move(
        gradeFiguresOf(facts, time, overlapOf(rem, lyingSupine(facts)), overlapOf(rem, possiblySupine)),
        std::back_inserter(row.figures));
    return row;
}

FigureTable pressureTable(const NightFacts& facts) {
    FigureTable table{"pressures", Tr::tr("PAP pressure (cmH2O)"), {}};
    for (const auto& [setting, ranges] : facts.pap().bySetting)
        if (const TimeSet time(ranges); !overlapOf(time, facts.night()).ranges().empty())
            table.rows.push_back(settingRow(facts, setting.text(), time));
    if (!facts.pap().atUnreadable.empty())
        table.rows.push_back(settingRow(facts, "?", TimeSet(facts.pap().atUnreadable)));
    return table;
}

FigureTable oxygenTable(const NightFacts& facts) {
    FigureTable table{"spo2_distribution", facts.ofLeadingPart(Tr::tr("SpO2 distribution")), {}};
    const std::optional<Trend>& spo2 = facts.input().trends.spo2;
    const TimeSet sleep = facts.countedTime();
    const auto summary = TrendSummary::of(spo2, sleep);
    if (!spo2 || !summary)
        return table;
    for (const auto& [lowest, highest] :
         {std::pair(95, 100), {90, 94}, {85, 89}, {80, 84}, {70, 79}, {0, 69}}) {
        if (highest + 1 <= summary->lowest)
            break;
        const auto isInBand = [from = float(lowest), to = float(highest + 1)](float value) {
            return value >= from && value < to;
        };
        const Time time = lengthOf(overlapOf(TimeSet(spo2->runsWhere(isInBand)), sleep));
        table.rows.push_back({QString("%1-%2").arg(lowest).arg(highest),
                              QString("%1–%2%").arg(lowest).arg(highest),
                              {{"min", Tr::tr("Minutes"), minutesOf(time)},
                               {"percent", Tr::tr("% of valid SpO2"),
                                std::min(100.0, 100 * toSeconds(time) / toSeconds(summary->valid))}}});
    }
    return table;
}

} // namespace

std::vector<FigureTable> figureTablesOf(const NightFacts& facts, const SleepParameters& sleep) {
    std::vector<FigureTable> tables{stageTable(facts, sleep)};
    if (facts.type().hasNaps())
        tables.push_back(napTableOf(facts.report()));
    else if (!facts.type().scores(Family::breathing))
        tables.push_back(oxygenTable(facts));
    else
        tables.insert(tables.end(), {splitTable(facts), partsTable(facts), eventsByStageTable(facts),
                                     eventsByPositionTable(facts), pressureTable(facts), oxygenTable(facts),
                                     splitStagesTable(facts)});
    std::erase_if(tables, [](const FigureTable& table) { return table.rows.empty(); });
    return tables;
}

} // namespace nightscore
