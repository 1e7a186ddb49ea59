#include "core/night/exchange/exchange.h"
#include "core/night/report/report.h"
#include "core/night/report/report_json.h"
#include "core/night/report/report_storage.h"
#include "core/night/scoring/edits.h"
#include "core/night/scoring/links.h"
#include "tests/support/lab.h"

#include <random>

namespace nightscore::test {

class FiguresTest : public Suite {
    Q_OBJECT

    using enum EventType;

    static ReportInput nightOf(const Hypnogram& stages, Events events, std::optional<Trend> spo2 = {}) {
        sortByOnset(events);
        return {.scoring = {stages, events},
                .options = {.hypopneaRule = HypopneaRule::asScored,
                            .scored = {families.begin(), families.end()},
                            .lookedFor = {rera}},
                .trends = {.spo2 = std::move(spo2)}};
    }

    /// From 96, down a point a second to the nadir, and back at once.
    static void addFall(Trend& spo2, int nadirAt, int depth) {
        for (int step = 0; step < depth; ++step)
            spo2.values[nadirAt - step] = float(96 - depth + step);
    }

    static Event typed(Event event, Subtype subtype) {
        event.details.subtype = subtype;
        return event;
    }

    /// Lights off at 30 s and on at 3,930 s. In bed: W for 2 epochs, N1 for 10, N2 for 50, W for 4, N3 for
    /// 30, R for 30 and W for 4. That is 65 minutes with one hour of sleep, so an index equals its count.
    static ReportInput handBuiltNight() {
        const auto run = [](const char* stage, int epochs) {
            return QString(stage).append(' ').repeated(epochs);
        };
        const Hypnogram stages = stagesOf(run("W", 3) + run("N1", 10) + run("N2", 50) + run("W", 4) +
                                          run("N3", 30) + run("R", 30) + run("W", 6));
        Trend spo2{"SpO2", 1, std::vector<float>(3990, 96)};
        Events events{eventAt(lightsOff, 30, 0), eventAt(lightsOn, 3930, 0),
                      eventAt(position, 0, 0, {}, "supine"), eventAt(position, 1890, 0, {}, "left")};
        const auto add = [&](std::initializer_list<Event> more) { events.insert(events.end(), more); };
        // Sleep starts at 90 s: one apnea ends there, and one a moment later. The second is 0.1 s too short.
        add({eventAt(centralApnea, 60, 20), eventAt(obstructiveApnea, 80.2, 9.9)});
        // Hypopneas with falls of 4, 3 and 2 points, then with nadirs 45 s and 46 s after their ends.
        for (const auto& [onset, nadirAt, depth] :
             {std::tuple(200, 230, 4), {300, 330, 3}, {400, 430, 2}, {500, 565, 4}, {600, 666, 4}}) {
            add({eventAt(hypopnea, onset, 20)});
            addFall(spo2, nadirAt, depth);
        }
        // Hypopneas with an arousal 5 s and 5.1 s after their ends. The first is central.
        add({typed(eventAt(hypopnea, 700, 20), Subtype::central), eventAt(arousal, 725, 3),
             eventAt(hypopnea, 800, 20), eventAt(arousal, 825.1, 3)});
        // An apnea marked again on a belt counts once, for 30 s. Events that only touch count twice.
        add({eventAt(mixedApnea, 900, 25), eventAt(hypopnea, 910, 20), eventAt(centralApnea, 1000, 10),
             eventAt(rera, 1010, 10)});
        // An arousal in wake counts, on however many channels. One before lights off does not.
        add({eventAt(arousal, 1900, 5, "C4-M1"), eventAt(arousal, 1901, 5, "F4-M1"),
             eventAt(arousal, 20, 5)});
        // A series with intervals of 5 s, 90 s and 20 s, whose second and third have arousals 0.5 s and 0.6 s
        // away.
        for (const double onset : {1100, 1105, 1195, 1215})
            add({eventAt(legMovement, onset, 1, "Left")});
        add({eventAt(arousal, 1106.5, 3), eventAt(arousal, 1196.6, 3)});
        // No series: an interval of 90.1 s; one of 4.9 s; one that is 0.5 s from a breathing event; one in
        // wake.
        for (const double onset : {1400.0, 1420.0, 1440.0, 1530.1, 2100.0, 2104.9, 2120.0, 2140.0, 2400.0,
                                   2420.0, 2440.0, 2470.5, 1830.0, 1850.0, 1870.0, 1895.0})
            add({eventAt(legMovement, onset, 1, "Left")});
        add({eventAt(obstructiveApnea, 2460, 10)});
        // Opposite legs 4.9 s apart count once, and 5 s apart twice.
        add({eventAt(legMovement, 3000, 1, "Left"), eventAt(legMovement, 3004.9, 1, "Right"),
             eventAt(legMovement, 3200, 1, "Left"), eventAt(legMovement, 3205, 1, "Right")});
        // In R: an apnea whose fall stays at 89 for 30 s, 88 for 12 s and 87 for 6 s. Later 60 s are invalid.
        add({eventAt(apnea, 3400, 40)});
        std::fill_n(&spo2.values[3410], 30, 89);
        std::fill_n(&spo2.values[3440], 12, 88);
        std::fill_n(&spo2.values[3452], 6, 87);
        std::fill_n(&spo2.values[3600], 60, NAN);
        ReportInput input = nightOf(stages, events, spo2);
        input.trends.heartRate = Trend{"ECG", 1, std::vector<float>(3990, 60)};
        std::fill_n(&input.trends.heartRate->values[1000], 360, 80);
        input.trends.heartRate->values[1950] = 120;
        return input;
    }

