#include "core/night/report/report_json.h"
#include "core/night/report/running_index.h"
#include "core/night/scoring/reliability.h"
#include "tests/support/json_compare.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class ClinicalRulesTest : public Suite {
    Q_OBJECT

    static QString field(const QString& name) {
        return NIGHTSCORE_SOURCE "/tests/fixtures/field-0.2/" + name;
    }

    static Json reportOn(const QString& name, const QStringList& options = {}) {
        return cli(QStringList{"report", field(name), "--json"} + options).json();
    }

    static QString openPointsIn(const Json& report) {
        return report.at("concerns").get<QStringList>().join('\n');
    }

    static ReportInput nightOf(const Hypnogram& stages, Events events, StudyType type = usualStudyType) {
        sortByOnset(events);
        ReportInput input{.scoring = {stages, events}, .options = importedScoring(stages, events).options};
        input.options.studyType = type;
        return input;
    }

    /// An hour before PAP, and an hour at 10 that ends in supine R.
    static Json settingWith(int before, int treated, int remEpochs, float lowestOxygen = 95) {
        Events events{eventAt(EventType::pressure, 3600, 0, {}, "10"),
                      eventAt(EventType::position, 0, 0, {}, "supine")};
        for (int i = 0; i < before + treated; ++i)
            events.push_back(
                eventAt(EventType::obstructiveApnea, i < before ? 40 * i : 3600 + 40 * (i - before), 12));
        Hypnogram stages(240 - remEpochs, Stage::n2);
        stages.resize(240, Stage::rem);
        ReportInput input = nightOf(stages, events, StudyType::titration);
        input.options.lookedFor = {EventType::rera};
        input.trends.spo2 = Trend{"SpO2", 1, std::vector<float>(7200, lowestOxygen)};
        return jsonOf(Report::of(input)).at("settings").at(0);
    }

    /// Ten epochs of N2, in five of which the reference has an obstructive apnea.
    static Scoring withEventsOf(EventType type) {
        Events events;
        for (int epoch = 0; epoch < 10; epoch += 2)
            events.push_back(eventAt(type, 30 * epoch + 5, 15));
        return importedScoring(Hypnogram(10, Stage::n2), events);
    }

