#include "core/lab/commands/event_queue.h"
#include "core/night/detection/decision_table.h"
#include "core/night/detection/detect.h"
#include "core/night/detection/event_learning.h"
#include "core/night/detection/oxygen.h"
#include "core/night/report/report_json.h"
#include "core/night/scoring/decisions.h"
#include "tests/support/json_compare.h"
#include "tests/support/lab.h"
#include "tests/support/made_up_candidates.h"

namespace nightscore::test {

class EventLearningTest : public Suite {
    Q_OBJECT

    static constexpr int candidates = 200;
    const Hypnogram asleep_ = Hypnogram(2 * candidates + 2, Stage::n2);

    Edit deciding(const Scoring& scoring, EventId id, bool accepts) const {
        Event event = scoring.events.at(id);
        event.state = accepts ? EventState::confirmed : EventState::rejected;
        return withLessons(scoring, decisionEdit(scoring, {}, event), {asleep_});
    }

    /// It returns how many questions there were.
    int answerAll(Scoring& scoring, const std::function<bool(const Event&)>& accepts) const {
        for (int answered = 0;; ++answered) {
            const Events questions = EventQueue::of(scoring, {asleep_}).questions;
            if (questions.empty())
                return answered;
            deciding(scoring, questions.front().id, accepts(questions.front())).applyTo(scoring);
        }
    }

    static std::int64_t countWrong(const Scoring& scoring) {
        return std::ranges::count_if(scoring.eventsByOnset(), [](const Event& event) {
            return event.isConfirmedOrProposed() != isWantedCandidate(event);
        });
    }

    static SignalToWrite waveOf(const QString& label, const std::function<double(double)>& sizeAt,
                                double seconds = 1200) {
        return signalOf(label, 10, seconds, [&](double t) { return 50 * sizeAt(t) * sine(0.25, t); });
    }

    /// It falls by 4 points after that second.
    static SignalToWrite oxygenFallingAt(double second, double seconds = 1200) {
        return signalOf(
            "SpO2", 1, seconds, [=](double t) { return t > second + 10 && t < second + 25 ? 92 : 96; }, "%",
            100);
    }

    static Events breathingIn(const Detection& found) {
        return eventsWhere(found.events, [](const Event& event) {
            return event.state == EventState::proposed && isApneaOrHypopnea(event.type);
        });
    }

private slots:
    void aMovementRaisesNoBaseline() {
        const auto moving = [](double t) { return t > 400 && t < 440 ? 6 : 1; };
        for (const bool shakesFlow : {false, true}) {
            REQUIRE(const auto recording,
                    recordingWith({waveOf("Flow", [&](double t) { return shakesFlow ? moving(t) : 1; }),
                                   waveOf("Thorax", moving), oxygenFallingAt(540)}));
            REQUIRE(const Detection found, detectEvents(*recording, {}));
            QCOMPARE(breathingIn(found).size(), 0);
            VERIFY_CONTAINS(found.warnings.join(' '), "No drop in breathing meets a rule");
        }
    }

    void anEventEndsInARecovery() {
        const auto countUntil = [](double end) {
            const auto flow = waveOf("Flow", [=](double t) { return t > 400 && t < end ? 0.4 : 1; });
            return breathingIn(detectEvents(*recordingWith({flow, oxygenFallingAt(500)}).value(), {}).value())
                .size();
        };
        QCOMPARE(countUntil(490), 1);
        QCOMPARE(countUntil(1200), 0);
    }