    static ReportInput randomNight(std::mt19937& random) {
        Hypnogram stages;
        while (stages.size() < 120)
            stages.insert(stages.end(), 1 + random() % 8, Stage(random() % 6));
        Trend spo2{"SpO2", 1, std::vector<float>(30 * stages.size(), 96)};
        Events events{eventAt(position, 0, 0, {}, "supine"),
                      eventAt(position, double(random() % 3000), 0, {}, "left")};
        constexpr std::array types{arousal, obstructiveApnea, centralApnea, mixedApnea,
                                   apnea,   hypopnea,         hypopnea,     hypopnea,
                                   rera,    legMovement,      legMovement};
        for (int count = 0; count < 120; ++count) {
            events.push_back(eventAt(types[random() % types.size()], double(random() % 3500),
                                     double(1 + random() % 20), random() % 2 == 0 ? "Left" : "Right"));
            if (count % 3 == 0)
                addFall(spo2, int(10 + random() % 3500), int(2 + random() % 4));
        }
        return nightOf(stages, events, spo2);
    }

    static double valueIn(const Json& json, const QString& pointer) {
        return json.at(Json::json_pointer(pointer.toStdString()));
    }

    static Json figuresOf(const ReportInput& input) {
        Json figures;
        for (const Figure& figure : Report::of(input).flatFigures())
            figures[figure.key.toStdString()] = figure.toJson();
        return figures;
    }

