#include "core/night/report/report.h"

#include "core/night/exchange/exchange.h"
#include "core/night/report/night_facts.h"
#include "core/night/report/standing.h"
#include "core/night/scoring/pap_setting.h"

namespace nightscore {
namespace {

/// The columns that tables of nights had in 0.1, before those of the stages.
constexpr auto firstColumns = std::to_array<FigureKey>({"trt_min",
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
                                                        "plms_arousal_index"});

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
    // A home test's events may come without a length.
    const Time end =
        infoOf(input.options.studyType).isStaged() ? onsetOf(input.scoring.stages.endEpoch()) : maxSpan;
    auto spans = positionsFromEvents(input.scoring.events, end);
    return spans.empty() ? input.trends.positions(input.options.positionMapping) : spans;
}

/// Settings that a person has entered go before the device's.
void takeDeviceSettings(ReportInput& input) {
    Events& events = input.scoring.events;
    if (std::ranges::any_of(events, [](const Event& event) {
            return event.type == EventType::pressure && event.isConfirmed();
        }))
        return;
    events.insert(events.end(), input.trends.papSettings.begin(), input.trends.papSettings.end());
    sortByOnset(events);
}

LeadingPart leadingPartOf(const Report& report) {
    // A patient who dozes off while the mask is fitted has had no diagnostic part.
    constexpr Time shortestDiagnostic = std::chrono::minutes(5);
    const PapCourse pap = PapCourse::of(report.input.scoring.events);
    if (!pap.treatmentStart)
        return LeadingPart::wholeNight;
    const TimeSet sleep = timeInStages(report.input.scoring.stages, report.inBed.epochs, isSleep);
    const Time untreated = lengthOf(overlapOf(sleep, pap.diagnostic()));
    const Time treated = lengthOf(overlapOf(sleep, pap.treated()));
    return untreated >= std::min(shortestDiagnostic, treated) ? LeadingPart::diagnostic
                                                              : LeadingPart::treated;
}

std::optional<Trend> withoutName(std::optional<Trend> trend) {
    if (trend)
        trend->channel.clear();
    return trend;
}

} // namespace

NightBefore NightBefore::of(const Report& night) {
    const Hypnogram& stages = night.input.scoring.stages;
    const auto [first, end] = night.inBed.epochs;
    NightBefore before{.start = night.input.scoring.start.after(onsetOf(first)),
                       .stages = Hypnogram(stages.begin() + first.index, stages.begin() + end.index),
                       .figures = {.key = "night_before", .title = Tr::tr("The night before")},
                       .isDraft = night.isDraft(),
                       .wasTreated = night.type().isTreated ||
                                     PapCourse::of(night.input.scoring.events).treatmentStart.has_value()};
    const auto add = [&](FigureKey key, const QString& title) {
        before.figures.figures.emplace_back(night.figure(key)).title = title;
    };
    add("tst_min", Tr::tr("Sleep (min)"));
    add("sleep_efficiency", Tr::tr("Sleep efficiency (%)"));
    add("sleep_latency_min", Tr::tr("Sleep latency (min)"));
    add("rem_latency_min", Tr::tr("R latency (min)"));
    add("ahi", "AHI");
    add("plms_index", "PLMS");
    return before;
}

std::vector<Nap> RelatedStudies::withOwnNaps(std::vector<Nap> all, const NapRules& rules) const {
    for (const ScoringDocument& other : naps)
        for (Nap nap : napsOf(other.stages, other.events, other.start, rules, other.provenance.unreviewed)) {
            nap.isElsewhere = true;
            all.push_back(std::move(nap));
        }
    orderByClock(all);
    return all;
}

Report Report::of(ReportInput input) {
    const StudyTypeInfo& kind = infoOf(input.options.studyType);
    if (kind.isTreated)
        takeDeviceSettings(input);
    leaveOutWhatCannotCount(input);
    giveIds(input.scoring.events);
    Report report{std::move(input)};
    const ScoringDocument& scoring = report.input.scoring;
    report.inBed = timeInBedOf(scoring.stages, scoring.events);
    report.positions = positionsOf(report.input);
    const std::optional<int> age = ageForRules(scoring.start.date, scoring.patient.birthDate);
    report.isOfChild = age.value_or(adultAge) < adultAge;
    report.isByChildRules = report.input.source != ReportSource::signedInFirstRelease &&
                            usesChildRules(report.input.options.ageRules, age);
    HypopneaRule& rule = report.input.options.hypopneaRule;
    rule = ruleInForce(rule, report.isByChildRules);
    if (kind.isTreated)
        report.leadingPart = leadingPartOf(report);
    if (kind.countsOverMonitoring())
        report.monitoring = Monitoring::of(report.input);
    if (kind.hasNaps())
        report.naps = report.input.related.withOwnNaps(
            napsOf(scoring.stages, scoring.events, scoring.start, kind.naps, scoring.provenance.unreviewed),
            kind.naps);

    const SleepParameters sleep =
        kind.countsOverSleep() ? sleepParametersOf(scoring.stages, report.inBed.epochs) : SleepParameters();
    const NightFacts facts(report);
    report.cycles = sleep.cycles;
    for (const Family family : families)
        report.completeness[family] = facts.completenessOf(family);
    if (facts.hypopneasAgainstTheRule().empty())
        report.hypopneaRule = report.input.options.hypopneaRule;
    report.groups = figureGroupsOf(facts, sleep);
    report.tables = figureTablesOf(facts, sleep);
    report.remarks = remarksOf(facts);
    std::ranges::move(lifeRemarksOf(report), std::back_inserter(report.remarks));
    return report;
}

