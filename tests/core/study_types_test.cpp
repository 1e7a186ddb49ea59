#include "core/lab/commands/preparing.h"
#include "core/night/detection/detect.h"
#include "core/night/detection/pap.h"
#include "core/night/exchange/labels.h"
#include "core/night/recording/synthetic.h"
#include "core/night/report/report_json.h"
#include "core/night/report/report_storage.h"
#include "core/night/scoring/edits.h"
#include "core/night/scoring/pap_setting.h"
#include "tests/support/json_compare.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class StudyTypesTest : public Suite {
    Q_OBJECT

    using enum EventType;

    static Hypnogram runs(std::initializer_list<std::pair<Stage, int>> bouts) {
        Hypnogram stages;
        for (const auto& [stage, epochs] : bouts)
            stages.insert(stages.end(), epochs, stage);
        return stages;
    }

    static Report reportAs(StudyType type, const Hypnogram& stages, Events events, QDate born = {}) {
        sortByOnset(events);
        ScoringOptions options = importedScoring(stages, events).options;
        options.studyType = type;
        options.hypopneaRule = HypopneaRule::asScored;
        return Report::of({.scoring = {stages, events, {QDate(2020, 1, 1), QTime(9, 0)}, {.birthDate = born}},
                           .options = options});
    }

    static QString concernsOf(const Report& report) {
        return jsonOf(report)["concerns"].get<QStringList>().join('\n');
    }

    static void addApneas(Events& events, double from, int count, EventType type = obstructiveApnea,
                          double seconds = 12) {
        for (int i = 0; i < count; ++i)
            events.push_back(eventAt(type, from + 60 * i, seconds));
    }

    static Events lightsAt(std::initializer_list<std::pair<EventType, int>> minutes) {
        Events events;
        for (const auto& [type, minute] : minutes)
            events.push_back(eventAt(type, 60 * minute, 0));
        return events;
    }