    static Json fieldReport(const QString& scoring, const QString& option, const QString& file) {
        return cli({"report", realData(scoring), option, realData(file), "--json"}).json();
    }

private slots:
    void theHandBuiltNight() {
        const Report report = Report::of(handBuiltNight());
        const Json json = jsonOf(report);
        const std::map<QString, double> onPaper{
            {"trt_min", 65},
            {"tst_min", 60},
            {"sleep_latency_min", 1},
            {"rem_latency_min", 47},
            {"waso_min", 4},
            {"awakenings", 2},
            {"n1_min", 5},
            {"r_percent", 25},
            {"obstructive_apneas", 2},
            {"central_apneas", 1},
            {"mixed_apneas", 1},
            {"untyped_apneas", 1},
            {"hypopneas", 7},
            {"reras", 1},
            {"ahi", 12},
            {"rdi", 13},
            {"ahi_3", 9},
            {"ahi_4", 7},
            {"obstructive_ahi", 9},
            {"central_ahi", 2},
            {"longest_event_s", 40},
            {"mean_event_s", (9.9 + 7 * 20 + 30 + 10 + 10 + 40) / 12},
            {"odi_3", 5},
            {"odi_4", 4},
            {"spo2_lowest", 87},
            {"under_90_min", 0.8},
            {"spo2_88_or_less_min", 0.3},
            {"under_88_min", 0.1},
            {"spo2_invalid_min", 1},
            {"spo2_mean", 96 - (3 * 10 + 6 + 3 + 30 * 7 + 12 * 8 + 6 * 9) / 3540.0},
            {"arousals", 5},
            {"arousal_index", 5},
            {"respiratory_arousals", 1},
            {"limb_arousals", 1},
            {"spontaneous_arousals", 3},
            {"limb_movements", 22},
            {"plms", 4},
            {"plms_index", 4},
            {"plms_with_arousal", 1},
            {"heart_rate_mean", 62},
            {"heart_rate_highest", 80},
            {"heart_rate_highest_recording", 120},
            {"parts/rem/ahi", 4},
            {"parts/supine/ahi", 20},
            {"events_by_stage/N1/hypopneas", 2},
            {"events_by_stage/N3/obstructive_apneas", 1},
            {"events_by_position/left/ahi", 4}};
        for (const auto& [key, value] : onPaper)
            QVERIFY2(std::abs(valueIn(json, '/' + key) - value) < 1e-6,
                     qPrintable(key + ' ' + QString::number(valueIn(json, '/' + key))));
        QCOMPARE(json.at("ahi_severity").get<QString>(), "mild");
        VERIFY_CONTAINS(jsonText(json.at("concerns")), "and count all the same: 1.");
        VERIFY_CONTAINS(jsonText(json.at("concerns")), "count once with it: 4.");
        REQUIRE(const Report thawed, reportFromFrozen(frozenBytesOf(report)));
        QCOMPARE(jsonText(jsonOf(thawed)), jsonText(json));
    }

    void noFigureStandsUnderARuleThatItDoesNotMeet() {
        ReportInput input = handBuiltNight();
        QVERIFY(jsonOf(Report::of(input)).at("hypopnea_rule").is_null());
        input.options.hypopneaRule = HypopneaRule::fourPercent;
        const Report unmet = Report::of(input);
        QCOMPARE(unmet.hypopneaRule, HypopneaRule::asScored);
        VERIFY_CONTAINS(unmet.concerns().front().text, "rule (4%): 5.");
        QCOMPARE(unmet.concerns().front().place, Time(300s));
        std::erase_if(input.scoring.events, [](const Event& event) {
            return event.type == hypopnea && event.onset != 200s && event.onset != 500s;
        });
        QCOMPARE(jsonOf(Report::of(input)).at("hypopnea_rule").get<int>(), 4);
    }

    void aCorrectedLinkAndTheScoringsOwnLimitsCount() {
        ReportInput input = handBuiltNight();
        input.options.limits = {{"desaturation_delay", 46}};
        QCOMPARE(Report::of(input).figure("ahi_4").value, 8.0);
        input.options.limits.clear();
        Events& events = input.scoring.events;
        events.push_back({.type = desaturation, .onset = 660s, .duration = 7s, .id = 900});
        sortByOnset(events);
        std::ranges::find(events, Time(600s), &Event::onset)->details.links.desaturation = 900;
        QCOMPARE(Report::of(input).figure("ahi_4").value, 8.0);
        std::ranges::find(events, Time(700s), &Event::onset)->details.links.arousal = LinkChoice::noLink;
        QCOMPARE(Report::of(input).figure("ahi_3").value, 9.0);
        QCOMPARE(Report::of(input).figure("respiratory_arousals").value, 0.0);
    }

