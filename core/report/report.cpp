#include "core/report/report.h"

#include "core/base/numbers.h"
#include "core/base/propagate.h"
#include "core/base/statistics.h"
#include "core/detection/oxygen.h"
#include "core/exchange/exchange.h"

#include <QLocale>

namespace nightscore {

namespace {

std::optional<double> minutesOf(std::optional<Time> time) {
    return time ? std::optional(toSeconds(*time) / 60) : std::nullopt;
}

FigureGroup sleepGroup(const SleepParameters& sleep) {
    return {"sleep",
            Tr::tr("Sleep"),
            {{"trt_min", Tr::tr("Total recording time (min)"), minutesOf(sleep.recordingTime)},
             {"tst_min", Tr::tr("Total sleep time (min)"), minutesOf(sleep.sleepTime)},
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
}

FigureTable stageTable(const SleepParameters& sleep, const ReportInput& input) {
    FigureTable table{"stages", Tr::tr("Stages"), {}};
    for (const Stage stage : scoredStages) {
        FigureGroup row{
            nameOf(stage),
            nameOf(stage),
            {{"min", Tr::tr("Minutes"), minutesOf(sleep.timeIn[stage])},
             {"percent", Tr::tr("% of sleep"), isSleep(stage) ? sleep.percentOfSleep(stage) : std::nullopt}}};
        std::vector<float> betas;
        for (Epoch epoch; epoch < std::min(input.beta.endEpoch(), input.scoring.stages.endEpoch()); ++epoch)
            if (input.scoring.stages[epoch] == stage && !std::isnan(input.beta[epoch]))
                betas.push_back(input.beta[epoch]);
        if (!input.beta.empty())
            row.figures.push_back({"median_beta", Tr::tr("Median β"),
                                   betas.empty() ? std::nullopt : std::optional(quantileOf(betas, 0.5)), 2});
        table.rows.push_back(row);
    }
    return table;
}

/// Makes the figures that rest on events.
class EventFigures {
public:
    explicit EventFigures(const Report& report)
        : report_(report), input_(report.input), night_({report.inBed.epochs.time()}),
          counts_(input_.scoring.stages, report.inBed.epochs, input_.scoring.events,
                  input_.trends.spo2 ? &*input_.trends.spo2 : nullptr, input_.limits) {
        for (const Family family : families)
            completeness_[family] = completenessOf(family, input_.scoring.events, input_.options);
    }

    FigureGroup breathing() const {
        const auto figure = [this](const char* key, const QString& title, Count count) {
            return index(key, title, count, {Family::breathing}, night_);
        };
        Figure total = figure("apneas_and_hypopneas", Tr::tr("Apneas and hypopneas in sleep"),
                              Count::apneasAndHypopneas);
        total.decimals = 0;
        if (total.value)
            total.value = counts_.countIn(Count::apneasAndHypopneas, night_);
        return {"breathing",
                Tr::tr("Breathing"),
                {figure("ahi", Tr::tr("Apnea-hypopnea index, AHI (/h)"), Count::apneasAndHypopneas),
                 figure("apnea_index", Tr::tr("Apneas (/h)"), Count::apneas),
                 figure("obstructive_apnea_index", Tr::tr("Obstructive apneas (/h)"), Count::obstructive),
                 figure("central_apnea_index", Tr::tr("Central apneas (/h)"), Count::central),
                 figure("mixed_apnea_index", Tr::tr("Mixed apneas (/h)"), Count::mixed),
                 figure("hypopnea_index", Tr::tr("Hypopneas (/h)"), Count::hypopneas),
                 figure("rdi", Tr::tr("Respiratory disturbance index, RDI (/h)"), Count::disturbances),
                 total}};
    }

    FigureGroup oxygen() const {
        const auto summary = counts_.oxygenIn(night_);
        FigureGroup group{
            "oxygen",
            Tr::tr("Oxygen in sleep"),
            {index("odi", Tr::tr("Desaturations as scored (/h)"), Count::desaturations, {Family::oxygen},
                   night_),
             index("odi_3", Tr::tr("ODI at 3% (/h)"), Count::desaturations3, {Family::oxygen}, night_),
             index("odi_4", Tr::tr("ODI at 4% (/h)"), Count::desaturations4, {Family::oxygen}, night_),
             {"spo2_mean", Tr::tr("Mean SpO2 (%)"), summary ? std::optional(summary->mean) : std::nullopt},
             lowestOxygen(night_),
             {"under_90_min", Tr::tr("Time under 90% (min)"),
              summary ? minutesOf(summary->under90) : std::nullopt},
             {"under_88_min", Tr::tr("Time under 88% (min)"),
              summary ? minutesOf(summary->under88) : std::nullopt}}};
        return group;
    }

    FigureGroup movement() const {
        return {"movement",
                Tr::tr("Arousals and limb movements"),
                {index("arousal_index", Tr::tr("Arousal index (/h)"), Count::arousals, {Family::arousals},
                       night_),
                 index("limb_movement_index", Tr::tr("Limb movement index (/h)"), Count::movements,
                       {Family::limbs}, night_),
                 index("plms_index", Tr::tr("PLMS index (/h)"), Count::periodic, {Family::limbs}, night_),
                 index("plms_arousal_index", Tr::tr("PLMS arousal index (/h)"), Count::periodicWithArousal,
                       {Family::limbs, Family::arousals}, night_)}};
    }

    FigureTable parts() const {
        FigureTable table{
            "parts",
            Tr::tr("Parts of the night"),
            {part("rem", "R", inStages([](Stage stage) { return stage == Stage::rem; })),
             part("non_rem", Tr::tr("Non-R"), inStages([](Stage stage) { return stage != Stage::rem; }))}};
        if (!report_.positions.empty()) {
            table.rows.push_back(part("supine", Tr::tr("Supine"), lying(true)));
            table.rows.push_back(part("non_supine", Tr::tr("Not supine"), lying(false)));
        }
        if (const Events steps = pressureSteps(); !steps.empty()) {
            table.rows.push_back(
                part("before_pap", Tr::tr("Before PAP"), TimeSet({TimeRange{{}, steps.front().onset}})));
            table.rows.push_back(
                part("on_pap", Tr::tr("On PAP"), TimeSet({TimeRange{steps.front().onset, maxSpan}})));
        }
        return table;
    }

    FigureTable pressures() const {
        const Events steps = pressureSteps();
        std::map<std::pair<double, QString>, std::vector<TimeRange>> byPressure;
        for (std::size_t i = 0; i < steps.size(); ++i)
            byPressure[{parseNumber(steps[i].text).value_or(0), steps[i].text}].push_back(
                {steps[i].onset, i + 1 < steps.size() ? steps[i + 1].onset : maxSpan});
        FigureTable table{"pressures", Tr::tr("PAP pressure (cmH2O)"), {}};
        for (const auto& [pressure, ranges] : byPressure) {
            const TimeSet time(ranges);
            FigureGroup row = part(pressure.second, pressure.second.isEmpty() ? "?" : pressure.second, time);
            row.figures.resize(row.figures.size() - 2);
            row.figures.push_back({"rem_min", Tr::tr("R (min)"),
                                   minutesOf(counts_.sleepTimeIn(overlapOf(
                                       time, inStages([](Stage stage) { return stage == Stage::rem; }))))});
            row.figures.push_back({"supine_min", Tr::tr("Supine (min)"),
                                   report_.positions.empty()
                                       ? std::nullopt
                                       : minutesOf(counts_.sleepTimeIn(overlapOf(time, lying(true))))});
            table.rows.push_back(row);
        }
        return table;
    }

private:
    Figure index(const char* key, const QString& title, Count count, std::initializer_list<Family> needed,
                 const TimeSet& part) const {
        Figure figure{key, title, {}};
        for (const Family family : needed)
            figure.completeness = std::min(figure.completeness, completeness_.at(family));
        if (figure.completeness == Completeness::scored)
            figure.value = counts_.indexIn(count, part);
        return figure;
    }

    Figure lowestOxygen(const TimeSet& part) const {
        const auto summary = counts_.oxygenIn(part);
        return {"spo2_lowest", Tr::tr("Lowest SpO2 (%)"),
                summary ? std::optional(summary->lowest) : std::nullopt, 0};
    }

    FigureGroup part(const QString& key, const QString& title, const TimeSet& time) const {
        return {key,
                title,
                {{"tst_min", Tr::tr("Sleep (min)"), minutesOf(counts_.sleepTimeIn(time))},
                 index("ahi", "AHI", Count::apneasAndHypopneas, {Family::breathing}, time),
                 index("rdi", "RDI", Count::disturbances, {Family::breathing}, time),
                 index("odi_3", "ODI 3%", Count::desaturations3, {Family::oxygen}, time),
                 index("odi_4", "ODI 4%", Count::desaturations4, {Family::oxygen}, time),
                 lowestOxygen(time),
                 index("arousal_index", Tr::tr("Arousals (/h)"), Count::arousals, {Family::arousals}, time),
                 index("plms_index", "PLMS", Count::periodic, {Family::limbs}, time)}};
    }

    TimeSet inStages(const std::function<bool(Stage)>& wanted) const {
        return timeInStages(input_.scoring.stages, report_.inBed.epochs, wanted);
    }

    TimeSet lying(bool supine) const {
        std::vector<TimeRange> ranges;
        for (const PositionSpan& span : report_.positions)
            if ((span.position == "supine") == supine)
                ranges.push_back(span.range);
        return TimeSet(std::move(ranges));
    }

    Events pressureSteps() const {
        return eventsWhere(input_.scoring.events, [](const Event& event) {
            return event.type == EventType::pressure && event.state == EventState::confirmed;
        });
    }

    const Report& report_;
    const ReportInput& input_;
    TimeSet night_;
    SleepEvents counts_;
    std::map<Family, Completeness> completeness_;
};

std::vector<PositionSpan> positionsOf(const ReportInput& input, QStringList& notes) {
    auto spans = positionsFromEvents(input.scoring.events, onsetOf(input.scoring.stages.endEpoch()));
    if (!spans.empty() || !input.trends.position)
        return spans;
    const QString& chosen = input.options.positionMapping;
    const auto mapping =
        PositionMapping::parse(chosen.isEmpty() && input.trends.positionIsInDegrees ? "degrees" : chosen);
    if (mapping)
        spans = mapping->spansIn(*input.trends.position);
    if (spans.empty())
        notes +=
            mapping
                ? Tr::tr("The position channel has no mapping for its values, so position is not reported.")
                : mapping.error().message;
    return spans;
}

QStringList caveatsOf(const Report& report) {
    const ReportInput& input = report.input;
    QStringList notes;
    if (input.synthetic)
        notes += Tr::tr("This night is synthetic. It shows the program and describes no person.");
    if (!input.scoring.provenance.unreviewed.empty())
        notes += Tr::tr("Stages that a model proposed and no person has reviewed: %1.")
                     .arg(input.scoring.provenance.unreviewed.size());
    if (!report.inBed.lightsOffMarked)
        notes += Tr::tr("Lights off is not marked, so the figures start with the scoring.");
    if (!report.inBed.lightsOnMarked)
        notes += Tr::tr("Lights on is not marked, so the figures end with the scoring.");
    notes += input.options.hypopneaRule == HypopneaRule::fourPercent
                 ? Tr::tr("Hypopnea rule: a 4% desaturation.")
                 : Tr::tr("Hypopnea rule: a 3% desaturation or an arousal.");
    if (!input.amendmentReason.isEmpty())
        notes += Tr::tr("Amended: %1").arg(input.amendmentReason);
    return notes;
}

Json jsonOf(const std::vector<Figure>& figures) {
    Json json = Json::object();
    for (const Figure& figure : figures)
        json[figure.key.toStdString()] = figure.value;
    return json;
}

} // namespace

Result<NightTrends> NightTrends::read(const Recording& recording, const Progress& progress) {
    NightTrends trends;
    ASSIGN_OR_RETURN(trends.spo2, readOxygen(recording, progress));
    if (const auto leads = leadsWithRole(recording, Role::position); !leads.empty()) {
        ASSIGN_OR_RETURN(trends.position,
                         readTrend(recording, leads.front(), 1, Reduction::middleSample, {}, progress));
        const QString unit = leads.front().source.unit;
        trends.positionIsInDegrees = unit.contains(u'°') || unit.startsWith("deg", Qt::CaseInsensitive);
    }
    return trends;
}

void ReportInput::anonymise() {
    nightscore::anonymise(scoring);
    options.comments.clear();
    amendmentReason.clear();
    scorer.clear();
    signedAt = {};
}

QString Figure::text() const {
    if (completeness != Completeness::scored)
        return completeness == Completeness::proposed ? Tr::tr("proposed") : Tr::tr("not scored");
    return value ? QLocale().toString(*value, 'f', decimals) : QStringLiteral("–");
}

Report Report::of(ReportInput input) {
    Report report{std::move(input)};
    const ScoringDocument& scoring = report.input.scoring;
    for (std::optional<Trend>* trend : {&report.input.trends.spo2, &report.input.trends.position})
        if (*trend)
            (*trend)->invalidateArtefacts(scoring.events);
    report.inBed = timeInBedOf(scoring.stages, scoring.events);
    report.notes = caveatsOf(report);
    report.positions = positionsOf(report.input, report.notes);
    const SleepParameters sleep = sleepParametersOf(scoring.stages, report.inBed.epochs);
    report.cycles = sleep.cycles;
    const EventFigures events(report);
    report.groups = {sleepGroup(sleep), events.breathing(), events.oxygen(), events.movement()};
    report.tables = {stageTable(sleep, report.input), events.parts(), events.pressures()};
    std::erase_if(report.tables, [](const FigureTable& table) { return table.rows.empty(); });
    return report;
}

std::vector<Figure> Report::flatFigures() const {
    std::vector<Figure> figures;
    for (const FigureGroup& group : groups)
        figures.insert(figures.end(), group.figures.begin(), group.figures.end());
    for (const FigureGroup& stage : tables.front().rows)
        for (Figure figure : stage.figures) {
            figure.key = stage.key.toLower() + '_' + figure.key;
            if (figure.key != "w_percent")
                figures.push_back(figure);
        }
    return figures;
}

Json Report::toJson() const {
    const auto orNull = [](const QString& text) { return text.isEmpty() ? Json() : Json(text); };
    Json json = jsonOf(flatFigures());
    json.update({{"draft", isDraft()},
                 {"signed_by", orNull(input.signedBy)},
                 {"signed_at", orNull(input.signedAt.toString(Qt::ISODate))},
                 {"scorer", orNull(input.scorer)},
                 {"model", orNull(input.model)},
                 {"comments", orNull(input.options.comments)},
                 {"patient_id", orNull(input.scoring.patient.id)},
                 {"patient_name", orNull(input.scoring.patient.name)},
                 {"date", orNull(input.scoring.start.date.toString(Qt::ISODate))},
                 {"unreviewed_epochs", input.scoring.provenance.unreviewed.size()},
                 {"hypopnea_rule", input.options.hypopneaRule},
                 {"lights_marked", inBed.lightsOffMarked && inBed.lightsOnMarked},
                 {"notes", notes},
                 {"cycles", Json::array()}});

    constexpr std::array completenessKeys{"not scored", "proposed", "scored"};
    for (const Family family : families)
        json["completeness"][keyOf(family)] =
            completenessKeys[std::size_t(completenessOf(family, input.scoring.events, input.options))];
    for (const EpochRange& cycle : cycles)
        json["cycles"].push_back(
            {{"first_epoch", numberOf(cycle.first)}, {"last_epoch", numberOf(cycle.end - 1)}});
    for (const FigureTable& table : tables)
        for (const FigureGroup& row : table.rows)
            json[table.key.toStdString()][row.key.toStdString()] = jsonOf(row.figures);
    return json;
}

} // namespace nightscore
