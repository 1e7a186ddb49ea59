#include "core/night/exchange/exchange.h"
#include "core/night/report/report.h"
#include "core/night/report/report_json.h"
#include "tests/support/support.h"

namespace nightscore::test {

class ReportTest : public Suite {
    Q_OBJECT

    /// An hour of sleep between two epochs of wake, with R in its second half.
    static ReportInput hourWith(Events events) {
        sortByOnset(events);
        const Hypnogram stages =
            stagesOf("W " + QString("N2 ").repeated(60) + QString("R ").repeated(60) + "W");
        return {.scoring = {stages, events}, .options = importedScoring(stages, events).options};
    }

    static double numberIn(const Json& json, const char* pointer) {
        return json.at(Json::json_pointer(pointer));
    }

private slots:
    void theWorkedExample() {
        const Json json = jsonOf(Report::of({.scoring = {stagesOf("W W N1 N2 N2 W R R W W")}}));
        for (const auto& [key, value] : {std::pair("/trt_min", 5.0),
                                         {"/tst_min", 2.5},
                                         {"/sleep_latency_min", 1},
                                         {"/rem_latency_min", 2},
                                         {"/waso_min", 1.5},
                                         {"/sleep_efficiency", 50},
                                         {"/n2_percent", 40},
                                         {"/awakenings", 2}})
            QCOMPARE(numberIn(json, key), value);
        QVERIFY(json["ahi"].is_null());
        QVERIFY(json["lights_marked"] == false);
    }

    void publishedScorings() {
        NEED_REAL_DATA();
        const auto reportOf = [](const QString& name) {
            const ScoringDocument document =
                importScoring(realData("scoring/" + name)).value_or(ScoringDocument());
            return jsonOf(Report::of({document, scoringOf(document).options}));
        };
        const Json demo = reportOf("aasm_edfplus_demo.edf");
        for (const auto& [key, value] : {std::pair("/trt_min", 375.0),
                                         {"/tst_min", 297},
                                         {"/sleep_latency_min", 1.5},
                                         {"/sleep_efficiency", 79.2},
                                         // 82 events in sleep, of which one apnea lies inside a hypopnea.
                                         {"/ahi", 16.36},
                                         {"/arousals", 124},
                                         {"/arousal_index", 25.1}})
            VERIFY_NEAR(numberIn(demo, key), value, 0.05);
        VERIFY_NEAR(numberIn(reportOf("aasm_edfplus_8_records.edf"), "/ahi"), 44.2, 0.05);
    }

    void onlyEventsInSleepCount() {
        using enum EventType;
        ReportInput input =
            hourWith({eventAt(hypopnea, 2, 28), eventAt(hypopnea, 25, 10), eventAt(centralApnea, 95, 12),
                      eventAt(rera, 2000, 12), eventAt(obstructiveApnea, 2100, 12)});
        const Json json = jsonOf(Report::of(input));
        QCOMPARE(numberIn(json, "/ahi"), 3.0);
        QCOMPARE(numberIn(json, "/rdi"), 4.0);
        QCOMPARE(numberIn(json, "/parts/rem/ahi"), 2.0);
        QCOMPARE(numberIn(json, "/parts/non_rem/ahi"), 4.0);
        input.scoring.stages.at(3) = Stage::wake;
        QCOMPARE(numberIn(jsonOf(Report::of(input)), "/ahi"), 2 * 120.0 / 119);
    }

    void anIndexWaitsUntilItsFamilyIsScored() {
        ReportInput input = hourWith({});
        const auto ahiText = [&] { return Report::of(input).figure("ahi").text(); };
        QCOMPARE(ahiText(), "not scored");
        input.scoring.events = {{EventType::apnea, 100s, 12s, {}, {}, EventState::proposed},
                                {EventType::hypopnea, 200s, 12s, {}, {}, EventState::nearMiss}};
        QCOMPARE(ahiText(), "proposed");
        input.options.scored = {Family::breathing};
        QCOMPARE(ahiText(), "proposed");
        input.scoring.events[0].state = EventState::rejected;
        QCOMPARE(ahiText(), QLocale().toString(0.0, 'f', 1));
        input.scoring.stages = stagesOf("W W W");
        QVERIFY(jsonOf(Report::of(input))["ahi"].is_null());
    }