    void aReasonNamesTheChannelThatDropped() {
        REQUIRE(const auto recording,
                recordingWith({waveOf("Thermistor", [](double) { return 1; }),
                               waveOf("Thorax", [](double t) { return t > 400 && t < 420 ? 0.445 : 1; }),
                               oxygenFallingAt(420)}));
        const Events found = breathingIn(detectEvents(*recording, {}).value());
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].channel, "Thorax");
        VERIFY_CONTAINS(found[0].text, "belt down 55%");
    }

    void restlessTimeHoldsNoEventsUntilItIsRejected() {
        const auto flow = waveOf("Flow", [](double t) { return t > 632 && t < 652 ? 0.5 : 1; }, 2400);
        const auto belt = waveOf(
            "Thorax", [](double t) { return t > 300 && t < 1200 && std::fmod(t, 100) < 8 ? 6 : 1; }, 2400);
        REQUIRE(const auto recording, recordingWith({flow, belt, oxygenFallingAt(652, 2400)}));
        REQUIRE(const Detection found, detectEvents(*recording, {.seeksUnrest = true}));
        QCOMPARE(breathingIn(found).size(), 0);
        Scoring scoring{.options = {.studyType = StudyType::homeTest}};
        proposalEdit(scoring, found).applyTo(scoring);
        const Events unrest = eventsWhere(scoring.eventsByOnset(), std::mem_fn(&Event::isUnrest));
        QCOMPARE(unrest.size(), 1);
        deciding(scoring, unrest[0].id, false).applyTo(scoring);
        QCOMPARE(breathingIn({.events = scoring.eventsByOnset()}).size(), 1);
    }

    void theGaspsOfSevereApneaAreNoRestlessness() {
        const auto isOpen = [](double t) { return std::fmod(t, 60) < 16; };
        REQUIRE(const auto recording,
                recordingWith({waveOf(
                                   "Thermistor", [&](double t) { return isOpen(t) ? 1 : 0.35; }, 3600),
                               waveOf("Thorax", [&](double t) { return isOpen(t) ? 6 : 1; }, 3600)}));
        REQUIRE(const Detection found, detectEvents(*recording, {.seeksUnrest = true}));
        QVERIFY(std::ranges::none_of(found.events, &Event::isUnrest));
    }

    void flickerMakesNoDesaturation() {
        const auto falls =
            findDesaturations({"SpO2", 1, {95, 95, 96, 95, 94, 94, 93, 94, 94, 95, 96, 95, 95}});
        QVERIFY(std::ranges::none_of(falls, [](const Desaturation& fall) { return fall.reaches(2); }));
    }

    void aDeadBeltAndLostOxygenAreNamed() {
        const auto spo2 = signalOf("SpO2", 1, 3600, [](double t) { return t < 600 ? 96 : 0; }, "%", 100);
        REQUIRE(const auto recording,
                recordingWith({waveOf(
                                   "Flow", [](double) { return 1; }, 3600),
                               waveOf("Thorax", [](double) { return 0; }, 3600), spo2}));
        REQUIRE(const Detection found, detectEvents(*recording, {}));
        QCOMPARE(breathingIn(found).size(), 0);
        VERIFY_CONTAINS(found.warnings.join(' '), "Thorax carries no breathing");
        VERIFY_CONTAINS(found.warnings.join(' '), "SpO2 is invalid for 50 min");
    }

    void aDeadMicrophoneRulesOutNoSnoring() {
        REQUIRE(const auto recording, recordingWith({signalOf("Snore", 100, 120, [](double) { return 0; })}));
        Scoring scoring;
        proposalEdit(scoring, detectEvents(*recording, {.kinds = {DetectorKind::snoring}}).value())
            .applyTo(scoring);
        QVERIFY(scoring.options.lookedFor.empty());
    }

    void desaturationsAreMeasuredAndADeletedOneStaysAway() {
        REQUIRE(const auto recording, recordingWith({oxygenFallingAt(400)}));
        REQUIRE(const Detection found, detectEvents(*recording, {}));
        Scoring scoring;
        for (int run = 0; run < 2; ++run)
            proposalEdit(scoring, found).applyTo(scoring);
        QCOMPARE(scoring.events.size(), 1);
        Event& fall = scoring.events.begin()->second;
        QVERIFY(fall.isConfirmed() && scoring.options.scored.contains(Family::oxygen));
        fall.state = EventState::rejected;
        proposalEdit(scoring, found).applyTo(scoring);
        QCOMPARE(scoring.events.size(), 1);
        QVERIFY(standingDesaturations(**readOxygen(*recording), scoring.eventsByOnset()).empty());
    }

    void aFewAnswersSettleMostCandidates() {
        for (const EventType type : {EventType::hypopnea, EventType::arousal}) {
            Scoring scoring = madeUpCandidates(candidates, type);
            QVERIFY(countWrong(scoring) > candidates / 3);
            QVERIFY(answerAll(scoring, isWantedCandidate) <= 60);
            QVERIFY2(countWrong(scoring) < candidates / 6, qPrintable(QString::number(countWrong(scoring))));
        }
    }

    void undoTakesTheLessonBack() {
        const Scoring before = madeUpCandidates(candidates);
        Scoring scoring = before;
        const Edit edit = deciding(scoring, 101, false);
        QVERIFY(edit.events.size() > 1);
        QCOMPARE(edit.description(), "Epoch 201: Hypopnea rejected");
        QCOMPARE(edit.place(), Epoch{200});
        edit.applyTo(scoring);
        Edit::fromJson(edit.toJson()).reversed(Edit::Step::undone).applyTo(scoring);
        QVERIFY(scoring == before);
    }

    void acceptingEverythingTeachesNothing() {
        const Scoring before = madeUpCandidates(candidates);
        Scoring scoring = before;
        QCOMPARE(answerAll(scoring, [](const Event&) { return true; }), 60);
        for (const auto& [id, event] : scoring.events)
            QCOMPARE(event.isConfirmedOrProposed(), before.events.at(id).isConfirmedOrProposed());
    }

    void aDrawnEventTeachesAndNothingShortOfItsRuleFollows() {
        Scoring scoring = madeUpCandidates(candidates);
        for (auto& [id, event] : scoring.events)
            if (id % 2 == 0) {
                event.state = EventState::nearMiss;
                event.details = {.confidence = 0.3, .traits = {1}, .isShortOfRule = id % 4 == 0};
            }
        const Event drawn = eventAt(EventType::hypopnea, toSeconds(scoring.events.at(100).onset) + 2, 15);
        withLessons(scoring, drawingEdit(scoring, drawn, 10h), {asleep_}).applyTo(scoring);
        QVERIFY(!scoring.events.contains(100));
        QCOMPARE(scoring.events.at(102).state, EventState::proposed);
        QCOMPARE(scoring.events.at(104).state, EventState::nearMiss);
    }

    void theQueueSkipsWakeAndItsEndFinishesTheFamily() {
        Scoring scoring = madeUpCandidates(candidates);
        Hypnogram stages(asleep_.size(), Stage::wake);
        std::fill_n(stages.begin(), 6, Stage::n2);
        for (int answer = 0; answer < 2; ++answer) {
            QVERIFY(scoring.options.scored.empty());
            const EventQueue queue = EventQueue::of(scoring, {stages});
            Event event = queue.questions.at(0);
            QVERIFY(event.onset < 3min);
            event.state = EventState::confirmed;
            withLessons(scoring, decisionEdit(scoring, {}, event), {stages}).applyTo(scoring);
        }
        QVERIFY(scoring.options.scored.contains(Family::breathing));
    }

    void theRestIsAcceptedInOneStepThatTheReportStates() {
        Scoring scoring = madeUpCandidates(candidates);
        const EventQueue queue = EventQueue::of(scoring, {asleep_});
        acceptEventsEdit(scoring, queue, searchedFamiliesOf(scoring)).applyTo(scoring);
        QVERIFY(!EventQueue::of(scoring, {asleep_}).holds(Family::breathing));
        const Json report =
            jsonOf(Report::of({.scoring = {asleep_, scoring.eventsByOnset()}, .options = scoring.options}));
        QCOMPARE(report.at("hypopneas"), queue.rest.size());
        QCOMPARE(report.at("accepted_in_bulk").at("breathing"), queue.rest.size());
        VERIFY_CONTAINS(report.at("notes").get<QStringList>().join(' '), "accepted in one step");
    }

    void someOfTheRestCanBeRejectedInTheSameStep() {
        Scoring scoring = madeUpCandidates(candidates);
        const EventQueue queue = EventQueue::of(scoring, {asleep_});
        const EventId unwanted = queue.rest.at(1).id;
        acceptEventsEdit(scoring, queue, searchedFamiliesOf(scoring), {unwanted}).applyTo(scoring);
        QCOMPARE(scoring.events.at(unwanted).state, EventState::rejected);
        QCOMPARE(std::ranges::count_if(scoring.eventsByOnset(), &Event::isConfirmed),
                 std::ssize(queue.rest) - 1);
    }

    void contradictoryDecisionsCancel() {
        const Events before = madeUpCandidates(candidates).eventsByOnset();
        Events events = before;
        const TimeRange range = events[7].range();
        VERIFY_CONTAINS(takeDecisions(events, {{range, true}, {range, false}}, EventType::hypopnea).join(' '),
                        "contradict");
        QVERIFY(events == before);
    }

    void aTableOfDecisionsIsReadOrRefused() {
        const auto read = [](const QByteArray& text) {
            return readDecisions(scratchFile("decided.csv", text), 1h);
        };
        QCOMPARE(read("Onset (s);Duration (s);Decision\r\n10,5;12;Accept\r\n").value().at(0).range,
                 TimeRange({10500ms, 22500ms}));
        QCOMPARE(read("onset_s,duration_s,decision\n").value().size(), 0);
        VERIFY_REFUSED(read("onset_s,duration_s\n1,12\n"), "needs the columns");
        VERIFY_REFUSED(read("onset_s,duration_s,decision\n1,12,maybe\n"), "accept or reject");
        VERIFY_REFUSED(read("onset_s,duration_s,decision\n4000,12,accept\n"), "within the recording");
    }

    void theCommandLineTakesDecisions() {
        REQUIRE(const auto recording,
                recordingWith({waveOf("Flow", [](double t) { return t > 400 && t < 420 ? 0.5 : 1; }),
                               oxygenFallingAt(420)}));
        const QString table =
            scratchFile("decided.csv", "onset_s,duration_s,decision\n400,20,reject\n800,15,accept\n");
        const QStringList command{"events", recording->path(), "--find", "breathing", "--decided", table};
        const QByteArray decided = cli(command).out;
        QCOMPARE(decided.count("hypopnea"), 1);
        QVERIFY(decided.contains("800,15,hypopnea") && !decided.contains("rejected"));
        QVERIFY(cli(command + QStringList{"--candidates"}).out.contains("rejected"));
    }

    void aRestlessHealthyNightIsNotSevere() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("breathing/ap03.edf")));
        REQUIRE(const Detection found,
                detectEvents(*recording, {.kinds = {DetectorKind::breathing}, .seeksUnrest = true}));
        const Events proposed = breathingIn(found);
        Time monitored = recording->span();
        for (const Event& stretch : eventsWhere(found.events, std::mem_fn(&Event::isUnrest)))
            monitored -= stretch.duration;
        QVERIFY(double(proposed.size()) < 15 * toSeconds(monitored) / 3600);
        QVERIFY(
            50 * std::ranges::count_if(proposed, [](const Event& event) { return event.duration > 1min; }) <=
            std::ssize(proposed));
    }
};

const bool eventLearningSuite = addSuite<EventLearningTest>("event_learning");

} // namespace nightscore::test

#include "event_learning_test.moc"
