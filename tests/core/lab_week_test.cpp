#include "core/base/common/files.h"
#include "core/lab/commands/records.h"
#include "core/lab/commands/related.h"
#include "core/lab/commands/samples.h"
#include "core/lab/commands/watching.h"
#include "core/lab/commands/worklist.h"
#include "core/night/recording/synthetic.h"
#include "core/night/report/report_json.h"
#include "core/night/scoring/edits.h"
#include "tests/support/json_compare.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class LabWeekTest : public Suite {
    Q_OBJECT

    static WorkItem firstItemOf(const CaseStore& store, QDate today = QDate::currentDate()) {
        return worklistOf(store.list().value(), today).at(0);
    }

    /// A recording of Jane's with lights marked at its start, and these stages.
    static Result<Case> addStudy(const CaseStore& store, const StartClock& start, const Hypnogram& stages) {
        const QString path = scratch("study.edf");
        const double seconds = toSeconds(onsetOf(stages.endEpoch()));
        const double hz = 3 + start.time.hour() / 7.0;
        RETURN_IF_ERROR(
            writeEdf(path, {.start = start,
                            .patient = {.id = "P1", .name = "Jane", .birthDate = QDate(1980, 5, 6)},
                            .channels = {signalOf("C4-M1", 100, seconds,
                                                  [hz](double second) { return 40 * sine(hz, second); })},
                            .annotations = {{{}, {}, "Lights off"}}}));
        ASSIGN_OR_RETURN(const Case added, admit(store, path));
        const Events lights{eventAt(EventType::lightsOff, 0, 0), eventAt(EventType::lightsOn, seconds, 0)};
        RETURN_IF_ERROR(
            importIntoCase(store, added, {stages, lights}, "file", {.name = "Al"}, OwnEvents::replace));
        return store.find(added.key);
    }