    void oxygenLeavesOutWhatIsInvalid() {
        ReportInput input =
            hourWith({eventAt(EventType::desaturation, 95, 20), eventAt(EventType::desaturation, 495, 20),
                      eventAt(EventType::artefact, 1000, 100, "SpO2")});
        Trend spo2{"SpO2", 1, std::vector<float>(3660, 95)};
        std::fill_n(&spo2.values[100], 10, 92);
        std::fill_n(&spo2.values[500], 30, 87);
        std::fill_n(&spo2.values[1000], 100, 60);
        input.trends.spo2 = spo2;
        const Json json = jsonOf(Report::of(input));
        for (const auto& [key, value] : {std::pair("/odi_3", 2.0),
                                         {"/odi_4", 1},
                                         {"/spo2_lowest", 87},
                                         {"/under_88_min", 0.5},
                                         {"/spo2_mean", 95 - 270.0 / 3500}})
            VERIFY_NEAR(numberIn(json, key), value, 1e-6);
    }

    void periodicMovementsAndTheirArousals() {
        Events events{eventAt(EventType::arousal, 141.3, 4), eventAt(EventType::legMovement, 2000, 1)};
        for (const double onset : {100, 120, 140, 160})
            events.push_back(eventAt(EventType::legMovement, onset, 1));
        ReportInput input = hourWith(events);
        QCOMPARE(Report::of(input).figure("plms_index").text(), "Breathing events: not scored");
        input.options.scored.insert(Family::breathing);
        const Json json = jsonOf(Report::of(input));
        for (const auto& [key, value] : {std::pair("/limb_movement_index", 5.0),
                                         {"/plms_index", 4},
                                         {"/plms_arousal_index", 1},
                                         {"/arousal_index", 1}})
            QCOMPARE(numberIn(json, key), value);
    }

    void positionComesFromAMappingOrFromEvents() {
        ReportInput input = hourWith({eventAt(EventType::apnea, 100, 12)});
        input.trends.position = Trend{"Pos", 1, std::vector<float>(3660, 90)};
        std::fill_n(input.trends.position->values.begin(), 930, 2);
        QVERIFY(!jsonOf(Report::of(input))["parts"].contains("supine"));
        for (const char* mapping : {"degrees", "2=Supine; 90=left"}) {
            input.options.positionMapping = mapping;
            QCOMPARE(numberIn(jsonOf(Report::of(input)), "/parts/supine/ahi"), 4.0);
        }
        input.scoring.events.insert(input.scoring.events.begin(),
                                    eventAt(EventType::position, 0, 0, {}, "left"));
        QCOMPARE(numberIn(jsonOf(Report::of(input)), "/parts/non_supine/ahi"), 1.0);
        QVERIFY(!PositionMapping::parse("1=sideways"));
    }

    void aSplitNightHasTwoPartsAndPressures() {
        using enum EventType;
        const Json json = jsonOf(Report::of(
            hourWith({eventAt(apnea, 100, 12), eventAt(apnea, 200, 12), eventAt(pressure, 1830, 0, {}, "5"),
                      eventAt(apnea, 1900, 12), eventAt(pressure, 2730, 0, {}, "8")})));
        for (const auto& [key, value] : {std::pair("/parts/before_pap/ahi", 4.0),
                                         {"/parts/on_pap/ahi", 2},
                                         {"/pressures/5/ahi", 4},
                                         {"/pressures/8/ahi", 0},
                                         {"/pressures/8/rem_min", 15}})
            QCOMPARE(numberIn(json, key), value);
    }
};

const bool hasReportTest = addSuite<ReportTest>("report");

} // namespace nightscore::test

#include "report_test.moc"
