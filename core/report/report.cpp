#include "core/report/report.h"

#include "core/exchange/exchange.h"
#include "core/report/night_facts.h"

namespace nightscore {
namespace {

/// The columns that tables of nights had in 0.1, before those of the stages.
constexpr std::array firstColumns{"trt_min",
                                  "tst_min",
                                  "sleep_efficiency",
                                  "sleep_latency_min",
                                  "persistent_sleep_latency_min",
                                  "rem_latency_min",
                                  "waso_min",
                                  "unscored_min",
                                  "awakenings",
                                  "sleep_cycles",
                                  "ahi",
                                  "apnea_index",
                                  "obstructive_apnea_index",
                                  "central_apnea_index",
                                  "mixed_apnea_index",
                                  "hypopnea_index",
                                  "rdi",
                                  "apneas_and_hypopneas",
                                  "odi",
                                  "odi_3",
                                  "odi_4",
                                  "spo2_mean",
                                  "spo2_lowest",
                                  "under_90_min",
                                  "under_88_min",
                                  "arousal_index",
                                  "limb_movement_index",
                                  "plms_index",
                                  "plms_arousal_index"};

void leaveOutWhatCannotCount(ReportInput& input) {
    ScoringDocument& scoring = input.scoring;
    const TimeSet gaps(input.trends.gaps);
    for (Epoch epoch; epoch < scoring.stages.endEpoch(); ++epoch)
        if (gaps.overlaps(rangeOf(epoch)))
            scoring.stages[epoch] = Stage::unscored;
    for (std::optional<Trend>* trend : {&input.trends.spo2, &input.trends.position, &input.trends.heartRate})
        if (*trend)
            (*trend)->invalidateArtefacts(scoring.events);
}

/// Events straight from a file have none, and links go by them.
void giveIds(Events& events) {
    EventId last = events.empty() ? 0 : std::ranges::max(events, {}, &Event::id).id;
    for (Event& event : events)
        if (event.id == 0)
            event.id = ++last;
}

std::vector<PositionSpan> positionsOf(const ReportInput& input) {
    auto spans = positionsFromEvents(input.scoring.events, onsetOf(input.scoring.stages.endEpoch()));
    return spans.empty() ? input.trends.positions(input.options.positionMapping) : spans;
}

std::optional<Trend> withoutName(std::optional<Trend> trend) {
    if (trend)
        trend->channel.clear();
    return trend;
}

} // namespace

Report Report::of(ReportInput input) {
    leaveOutWhatCannotCount(input);
    giveIds(input.scoring.events);
    Report report{std::move(input)};
    const ScoringDocument& scoring = report.input.scoring;
    report.inBed = timeInBedOf(scoring.stages, scoring.events);
    report.positions = positionsOf(report.input);
    constexpr int adultAge = 18;
    report.isOfChild = ageOn(scoring.start.date, scoring.patient.birthDate).value_or(adultAge) < adultAge;

    const SleepParameters sleep = sleepParametersOf(scoring.stages, report.inBed.epochs);
    const NightFacts facts(report);
    report.cycles = sleep.cycles;
    for (const Family family : families)
        report.completeness[family] = facts.completenessOf(family);
    if (facts.hypopneasAgainstTheRule().empty())
        report.hypopneaRule = report.input.options.hypopneaRule;
    report.groups = figureGroupsOf(facts, sleep);
    report.tables = figureTablesOf(facts, sleep);
    report.remarks = remarksOf(facts);
    return report;
}

Report Report::anonymous() const {
    // Built up from what is safe, so that a field added later stays out until it is named here.
    Report safe{.inBed = inBed,
                .cycles = cycles,
                .positions = positions,
                .isOfChild = isOfChild,
                .completeness = completeness,
                .hypopneaRule = hypopneaRule,
                .groups = groups,
                .tables = tables};
    safe.input.scoring = input.scoring;
    anonymise(safe.input.scoring);
    safe.input.trends = {.spo2 = withoutName(input.trends.spo2),
                         .heartRate = withoutName(input.trends.heartRate)};
    safe.input.letterhead.paper = input.letterhead.paper;
    safe.input.synthetic = input.synthetic;
    static const QRegularExpression plainPressure(R"(^\d\d?([.,]\d+)?(/\d\d?([.,]\d+)?)?$)");
    for (FigureTable& table : safe.tables)
        for (int number = 1; FigureGroup & row : table.rows)
            if (table.key == "pressures" && !plainPressure.match(row.key).hasMatch())
                row.key = row.title = QString("?%1").arg(number++);
    for (const Remark& remark : remarks)
        safe.remarks.push_back({.text = remark.anonymousText.value_or(remark.text),
                                .remedy = remark.remedy,
                                .qualifiesResults = remark.qualifiesResults});
    for (const SignOff& signOff : signOffs)
        safe.signOffs.push_back({.role = signOff.role});
    return safe;
}

std::vector<Remark> Report::concerns() const {
    std::vector<Remark> found;
    std::ranges::copy_if(remarks, std::back_inserter(found), &Remark::isConcern);
    return found;
}

Figure Report::figure(const QString& key) const {
    for (const FigureGroup& group : groups)
        if (const auto found = std::ranges::find(group.figures, key, &Figure::key);
            found != group.figures.end())
            return *found;
    return {.key = key};
}

std::vector<Figure> Report::flatFigures() const {
    std::vector<Figure> figures;
    std::ranges::transform(firstColumns, std::back_inserter(figures),
                           [this](const char* key) { return figure(key); });
    for (const FigureGroup& stage : tables.front().rows)
        for (Figure ofStage : stage.figures) {
            ofStage.key = stage.key.toLower() + '_' + ofStage.key;
            if (ofStage.key != "w_percent")
                figures.push_back(ofStage);
        }
    for (const FigureGroup& group : groups)
        std::ranges::copy_if(group.figures, std::back_inserter(figures), [](const Figure& one) {
            return std::ranges::find(firstColumns, one.key) == firstColumns.end();
        });
    return figures;
}

std::optional<Severity> severityOf(const Figure& index, const Report& report) {
    if (!index.value || report.isOfChild)
        return {};
    // Else 4.96 would be printed as 5.0, and called normal.
    const double printed = std::round(*index.value * 10) / 10;
    if (printed >= 30)
        return Severity::severe;
    if (printed >= 15)
        return Severity::moderate;
    return printed >= 5 ? Severity::mild : Severity::normal;
}

QString titleOf(Severity severity) {
    const std::array titles{Tr::tr("normal"), Tr::tr("mild"), Tr::tr("moderate"), Tr::tr("severe")};
    return titles[std::size_t(severity)];
}

} // namespace nightscore