private slots:
    void aNapsLatencyCountsFromLightsOffItself() {
        const Json report = reportOn("mslt_lights_mid_epoch.csv", {"--type", "mslt"});
        VERIFY_NEAR(report.at("mean_sleep_latency_min").get<double>(), 7.9, 0.05);
        QCOMPARE(openPointsIn(report), "");
    }

    void theLatencyTestsProtocolIsChecked() {
        const auto pointsOf = [](const QString& naps, const QString& night = {}) {
            return openPointsIn(reportOn(
                naps, QStringList{"--type", "mslt"} +
                          (night.isEmpty() ? QStringList() : QStringList{"--night-before", field(night)})));
        };
        VERIFY_CONTAINS(pointsOf("mslt_4naps_1soremp.csv"), "calls for a fifth");
        VERIFY_CONTAINS(pointsOf("mslt_40min_apart.csv"), "2 hours apart");
        VERIFY_CONTAINS(pointsOf("mslt_4naps_1soremp.csv", "night_before_6h10.csv"), "under 7 hours in bed");
        VERIFY_CONTAINS(pointsOf("mslt_4naps_1soremp.csv", "night_before_titration.csv"), "PAP was titrated");
    }

    void aMomentOfSupineRIsNotOptimal() {
        const Json report = reportOn("titration_2s_supine_r.csv", {"--type", "titration"});
        QCOMPARE(report.at("settings").at(0).at("optimal"), false);
        VERIFY_CONTAINS(openPointsIn(report), "three hours on PAP, and has 25 min");
    }

    void aSettingHasOneOfFourGrades() {
        QCOMPARE(settingWith(40, 4, 10)["grade"], "optimal");
        QCOMPARE(settingWith(40, 4, 10, 90)["grade"], "good");
        QCOMPARE(settingWith(40, 5, 10)["grade"], "good");
        QCOMPARE(settingWith(20, 10, 10)["grade"], "good");
        QCOMPARE(settingWith(40, 4, 9)["grade"], "adequate");
        QCOMPARE(settingWith(60, 15, 10)["grade"], "adequate");
        QCOMPARE(settingWith(60, 16, 10)["grade"], "unacceptable");
        QCOMPARE(settingWith(20, 11, 10)["grade"], "unacceptable");
    }

    void anArtefactOnActivityTakesNoMonitoringTime() {
        const Json report = reportOn("hsat_artefact_Activity.csv", {"--type", "hsat"});
        QCOMPARE(report.at("monitoring_min"), 360);
        VERIFY_NEAR(report.at("rei").get<double>(), 18.3, 0.05);
    }

    void aCycleNeedsItsNonRemAndItsRem() {
        // W 4, R 2, N2 100, R 30, N2 40, R 1, N2 120, W 3.
        QCOMPARE(
            reportOn("cycles_soremp.eannot").at("cycles"),
            Json::parse(R"([{"first_epoch":5,"last_epoch":136}, {"first_epoch":137,"last_epoch":297}])"));
    }

    void findingsHaveTheirExtent() {
        const Json report = reportOn("csb.csv");
        QCOMPARE(report.at("cheyne_stokes_min"), 120);
        QCOMPARE(report.at("longest_pause_s"), 6);
        QVERIFY(report.at("snoring_percent").is_null());
    }

    void aChildHasTheThreePercentRuleAlone() {
        ReportInput input = nightOf(Hypnogram(120, Stage::n2), {});
        input.options.hypopneaRule = HypopneaRule::fourPercent;
        input.options.ageRules = AgeRules::children;
        QCOMPARE(Report::of(input).hypopneaRule, HypopneaRule::threePercentOrArousal);
        NEED_REAL_DATA();
        const Run run = cli({"events", realData("breathing/ap03.edf"), "--find", "breathing", "--rules",
                             "children", "--hypopnea", "4"});
        VERIFY_CONTAINS(run.err, "rule of 3%");
        QVERIFY(run.out.contains("; desaturation of 3.0%"));
    }

    void burdenDistributionAndSnoringOnPaper() {
        // Two hours. Each of two falls holds 4 points for 30 s, and only the first follows an apnea.
        ReportInput input = nightOf(Hypnogram(240, Stage::n2), {eventAt(EventType::obstructiveApnea, 970, 20),
                                                                eventAt(EventType::snoring, 100, 720)});
        Trend& spo2 = input.trends.spo2.emplace(Trend{"SpO2", 1, std::vector<float>(7200, 96)});
        spo2.fill({1000s, 1030s}, 92);
        spo2.fill({3000s, 3030s}, 92);
        const Json report = jsonOf(Report::of(input));
        VERIFY_NEAR(report.at("hypoxic_burden").get<double>(), 4 * 0.5 / 2, 1e-9);
        QCOMPARE(report.at("spo2_distribution").at("90-94").at("min"), 1);
        QCOMPARE(report.at("spo2_distribution").at("95-100").at("min"), 119);
        QCOMPARE(report.at("snoring_percent"), 10);
    }

    void aBreathingChannelWithNoIndexIsAnOpenPoint() {
        ReportInput input = nightOf(Hypnogram(120, Stage::n2), {});
        input.trends.roles = {Role::eeg};
        QVERIFY(!openPointsIn(jsonOf(Report::of(input))).contains("no AHI"));
        input.trends.roles = {Role::eeg, Role::thermalFlow};
        VERIFY_CONTAINS(openPointsIn(jsonOf(Report::of(input))), "no AHI");
    }

    void latenciesOnUnreviewedEpochsAreProposed() {
        Hypnogram stages = stagesOf("W W W W N1 N2 R R");
        stages.resize(40, Stage::n2);
        const auto reportWith = [&](StudyType type, Epoch unreviewed) {
            ReportInput input = nightOf(
                stages, {eventAt(EventType::lightsOff, 0, 0), eventAt(EventType::lightsOn, 1200, 0)}, type);
            input.scoring.provenance.unreviewed = {unreviewed};
            return jsonOf(Report::of(input));
        };
        QCOMPARE(reportWith(StudyType::mslt, {4})["absent"]["mean_sleep_latency_min"], "proposed");
        QCOMPARE(reportWith(StudyType::mslt, {6})["mean_sleep_latency_min"], 2);
        QCOMPARE(reportWith(StudyType::mslt, {6})["absent"]["soremps"], "proposed");
        QCOMPARE(reportWith(StudyType::mslt, {7})["soremps"], 1);
        QCOMPARE(reportWith(usualStudyType, {6})["proposed"], Json::array({"rem_latency_min"}));
        QCOMPARE(reportWith(usualStudyType, {20})["proposed"], Json::array());
    }

    void aRunningIndexSpansWhatIsUndecided() {
        ReportInput input = nightOf(Hypnogram(120, Stage::n2),
                                    {eventAt(EventType::apnea, 100, 15), eventAt(EventType::apnea, 200, 15),
                                     eventAt(EventType::apnea, 300, 15)});
        QVERIFY(!runningIndicesOf(input).front().isProvisional);
        input.scoring.events[1].state = EventState::proposed;
        input.scoring.events[2].state = EventState::nearMiss;
        const std::vector<RunningIndex> indices = runningIndicesOf(input);
        QVERIFY(indices.front().isProvisional && indices.front().range == std::pair(1.0, 2.0));
        QVERIFY(!indices.back().range);
    }

    void reliabilityIsComparedByType() {
        REQUIRE(ReliabilitySample sample, sampleOf(withEventsOf(EventType::obstructiveApnea), Epoch(), 10));
        const auto agreementOf = [&](EventType type) {
            Scoring own = withEventsOf(type);
            own.options.sample = sample;
            return SampleAgreement::of(own);
        };
        QCOMPARE(referenceEventsOf(sample).size(), 5);
        QCOMPARE(agreementOf(EventType::obstructiveApnea).percentOf(EventType::obstructiveApnea), 100);
        QCOMPARE(agreementOf(EventType::rera).percentOf(Family::breathing), 50);
        QCOMPARE(agreementOf(EventType::centralApnea).percentOf(Family::breathing), 100);
        QCOMPARE(agreementOf(EventType::centralApnea).percentOf(EventType::centralApnea), 50);

        // As 0.2 stored it.
        Json stored = sample;
        stored.erase("events");
        sample = stored.get<ReliabilitySample>();
        QCOMPARE(agreementOf(EventType::rera).percentOf(Family::breathing), 100);
        VERIFY_CONTAINS(agreementOf(EventType::rera).text(), "older measure");
    }

    void anUnreviewedReferenceIsRefused() {
        Scoring reference = withEventsOf(EventType::hypopnea);
        reference.labels[Epoch{3}].origin = Origin::acceptedInBulk;
        VERIFY_REFUSED(sampleOf(reference, Epoch(), 10), "No person has reviewed 1");
        QCOMPARE(sampleOf(reference, {}, 6).value().first, Epoch{4});
    }
};

const bool clinicalRulesSuite = addSuite<ClinicalRulesTest>("clinical_rules");

} // namespace nightscore::test

#include "clinical_rules_test.moc"