private slots:
    void aHomeTestCountsOverItsMonitoringTime() {
        // 360 min analysed, less 30 of wake and 40 of artefact, 10 of which are in that wake: 300 min.
        Events events{eventAt(analysisStart, 600, 0), eventAt(analysisStop, 22200, 0),
                      eventAt(artefact, 4800, 2400), eventAt(artefact, 9000, 600, "Position")};
        addApneas(events, 10000, 50);
        for (const double leftOut : {100, 4000, 6000, 23000})
            events.push_back(eventAt(hypopnea, leftOut, 15));
        const Report report =
            reportAs(StudyType::homeTest, runs({{Stage::unscored, 120}, {Stage::wake, 60}}), events);
        const Json json = jsonOf(report);
        QCOMPARE(json["monitoring_min"], 300);
        QCOMPARE(json["rei"], 10);
        QCOMPARE(json["marked_wake_min"], 30);
        QCOMPARE(json["severity"], "mild");
        QVERIFY(json["ahi"].is_null() && json["tst_min"].is_null() && json["w_min"].is_null());
        QCOMPARE(concernsOf(report), "");
        QCOMPARE(report.headline().left(6), "REI 10");
    }

    void aShortOrEndlessHomeTestIsNamed() {
        Events events;
        addApneas(events, 100, 3);
        const Report endless = reportAs(StudyType::homeTest, {}, events);
        QVERIFY(jsonOf(endless)["rei"].is_null());
        VERIFY_CONTAINS(concernsOf(endless), "length of the test is unknown");
        events.push_back(eventAt(analysisStop, 239 * 60, 0));
        VERIFY_CONTAINS(concernsOf(reportAs(StudyType::homeTest, {}, events)),
                        "under four hours of signal: 239 min");
    }

    void aRealHomeTestGivesAnIndexWithoutStages() {
        NEED_REAL_DATA();
        const QString events = realData("breathing/ap01.events.csv");
        const QString night = realData("breathing/ap01.edf");
        REQUIRE(const auto recording, Recording::open(night));
        QCOMPARE(proposeStudyType(*recording), StudyType::homeTest);
        const Json json = cli({"report", events, "--recording", night, "--type", "hsat", "--json"}).json();
        const double hours = double(recording->epochCount()) / 120;
        VERIFY_NEAR(json["monitoring_min"].get<double>(), 60 * hours, 1e-9);
        VERIFY_NEAR(json["rei"].get<double>(), double(contentOf(events).count("pnea")) / hours, 1e-9);
        QVERIFY(json["tst_min"].is_null());
    }

    void aSplitNightIsNeverBlended() {
        // An hour before PAP with 40 events, then half an hour each at 10, 5 and 12/8, with 0, 10 and 1.
        Events events{eventAt(pressure, 3600, 0, {}, "10"), eventAt(pressure, 5400, 0, {}, "5,0"),
                      eventAt(pressure, 7200, 0, {}, "12/8"), eventAt(position, 0, 0, {}, "supine"),
                      eventAt(rera, 3000, 12)};
        addApneas(events, 0, 40);
        addApneas(events, 5400, 10, centralApnea);
        addApneas(events, 7300, 1);
        const Hypnogram stages = runs({{Stage::n2, 280}, {Stage::rem, 20}});
        const Report report = reportAs(StudyType::titration, stages, events);
        const Json json = jsonOf(report);
        QCOMPARE(json["ahi"], 40);
        QCOMPARE(json["figures_of"], "diagnostic");
        QCOMPARE(json["parts"]["supine"]["ahi"], 40);
        VERIFY_NEAR(json["parts"]["on_pap"]["ahi"].get<double>(), 11 / 1.5, 1e-9);
        Json table = Json::array();
        for (const Json& row : json["settings"])
            table.push_back({row["setting"], row["time_min"], row["ahi"], row["central_ahi"],
                             row["supine_rem_min"], row["optimal"]});
        QCOMPARE(table,
                 Json::parse(R"([["5",30,20,20,0,false], ["10",30,0,0,0,false], ["12/8",30,2,0,10,true]])"));
        VERIFY_CONTAINS(concernsOf(reportAs(StudyType::polysomnogram, stages, events)), "PAP was used");
        VERIFY_CONTAINS(concernsOf(reportAs(StudyType::titration, stages, {})), "no PAP setting");

        std::erase_if(events, [](const Event& event) { return event.type == rera; });
        QVERIFY(jsonOf(reportAs(StudyType::titration, stages, events))["settings"][2]["optimal"].is_null());
    }

    void settingsAreReadFromLabels() {
        for (const auto& [label, setting] : {std::pair("CPAP 8.5 cmH2O", "8.5"),
                                             {"BiPAP 12/8", "12/8"},
                                             {"CPAP 12/8", "12/8"},
                                             {"EPAP 6 IPAP 11", "11/6"},
                                             {"Bilevel 14.5/9", "14.5/9"}})
            QCOMPARE(eventOfLabel(label).text, setting);
        for (const char* wrong : {"", "8/12", "12/8/4", "51", "-2", "high"})
            QVERIFY2(!PapSetting::parse(wrong), wrong);
    }

    void settingsAreReadFromTheDevice() {
        // Off, a ramp of a minute, 6 with the mask off for half a minute, 7.5, and then bilevel.
        const auto mask = [](double second) {
            if (second < 300 || (second >= 600 && second < 630))
                return 0.0;
            if (second < 1200)
                return std::min(second < 900 ? 6 : 7.5, (second - 300) / 10) + 0.15 * sine(0.25, second);
            return std::fmod(second, 4) < 1.5 ? 12.0 : 8.0;
        };
        REQUIRE(const auto recording,
                recordingWith({signalOf(
                                   "CPAP", 1, 1500, [](double) { return 0; }, "cmH2O", 30),
                               signalOf("Mask Pressure", 25, 1500, mask, "cmH2O", 30)}));
        REQUIRE(const Events settings, readPapSettings(*recording, PapChannels::of(*recording)));
        QStringList found;
        for (const Event& setting : settings)
            found += setting.text + '@' + QString::number(toSeconds(setting.onset));
        QCOMPARE(found.join(' '), "6@360 7.5@900 12/8@1200");
    }

    void napsHaveTheirLatenciesAndEarlyRem() {
        using enum Stage;
        // Naps at 0, 60, 120 and 180 min: sleep after 3 with R 15 later; none; after 5 with R 15.5 later;
        // after 21.
        const Hypnogram stages = runs(
            {{wake, 6}, {n2, 30}, {rem, 4}, {wake, 210}, {n1, 31}, {rem, 3}, {wake, 118}, {n1, 2}, {rem, 6}});
        const Events lights = lightsAt({{lightsOff, 0},
                                        {lightsOn, 20},
                                        {lightsOff, 60},
                                        {lightsOn, 80},
                                        {lightsOff, 120},
                                        {lightsOn, 142},
                                        {lightsOff, 180},
                                        {lightsOn, 205}});
        const Report report = reportAs(StudyType::mslt, stages, lights);
        const Json json = jsonOf(report);
        Json naps = Json::array();
        for (const Json& nap : json["naps"])
            naps.push_back({nap["latency_min"], nap["soremp"]});
        QCOMPARE(naps, Json::parse("[[3,true], [20,false], [5,false], [20,false]]"));
        QCOMPARE(json["mean_sleep_latency_min"], 12);
        QCOMPARE(json["soremps"], 1);
        QCOMPARE(json["concerns"].size(), 2);
        VERIFY_CONTAINS(concernsOf(report), "these intervals are 60, 60, 60 min");
        VERIFY_CONTAINS(concernsOf(report), "calls for a fifth");
        QCOMPARE(jsonOf(reportFromFrozen(frozenBytesOf(report)).value())["naps"], json["naps"]);

        const Report wakefulness = reportAs(StudyType::mwt, stages, lights);
        QCOMPARE(jsonOf(wakefulness)["mean_sleep_latency_min"], (3 + 40 + 5 + 21) / 4.0);
        VERIFY_CONTAINS(concernsOf(wakefulness), "Nap 2 ends before");
    }

    void faultyNapsAreNamed() {
        const Hypnogram awake(400, Stage::wake);
        const Report crossed =
            reportAs(StudyType::mslt, awake,
                     lightsAt({{lightsOff, 0}, {lightsOff, 15}, {lightsOn, 20}, {lightsOn, 35}}));
        VERIFY_CONTAINS(concernsOf(crossed), "Nap 2 overlaps");
        QVERIFY(jsonOf(crossed)["mean_sleep_latency_min"].is_null());
        const Events unclosed = lightsAt({{lightsOff, 0}, {lightsOff, 60}, {lightsOn, 80}});
        VERIFY_CONTAINS(concernsOf(reportAs(StudyType::mslt, awake, unclosed)), "Nap 1 has no lights on");
        QVERIFY(jsonOf(reportAs(StudyType::mslt, Hypnogram(400, Stage::unscored),
                                unclosed))["naps"][1]["latency_min"]
                    .is_null());
    }

    void aSecondNapsLightsLeaveTheFirsts() {
        Scoring scoring{.labels = PerEpoch<Label>(600), .options = {.studyType = StudyType::mslt}};
        for (const Event& mark :
             lightsAt({{lightsOff, 0}, {lightsOff, 240}, {lightsOff, 120}, {lightsOff, 122}}))
            eventEdit(scoring, mark, 5h).applyTo(scoring);
        QCOMPARE(scoring.events.size(), 3);
        QCOMPARE(scoring.eventsByOnset()[1].onset, 122min);
    }

    void napsComeFromOneFileEach() {
        const auto nap = [](const char* name, int epochsAwake) {
            return scratchFile(name, QByteArray("W\n").repeated(epochsAwake) +
                                         QByteArray("N1\n").repeated(40 - epochsAwake));
        };
        const Json json =
            cli({"report", nap("a.eannot", 4), "--type", "mslt", "--nap", nap("b.eannot", 8), "--nap",
                 nap("c.eannot", 6), "--night-before", nap("night.eannot", 10), "--json"})
                .json();
        QCOMPARE(json["mean_sleep_latency_min"], 3);
        QCOMPARE(json["night_before"]["tst_min"], 15);
    }

    void aChildIsGradedByTheObstructiveIndex() {
        Events events;
        addApneas(events, 0, 6, obstructiveApnea, 7);
        addApneas(events, 1000, 9, centralApnea, 22);
        const Hypnogram hour(120, Stage::n2);
        const Report child = reportAs(StudyType::polysomnogram, hour, events, QDate(2002, 1, 2));
        QCOMPARE(jsonOf(child)["severity"], "moderate");
        QVERIFY(jsonOf(child)["ahi_severity"].is_null());
        QVERIFY(!concernsOf(child).contains("too short"));
        const Report adult = reportAs(StudyType::polysomnogram, hour, events, QDate(2002, 1, 1));
        QCOMPARE(jsonOf(adult)["rules"], "adults");
        VERIFY_CONTAINS(concernsOf(adult), "too short or too long for their rule, and count all the same: 6");
    }

    void aChildsEventsLastTwoBreaths() {
        // Breaths of 3 s. Flow stops for 9 s with effort at 300 s, and without it at 600 s; and for 24 s at
        // 900 s.
        const auto wave = [](bool isFlow) {
            return [isFlow](double second) {
                const bool stops = (isFlow && second >= 300 && second < 309) ||
                                   (second >= 600 && second < 609) || (second >= 900 && second < 924);
                return stops ? 0 : 100 * sine(1.0 / 3, second);
            };
        };
        REQUIRE(const auto recording,
                recordingWith({signalOf("Airflow", 10, 1200, wave(true), ""),
                               signalOf("Thorax", 10, 1200, wave(false), ""),
                               signalOf("SpO2", 1, 1200, [](double) { return 97; }, "%", 100)}));
        const auto proposed = [&](bool isChild) {
            QStringList found;
            const auto findings =
                detectEvents(*recording, {.kinds = {DetectorKind::breathing}, .isByChildRules = isChild});
            for (const Event& event : findings.value().events)
                if (event.state == EventState::proposed && isApnea(event.type))
                    found += infoOf(event.type).key +
                             QString(" %1").arg(std::lround(toSeconds(event.onset) / 100));
            return found.join(", ");
        };
        QCOMPARE(proposed(true), "obstructive apnea 3, central apnea 9");
        QCOMPARE(proposed(false), "central apnea 9");
    }

    void anInfantIsNotStagedAndAChildWithAWarning() {
        const Run infant = cli({"stage", noiseNight(1, {.birthDate = QDate(2019, 6, 1)})});
        QCOMPARE(infant.code, 1);
        VERIFY_CONTAINS(infant.err, "under one year");
        const QString child = scratch("child.edf");
        VERIFY_OK(writeSyntheticStudy(child, SyntheticStudy::child, 40));
        const Run staged = cli({"stage", child});
        QCOMPARE(staged.code, 0);
        VERIFY_CONTAINS(staged.err, "not checked on children");
    }

    void theRecordingGivesTheAgeAndTheLights() {
        const QString path = scratch("nap.edf");
        VERIFY_OK(writeEdf(path, {.start = {QDate(2020, 1, 1), QTime(9, 0)},
                                  .patient = {.birthDate = QDate(2012, 6, 1)},
                                  .channels = {signalOf("C4-M1", 100, 1200,
                                                        [](double second) { return 40 * sine(9, second); })},
                                  .annotations = {{1min, {}, "Lights off"}}}));
        const QString stages =
            scratchFile("nap.eannot", QByteArray("W\n").repeated(10) + QByteArray("N1\n").repeated(30));
        Json json = cli({"report", stages, "--recording", path, "--type", "mslt", "--json"}).json();
        QCOMPARE(json["rules"], "children");
        QCOMPARE(json["naps"][0]["latency_min"], 4);
    }

    void aSecondSettingAtOneMomentReplacesTheFirst() {
        Scoring scoring{.labels = PerEpoch<Label>(10)};
        for (const char* setting : {"11", "12/8"})
            eventEdit(scoring, eventAt(pressure, 60, 0, {}, setting), 5min).applyTo(scoring);
        QCOMPARE(scoring.events.size(), 1);
        QCOMPARE(scoring.eventsByOnset()[0].text, "12/8");
    }

    void anExportKeepsTheType() {
        const QString night = scratch("home.edf");
        VERIFY_OK(writeSyntheticStudy(night, SyntheticStudy::homeTest, 120));
        REQUIRE(const Lab lab, Lab::with(night));
        const QString events =
            scratchFile("e.csv", "onset_s,duration_s,label\n100,12,obstructive apnea\n900,12,hypopnea\n");
        QCOMPARE(cli({"--database", lab.path, "cases", "import", "1", events}).code, 0);
        QCOMPARE(cli({"--database", lab.path, "report", "--case", "1", "--json"}).json()["rei"], 2);
        const QString exported = scratch("out.csv");
        QCOMPARE(
            cli({"--database", lab.path, "cases", "export", "1", "--format", "events", "-o", exported}).code,
            0);
        QCOMPARE(cli({"report", exported, "--json"}).json()["study_type"], "hsat");
    }
};

const bool studyTypesSuite = addSuite<StudyTypesTest>("study_types");

} // namespace nightscore::test

#include "study_types_test.moc"