private slots:
    void aCaseGoesThroughTheWeek() {
        REQUIRE(const Lab lab, Lab::with());
        const QDate today = QDate::currentDate();
        QCOMPARE(firstItemOf(lab.store).status, WorkStatus::toScore);
        VERIFY_OK(editRecord(lab.store, lab.added.key,
                             {{"assigned_to", "Bo"}, {"due", today.addDays(2).toString(Qt::ISODate)}}, "Al"));
        QVERIFY(!firstItemOf(lab.store, today.addDays(2)).isOverdue);
        const WorkItem late = firstItemOf(lab.store, today.addDays(3));
        QCOMPARE(late.days, 3);
        QVERIFY((WorkFilter{.holder = "bo", .isOverdueOnly = true}.passes(late)));
        QVERIFY(!WorkFilter{.type = StudyType::homeTest}.passes(late));
        REQUIRE(SavePoint point, lab.savePoint());
        VERIFY_OK(labelAt(lab.store, point, 0, Stage::n2));
        QCOMPARE(firstItemOf(lab.store).status, WorkStatus::scoring);
        VERIFY_OK(signScoring(lab.store, point.content.info, signingBy("Bo")));
        QCOMPARE(firstItemOf(lab.store).status, WorkStatus::awaitingPhysician);
        VERIFY_OK(
            signScoring(lab.store, lab.store.find(1)->result, signingBy("Dr Cy", SignerRole::physician)));
        const WorkItem done = firstItemOf(lab.store, today.addDays(9));
        QVERIFY(done.status == WorkStatus::signedOff && !done.isOverdue && done.days == 0);
        VERIFY_OK(amendScoring(lab.store, done.owner.result, "late arousals", {.name = "Al"}));
        QCOMPARE(firstItemOf(lab.store).status, WorkStatus::scoring);
    }

    void aWatchedFileIsTakenOnceItIsCopied() {
        const QString source = scratch("home.edf");
        VERIFY_OK(writeSyntheticStudy(source, SyntheticStudy::homeTest, 120));
        const QString folder = scratch("inbox");
        QVERIFY(QDir().mkpath(folder));
        REQUIRE(const CaseStore store, CaseStore::open(scratchDatabase()));
        FolderWatch watch(folder, store.database().path());
        const auto start = FolderWatch::Clock::now();
        VERIFY_OK(writeAtomically(folder + "/a.edf", contentOf(source).left(50'000)));
        QVERIFY(watch.look(start)->isEmpty());
        QVERIFY(watch.look(start + 60s)->isEmpty());
        VERIFY_OK(writeAtomically(folder + "/a.edf", contentOf(source)));
        QVERIFY(watch.look(start + 70s)->isEmpty());
        REQUIRE(const QStringList ready, watch.look(start + 100s));
        QCOMPARE(
            takeIn(store, watch, ready, {.scorer = {.name = "Al"}, .dueInDays = 5}, fail("no model"))->done,
            1);

        const WorkItem item = firstItemOf(store);
        QCOMPARE(item.status, WorkStatus::toScore);
        QCOMPARE(item.due, QDate::currentDate().addDays(5));
        const Events proposed = store.scorings().load(item.owner.current)->scoring.eventsByOnset();
        // One every three minutes of the hour, but for the first, when the sensors were not yet on.
        QCOMPARE(std::ranges::count(proposed, EventType::obstructiveApnea, &Event::type), 19);
        QCOMPARE(std::ranges::count(proposed, EventType::analysisStart, &Event::type), 1);
        QVERIFY(std::ranges::all_of(
            proposed, [](const Event& event) { return event.isConfirmed() == event.isMeasured(); }));

        VERIFY_OK(eraseCase(store, item.owner.key, Erasure::unlessSigned));
        QVERIFY(FolderWatch(folder, store.database().path(), 0s).look()->isEmpty());
    }

    void aPatientsNapsMakeOneTest() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchDatabase()));
        const QDate day(2021, 3, 4);
        VERIFY_OK(addStudy(store, {day.addDays(-1), QTime(23, 0)}, Hypnogram(60, Stage::n2)));
        for (const int hour : {13, 9, 11}) {
            Hypnogram stages(hour - 7, Stage::wake);
            stages.resize(40, Stage::n1);
            REQUIRE(const Case nap, addStudy(store, {day, QTime(hour, 0)}, stages));
            QCOMPARE(nap.studyType(), StudyType::mslt);
        }
        VERIFY_OK(addStudy(store, {day.addDays(30), QTime(10, 0)}, Hypnogram(40, Stage::wake)));
        VERIFY_OK(signScoring(store, store.find(2)->current, signingBy("Al")));
        const Json json = jsonOf(*outlineReportOf(store, *store.find(2)));
        QCOMPARE(json["naps"].size(), 3);
        QCOMPARE(json["naps"][0]["latency_min"], 1);
        QCOMPARE(json["mean_sleep_latency_min"], 2);
        QCOMPARE(json["night_before"]["tst_min"], 30);
        const std::vector<WorkItem> items = worklistOf(store.list().value(), day);
        QCOMPARE(items[2].reportedWith, 2);
        QCOMPARE(items[4].status, WorkStatus::scoring);
    }

    void aSampleIsComparedEpochByEpoch() {
        using enum EventType;
        REQUIRE(const Lab lab, Lab::with());
        VERIFY_REFUSED(assignSamples(lab.store, lab.added.current, {.scorers = {"Bo"}, .epochs = 10}),
                       "no stage for 10");
        const Events events{eventAt(hypopnea, 325, 12), eventAt(arousal, 400, 5)};
        REQUIRE(const ScoringInfo reference,
                importIntoCase(lab.store, lab.added, {Hypnogram(40, Stage::n2), events}, "ref", {},
                               OwnEvents::replace));
        REQUIRE(
            const auto assigned,
            assignSamples(lab.store, reference, {.scorers = {"Bo", "Cy"}, .first = Epoch{10}, .epochs = 10}));
        QCOMPARE(lab.store.find(1)->current.id, reference.id);
        QCOMPARE(scoringToOpen(lab.store, *lab.store.find(1), "bo")->id, assigned[0].id);
        QCOMPARE(scoringToOpen(lab.store, *lab.store.find(1), "Al")->id, reference.id);
        VERIFY_REFUSED(signScoring(lab.store, assigned[0], signingBy("Bo")), "reliability sample");

        SavePoint point{lab.added, lab.store.scorings().load(assigned[0]).value()};
        const Scoring& own = point.content.scoring;
        const auto make = [&](const Edit& edit) {
            return saveEdit(lab.store, point, Scorer{.name = "Bo"}.entryFor(edit));
        };
        VERIFY_OK(make(labelEdit(own, {{10}, {17}}, Stage::n2)));
        VERIFY_REFUSED(handInEdit(own, {}), "Epoch 18");
        VERIFY_OK(make(labelEdit(own, {{17}, {19}}, Stage::n3)));
        VERIFY_OK(make(labelEdit(own, {{19}, {20}}, Stage::unscored)));
        VERIFY_OK(make(eventEdit(own, eventAt(obstructiveApnea, 332, 12), 20min)));
        VERIFY_OK(make(handInEdit(own, QDate(2026, 4, 1)).value()));
        VERIFY_REFUSED(amendScoring(lab.store, point.content.info, "again", {}), "reliability sample");

        // Stages differ in 3 of 10, breathing in the first of the two epochs that it touches, and arousals in
        // one.
        const Json json = cli({"--database", lab.path, "cases", "reliability", "--json"}).json();
        QCOMPARE(json["quarters"].size(), 1);
        const Json& quarter = json["quarters"][0];
        QCOMPARE(Json::array({quarter["quarter"], quarter["stages_percent"], quarter["breathing_percent"],
                              quarter["arousals_percent"], quarter["limbs_percent"]}),
                 Json::parse(R"(["2026 Q2", 70, 90, 90, null])"));
        const QString pdf = scratch("record.pdf");
        QCOMPARE(cli({"--database", lab.path, "cases", "reliability", "-o", pdf}).code, 0);
        VERIFY_CONTAINS(pdfText(pdf), "2026 Q2 1 10 70");
    }
};

const bool labWeekSuite = addSuite<LabWeekTest>("lab_week");

} // namespace nightscore::test

#include "lab_week_test.moc"
