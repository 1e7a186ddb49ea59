#include "core/night/exchange/exchange.h"
#include "core/night/scoring/agreement.h"
#include "core/night/scoring/edits.h"
#include "core/night/scoring/review_queue.h"
#include "core/staging/inspect/head_effect.h"
#include "tests/support/support.h"

namespace nightscore::test {

class ScoringTest : public Suite {
    Q_OBJECT

    static Edit randomEdit(const Scoring& scoring, const Hypnogram& proposal, std::mt19937& random) {
        const Epoch first{std::int64_t(random() % 30)};
        Event event = eventAt(EventType(random() % 17), double(random() % 1000) - 50, double(random() % 40));
        const auto existing = EventId(random() % 5 + 1);
        switch (random() % 7) {
        case 0: return labelEdit(scoring, {first, first + std::int64_t(random() % 5)}, Stage(random() % 6));
        case 1: return acceptEdit(scoring, proposal, {first, first + 1});
        case 2: return acceptRestEdit(scoring, proposal);
        case 3: return deleteEdit(scoring, existing);
        case 4: return optionsEdit(scoring, {HypopneaRule(3 + random() % 2), {Family(random() % 4)}});
        case 5: event.id = existing; [[fallthrough]];
        default: return eventEdit(scoring, event, 900s);
        }
    }

private slots:
    void asManyUndosAsEditsGiveTheStart() {
        const Hypnogram proposal(30, Stage::n2);
        for (unsigned seed = 1; seed <= 100; ++seed) {
            std::mt19937 random(seed);
            const Scoring start = importedScoring(stagesOf(QString("W ? ? N3 R ").repeated(6)),
                                                  {eventAt(EventType::arousal, 40, 5)});
            Scoring scoring = start;
            UndoHistory history;
            const auto apply = [&](const Edit& edit) {
                Edit::fromJson(edit.toJson()).applyTo(scoring);
                history.record(edit);
            };
            for (int step = 0; step < 25; ++step)
                apply(randomEdit(scoring, proposal, random));
            const Scoring end = scoring;
            for (const auto& [id, event] : end.events)
                QVERIFY(event.onset >= 0s && event.end() <= 900s);
            for (int step = 0; step < 25; ++step)
                apply(history.nextUndo().value_or(Edit()));
            QCOMPARE(scoring, start);
            while (const auto redo = history.nextRedo())
                apply(*redo);
            QCOMPARE(scoring, end);
        }
    }

    void fiveScorersAgreeAsPublished() {
        NEED_REAL_DATA();
        REQUIRE(const StageCodes codes, codesNamed("yasa"));
        const auto rows = expectedRows("five-scorers/expected.tsv");
        QCOMPARE(rows.size(), 10);
        for (const auto& row : rows) {
            REQUIRE(const auto a, importScoring(realData("five-scorers/" + row["a"] + ".json"), codes));
            REQUIRE(const auto b, importScoring(realData("five-scorers/" + row["b"] + ".json"), codes));
            Confusion confusion;
            confusion.add(a.stages, b.stages);
            QCOMPARE(confusion.epochs(), row["epochs"].toInt());
            VERIFY_NEAR(confusion.accuracy().value_or(0), row["accuracy"].toDouble(), 1e-4);
            VERIFY_NEAR(confusion.kappa().value_or(0), row["kappa"].toDouble(), 1e-4);
        }
    }

    void theConsensusFollowsTheMajority() {
        const std::vector all{stagesOf("W N1 N2 R"), stagesOf("W N2 N2 ?"), stagesOf("W N2 N3 R")};
        QCOMPARE(namesOf(consensusOf(all)), "W N2 N2 R");
        QCOMPARE(disagreementsOf(all), std::vector<Epoch>({{1}, {2}}));
    }

    void eventsMatchOneToOne() {
        const auto apnea = [](double onset, double duration) {
            return eventAt(EventType::apnea, onset, duration);
        };
        const EventAgreement found =
            matchEvents({apnea(0, 10), apnea(12, 10), apnea(100, 10)}, {apnea(5, 12), apnea(200, 10)});
        QCOMPARE(found.matched, 1);
        QCOMPARE(found.missed.size(), 2);
        QCOMPARE(found.extra.size(), 1);
    }

    void smoothingIsJudgedAgainstReviewedEpochs() {
        const auto effect = SmoothingEffect::of(
            stagesOf("N2 W N2 R N2 N1 N2"), stagesOf("N2 N2 N2 N2 N2 N2 N2"), stagesOf("N2 W N2 N2 N2 ? N2"));
        using enum Effect;
        QCOMPARE(effect.effects, PerEpoch<Effect>({same, broke, same, fixed, same, changed, same}));
        QCOMPARE(effect.fragmentation.transitions, 0);
    }

    void wakeBeforeSleepIsNoAwakening() {
        const auto effect = HeadEffect::of({"gru", stagesOf("W N1 N1 N2 N2 N2")}, stagesOf("N1 W N1 N2 W N2"),
                                           stagesOf("W W W N2 N2 N2"), {{0}, {6}});
        QCOMPARE(effect.awakeningsLost, 2);
        QCOMPARE(effect.audit.value().awakeningsLost, 0);
        // Four of six agree, and chance gives (3·1 + 3·3) / 36.
        QCOMPARE(effect.kappa.value_or(0), 0.5);
        QVERIFY(smoothingTable({effect}).trimmed().endsWith(",0.5,0,0"));
    }

    void theQueueHoldsLandmarksAndThenDoubts() {
        Proposal proposal{.stages = stagesOf("W W N2 N2 N2 N2 R R R N2 N2 N2")};
        for (const float confidence : {.9F, .9F, .9F, .6F, .9F, .9F, .9F, .9F, .9F, .9F, .4F, .9F})
            proposal.probabilities.push_back({{confidence}});
        Scoring scoring{PerEpoch<Label>(12)};
        QCOMPARE(ReviewQueue::of(scoring, proposal, 0.7, TimeSet(Events())).epochs,
                 std::vector<Epoch>({{1}, {2}, {5}, {6}, {8}, {9}, {10}, {3}}));
        acceptEdit(scoring, proposal.stages, {{10}, {11}}).applyTo(scoring);
        const ReviewQueue queue = ReviewQueue::of(scoring, proposal, 0.7, TimeSet(Events()));
        // The open epochs have 1.4 errors, and the queue 1 of them. This scorer is expected to catch 3
        // in 3.48, so
        // the accepted epoch is still wrong with a chance of 6 in 35.
        VERIFY_NEAR(queue.expectedErrors, 1.4 + 6 / 35.0, 1e-5);
        VERIFY_NEAR(queue.expectedErrorsAfter, 1.4 - 3 / 3.48 + 6 / 35.0, 1e-5);
        acceptRestEdit(scoring, proposal.stages).applyTo(scoring);
        QCOMPARE(scoring.unreviewed(proposal.stages).size(), 11);
    }
};

const bool hasScoringTest = addSuite<ScoringTest>("scoring");

} // namespace nightscore::test

#include "scoring_test.moc"