    void severityChangesAtItsLimitsAsPrinted() {
        for (const auto& [index, severity] : {std::pair(4.94, Severity::normal),
                                              {4.96, Severity::mild},
                                              {14.9, Severity::mild},
                                              {15, Severity::moderate},
                                              {29.9, Severity::moderate},
                                              {30, Severity::severe}})
            QCOMPARE(severityOf({.value = index}, {}), severity);
        ReportInput input = handBuiltNight();
        input.scoring.start.date = QDate(2020, 1, 1);
        input.scoring.patient.birthDate = QDate(2002, 1, 2);
        QVERIFY(jsonOf(Report::of(input)).at("ahi_severity").is_null());
    }

    void aFigureThatCannotBeKnownIsAbsentWithItsReason() {
        const auto textOf = [](FigureKey key, const std::function<void(ReportInput&)>& change) {
            ReportInput input = nightOf(Hypnogram(120, Stage::n2), {eventAt(hypopnea, 100, 20)});
            change(input);
            return Report::of(input).figure(key).text();
        };
        QCOMPARE(textOf("ahi_4", [](ReportInput&) {}), "no recording");
        QCOMPARE(textOf("odi_3", [](ReportInput& input) { input.trends.roles = {Role::eeg}; }),
                 "no SpO2 channel");
        QCOMPARE(textOf("plms_index", [](ReportInput& input) { input.trends.roles = {Role::eeg}; }),
                 "no channel");
        QCOMPARE(textOf("ahi_3",
                        [](ReportInput& input) {
                            input.trends.spo2 = Trend{"SpO2", 1, std::vector<float>(3600, NAN)};
                        }),
                 "SpO2 invalid");
        QCOMPARE(textOf("rdi", [](ReportInput& input) { input.options.lookedFor.clear(); }),
                 "RERAs not scored");
        QCOMPARE(textOf("ahi",
                        [](ReportInput& input) {
                            input.scoring.events.push_back(eventAt(other, 200, 15, {}, "Unsure"));
                        }),
                 "unknown labels");
        QCOMPARE(
            textOf("tst_min", [](ReportInput& input) { input.scoring.stages.assign(120, Stage::unscored); }),
            "not scored");
        QCOMPARE(textOf("obstructive_ahi",
                        [](ReportInput& input) { input.scoring.events.push_back(eventAt(apnea, 200, 15)); }),
                 "apneas not typed");
        QCOMPARE(textOf("snoring", [](ReportInput&) {}), "not scored");
        QCOMPARE(textOf("snoring", [](ReportInput& input) { input.options.lookedFor.insert(snoring); }),
                 "no");
    }

    void aGapIsNeverSleep() {
        ReportInput input = nightOf(Hypnogram(120, Stage::n2), {eventAt(apnea, 700, 20)});
        input.trends.gaps = {{600s, 1185s}};
        QCOMPARE(Report::of(input).figure("tst_min").value, 50.0);
        QCOMPARE(Report::of(input).figure("ahi").value, 0.0);
    }

    void betaLeavesOutArtefactsAndSaysWhatItRestsOn() {
        ReportInput input = nightOf(Hypnogram(13, Stage::n2),
                                    {eventAt(artefact, 0, 60, "C4-M1"), eventAt(artefact, 90, 30, "SpO2")});
        input.beta = {.lead = "C4-M1", .values = {9, 9, 1, 1, 1, 1, 1, 3, 3, 3, 3, 3, NAN}};
        const Json json = jsonOf(Report::of(input));
        QCOMPARE(valueIn(json, "/n2_median_beta"), 2.0);
        QCOMPARE(valueIn(json, "/n2_beta_epochs"), 10.0);
        QCOMPARE(json.at("beta_lead").get<QString>(), "C4-M1");
        input.beta->values.at(2) = NAN;
        QVERIFY(jsonOf(Report::of(input)).at("n2_median_beta").is_null());
    }

    void aBreakInTheNightCanBeMarked() {
        Scoring scoring{PerEpoch<Label>(100)};
        for (const auto& [type, onset] : {std::pair(lightsOff, 30),
                                          {lightsOff, 60},
                                          {lightsOn, 900},
                                          {lightsOff, 990},
                                          {lightsOn, 2000},
                                          {lightsOn, 2400}})
            eventEdit(scoring, eventAt(type, onset, 0), 3000s).applyTo(scoring);
        const TimeInBed inBed = timeInBedOf(scoring.hypnogram(), scoring.eventsByOnset());
        QCOMPARE(inBed.epochs.time(), TimeRange({60s, 2400s}));
        QCOMPARE(inBed.breaks, std::vector<TimeRange>({{900s, 990s}}));
    }