Report Report::anonymous() const {
    // Built up from what is safe, so that a field added later stays out until it is named here.
    Report safe{.inBed = inBed,
                .cycles = cycles,
                .positions = positions,
                .isOfChild = isOfChild,
                .isByChildRules = isByChildRules,
                .leadingPart = leadingPart,
                .monitoring = monitoring,
                .naps = naps,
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
    safe.input.source = input.source;
    safe.input.options.studyType = input.options.studyType;
    for (Nap& nap : safe.naps)
        nap.start.date = {};
    if (const auto& before = input.related.nightBefore)
        safe.input.related.nightBefore = {.start = {.time = before->start.time},
                                          .stages = before->stages,
                                          .figures = before->figures,
                                          .isDraft = before->isDraft};
    for (const Remark& remark : remarks)
        safe.remarks.push_back({.text = remark.anonymousText.value_or(remark.text),
                                .remedy = remark.remedy,
                                .qualifiesResults = remark.qualifiesResults});
    for (const SignOff& signOff : signOffs)
        safe.signOffs.push_back({.role = signOff.role});
    return safe;
}

std::optional<int> Report::age() const {
    return ageOn(input.scoring.start.date, input.scoring.patient.birthDate);
}

QString Report::headline() const {
    const bool isObstructive = isByChildRules && type().scores(Family::breathing);
    const Figure main = figure(isObstructive ? gradedFigureOf(*this) : type().mainFigure);
    if (!main.value)
        return {};
    QString text = Tr::tr(type().mainFigureName).arg(main.text());
    if (isObstructive)
        text = Tr::tr("obstructive %1").arg(text);
    return titleOfPart(text, leadingPart);
}

const FigureTable* Report::table(TableKey key) const {
    const auto found = std::ranges::find(tables, key.text(), &FigureTable::key);
    return found != tables.end() ? &*found : nullptr;
}

std::vector<Remark> Report::concerns() const {
    std::vector<Remark> found;
    std::ranges::copy_if(remarks, std::back_inserter(found), &Remark::isConcern);
    return found;
}

Figure Report::figure(FigureKey key) const {
    for (const FigureGroup& group : groups)
        if (const auto found = std::ranges::find(group.figures, key.text(), &Figure::key);
            found != group.figures.end())
            return *found;
    return {.key = key.text()};
}

std::vector<Figure> Report::flatFigures() const {
    std::vector<Figure> figures;
    std::ranges::transform(firstColumns, std::back_inserter(figures),
                           [this](FigureKey key) { return figure(key); });
    assert(!tables.empty());
    for (const FigureGroup& stage : tables.front().rows)
        for (Figure ofStage : stage.figures) {
            ofStage.key = stage.key.toLower() + '_' + ofStage.key;
            if (ofStage.key != "w_percent")
                figures.push_back(ofStage);
        }
    for (const FigureGroup& group : groups)
        std::ranges::copy_if(group.figures, std::back_inserter(figures), [](const Figure& one) {
            return std::ranges::find(firstColumns, one.key, &FigureKey::text) == firstColumns.end() &&
                   std::ranges::find(laterColumns, one.key, &FigureKey::text) == laterColumns.end();
        });
    return figures;
}

QString titleOfPart(const QString& title, LeadingPart part) {
    if (part == LeadingPart::wholeNight)
        return title;
    return (part == LeadingPart::diagnostic ? Tr::tr("%1 before PAP") : Tr::tr("%1 on PAP")).arg(title);
}

const char* keyOf(LeadingPart part) {
    constexpr std::array keys{"whole night", "diagnostic", "treated"};
    return keys.at(std::size_t(part));
}

FigureKey gradedFigureOf(const Report& report) {
    const BreathingIndex& index = report.type().index;
    return report.isByChildRules ? index.obstructive : index.asScored;
}

std::optional<Severity> severityOf(const Figure& index, const Report& report) {
    struct Grades {
        double mild;
        double moderate;
        double severe;
    };
    constexpr Grades forAdults{.mild = 5, .moderate = 15, .severe = 30};
    constexpr Grades forChildren{.mild = 1, .moderate = 5, .severe = 10};
    const bool isUnderWrongRules =
        report.isByChildRules ? index.key != gradedFigureOf(report)
                              : report.isOfChild && report.input.source == ReportSource::signedInFirstRelease;
    if (!index.value || isUnderWrongRules || mayBeOfChild(report) ||
        report.leadingPart == LeadingPart::treated)
        return {};
    const Grades& from = report.isByChildRules ? forChildren : forAdults;
    // Else 4.96 would be printed as 5.0, and called normal.
    const double printed = std::round(*index.value * 10) / 10;
    if (printed >= from.severe)
        return Severity::severe;
    if (printed >= from.moderate)
        return Severity::moderate;
    return printed >= from.mild ? Severity::mild : Severity::normal;
}

QString titleOf(Severity severity) {
    const std::array titles{Tr::tr("normal"), Tr::tr("mild"), Tr::tr("moderate"), Tr::tr("severe")};
    return titles[std::size_t(severity)];
}

} // namespace nightscore