    void propertiesOfRandomNights() {
        std::mt19937 random(15);
        for (int round = 0; round < 40; ++round) {
            const ReportInput input = randomNight(random);
            const Json json = jsonOf(Report::of(input));
            const auto sum = [&](const QStringList& keys) {
                return std::accumulate(keys.begin(), keys.end(), 0.0, [&](double total, const QString& key) {
                    return total + valueIn(json, '/' + key);
                });
            };
            QVERIFY(sum({"ahi_4"}) <= sum({"ahi_3"}) && sum({"ahi_3"}) <= sum({"ahi"}) &&
                    sum({"ahi"}) <= sum({"rdi"}) && sum({"odi_4"}) <= sum({"odi_3"}));
            QCOMPARE(
                sum({"obstructive_apneas", "central_apneas", "mixed_apneas", "untyped_apneas", "hypopneas"}),
                sum({"apneas_and_hypopneas"}));
            QCOMPARE(sum({"respiratory_arousals", "limb_arousals", "spontaneous_arousals"}),
                     sum({"arousals"}));
            QCOMPARE(sum({"w_min", "n1_min", "n2_min", "n3_min", "r_min", "unscored_min"}), sum({"trt_min"}));
            for (const char* table : {"events_by_stage", "events_by_position"}) {
                double hypopneas = 0;
                for (const Json& row : json.at(table))
                    hypopneas += row.at("hypopneas").is_null() ? 0 : row.at("hypopneas").get<double>();
                QCOMPARE(hypopneas, sum({"hypopneas"}));
            }

            ReportInput doubled = input;
            doubled.scoring.events.insert(doubled.scoring.events.end(), input.scoring.events.begin(),
                                          input.scoring.events.end());
            sortByOnset(doubled.scoring.events);
            QCOMPARE(jsonText(figuresOf(doubled)), jsonText(figuresOf(input)));

            ReportInput later = input;
            const auto shift = std::int64_t(1 + random() % 50);
            later.scoring.stages.insert(later.scoring.stages.begin(), shift, Stage::unscored);
            later.trends.spo2->values.insert(later.trends.spo2->values.begin(), 30 * shift, 96);
            for (Event& event : later.scoring.events)
                event.onset += shift * epochLength;
            QCOMPARE(jsonText(figuresOf(later)), jsonText(figuresOf(input)));
        }
    }

    void theFieldReports() {
        NEED_REAL_DATA();
        const Json bathroom = fieldReport("field/night8h.csv", "--events", "field/bathroom.events.csv");
        QCOMPARE(valueIn(bathroom, "/trt_min"), 480.0);
        VERIFY_NEAR(valueIn(bathroom, "/ahi"), 25.7, 0.05);
        const Json early = fieldReport("field/early_start_nox.csv", "--recording", "field/early_start.edf");
        QCOMPARE(valueIn(early, "/sleep_latency_min"), 5.0);
        VERIFY_NEAR(valueIn(early, "/sleep_efficiency"), 91.7, 0.05);
        QCOMPARE(valueIn(fieldReport("field/n2_1h.csv", "--recording", "field/nadir42.edf"), "/spo2_lowest"),
                 42.0);
        QCOMPARE(valueIn(fieldReport("field/plm_wake.csv", "--events", "field/plm_wake.events.csv"),
                         "/plms_index"),
                 0.0);
        VERIFY_NEAR(valueIn(fieldReport("breathing/ap02.eannot", "--recording", "breathing/ap02.edf"),
                            "/spo2_88_or_less_min"),
                    6.0, 0.15);
    }
};

const bool hasFiguresTest = addSuite<FiguresTest>("figures");

} // namespace nightscore::test

#include "figures_test.moc"
