#include "core/night/scoring/edits.h"
#include "core/staging/feedback/correction.h"
#include "core/staging/feedback/staged_night.h"
#include "tests/support/made_up_run.h"
#include "tests/support/support.h"

namespace nightscore::test {

class LearningTest : public Suite {
    Q_OBJECT

    static Label byPerson(Stage stage) { return {.stage = stage, .origin = Origin::reviewed}; }

    static std::int64_t errorsIn(const Hypnogram& shown, const Hypnogram& truth) {
        return std::transform_reduce(shown.begin(), shown.end(), truth.begin(), std::int64_t{0}, std::plus(),
                                     std::not_equal_to());
    }

    static bool holdsProbabilities(const Proposal& proposal) {
        return std::ranges::all_of(proposal.probabilities, [](const Probabilities& row) {
            return std::abs(std::accumulate(row.begin(), row.end(), 0.F) - 1) < 1e-3F &&
                   std::ranges::min(row) >= 0;
        });
    }

    /// All N2, with these confidences.
    static Proposal proposalWith(const std::vector<float>& confidences) {
        Proposal proposal{.stages = Hypnogram(confidences.size(), Stage::n2)};
        for (const float confidence : confidences)
            proposal.probabilities.push_back(
                {{0, (1 - confidence) / 2, confidence, (1 - confidence) / 2, 0}});
        return proposal;
    }

    const MadeUpRun night_ = MadeUpRun::of(450);
    const Learner learner_ = Learner::of(night_.run, night_.description).value();
    const TimeSet noGaps_{Events()};

private slots:
    void oneLessonSolvesItsEquation() {
        // With an even prior and K = 2 ln 6, weights of 0.4 and -0.1 give odds of 6 to 1: 0.6 and 0.1.
        const float kernel = 2 * std::log(6.F);
        StageRows label = StageRows::Zero(1, stageCount);
        label(0, 2) = 1;
        const StageRows weights = correctionWeights(
            StageRows::Zero(1, stageCount), label, [&](const StageRows& a) { return StageRows(kernel * a); });
        VERIFY_NEAR(weights(0, 2), 0.4, 0.005);
        VERIFY_NEAR(weights(0, 0), -0.1, 0.005);
    }

    void aFewKeysMendAMistakeAllOverTheNight() {
        PerEpoch<Label> labels(450);
        for (const Epoch epoch : {Epoch{125}, Epoch{135}, Epoch{145}})
            labels[epoch] = byPerson(Stage::rem);
        const Proposal learned = learner_.after(labels);
        QCOMPARE(errorsIn(night_.run.stages, night_.truth), 90);
        QVERIFY(errorsIn(Scoring{labels}.hypnogram(learned.stages), night_.truth) < 10);
        const std::vector<Epoch> followed = epochsThatFollowed(night_.run, learned, labels);
        QVERIFY(followed.size() > 77 && followed.back() > Epoch{420});
        QVERIFY(std::ranges::all_of(followed, [&](Epoch epoch) { return labels[epoch].isOpen(); }));
        QCOMPARE(epochsChangedByLearning(night_.run, learned, labels), followed);
    }

    void withNoLessonTheRunIsUnchanged() {
        Scoring scoring{PerEpoch<Label>(450)};
        QVERIFY(learner_.after({}) == night_.run);
        scoring.labels[Epoch{3}] = byPerson(Stage::unscored);
        QVERIFY(learner_.after(scoring.labels) == night_.run);
        acceptRestEdit(scoring, night_.truth).applyTo(scoring);
        QVERIFY(learner_.after(scoring.labels) == night_.run);
    }

    void onlyWhatAPersonSawReachesTheResult() {
        for (unsigned seed = 1; seed <= 5; ++seed) {
            const PerEpoch<Label> labels = night_.reviewed(40, seed);
            const Proposal learned = learner_.after(labels);
            QVERIFY(holdsProbabilities(learned));
            PerEpoch<Label> withTruth = labels;
            for (Epoch epoch; epoch < labels.endEpoch(); ++epoch)
                if (labels[epoch].isOpen())
                    withTruth[epoch] = {.stage = night_.truth[epoch],
                                        .origin =
                                            epoch.index % 2 == 0 ? Origin::open : Origin::acceptedInBulk};
            const Proposal again = learner_.after(withTruth);
            QVERIFY(again.probabilities == learned.probabilities);
            for (Epoch epoch; epoch < labels.endEpoch(); ++epoch) {
                if (withTruth[epoch].isByPerson())
                    QVERIFY(again.probabilities[epoch] == night_.run.probabilities[epoch]);
                else
                    QCOMPARE(again.stages[epoch],
                             withTruth[epoch].isOpen() ? learned.stages[epoch] : withTruth[epoch].stage);
            }
        }
    }

    void aFilesUnreviewedProposalsStayOpen() {
        const ScoringDocument document{.stages = stagesOf("W ? N2 R"),
                                       .provenance = {.unreviewed = {Epoch{2}}}};
        QCOMPARE(namesOf(Scoring{personsLabelsIn(document)}.hypnogram()), "W ? ? R");
    }

    void undoAndReopeningGiveTheSameProposal() {
        PerEpoch<Label> labels = night_.reviewed(30);
        const Proposal before = learner_.after(labels);
        const Label old = std::exchange(labels[Epoch{200}], byPerson(Stage::n3));
        QVERIFY(learner_.after(labels) != before);
        labels[Epoch{200}] = old;
        QVERIFY(learner_.after(labels) == before);
        REQUIRE(const Learner reopened, Learner::of(night_.run, night_.description));
        QVERIFY(reopened.after(labels) == before);
    }

    void aSlipToAnUnlikelyStageMovesNothing() {
        for (const Epoch slipped : {Epoch{15}, Epoch{75}, Epoch{105}})
            for (const Stage stage : {Stage::wake, Stage::n1, Stage::n3, Stage::rem}) {
                PerEpoch<Label> labels(450);
                labels[slipped] = byPerson(stage);
                QVERIFY(epochsThatFollowed(night_.run, learner_.after(labels), labels).empty());
            }
    }

    /// By itself it cannot be told from a lesson. What followed it is doubtful, so the queue asks again.
    void aSlipToTheSecondChoiceIsUndoneByTheQueue() {
        for (const Epoch slipped : {Epoch{15}, Epoch{105}}) {
            Scoring scoring{PerEpoch<Label>(450)};
            scoring.labels[slipped] = byPerson(Stage::n2);
            Proposal learned = learner_.after(scoring.labels);
            const QueueRule rule{.learns = true, .withLandmarks = false};
            for (std::optional at = slipped;
                 (at = ReviewQueue::of(scoring, learned, rule, noGaps_).afterAnswering(*at));) {
                scoring.labels[*at] = byPerson(night_.truth[*at]);
                learned = learner_.after(scoring.labels);
            }
            QCOMPARE(errorsIn(scoring.hypnogram(learned.stages), night_.truth), 1);
            QVERIFY(std::ranges::count_if(scoring.labels, &Label::isByPerson) < 15);
        }
    }

    void contradictionsAndNewStagesWork() {
        Proposal run = proposalWith(std::vector(60, 1.F));
        run.stages[Epoch{50}] = Stage::unscored;
        run.probabilities[Epoch{50}] = {};
        REQUIRE(const Learner learner, Learner::of(run, {}));
        PerEpoch<Label> labels(60);
        labels[Epoch{10}] = byPerson(Stage::wake);
        labels[Epoch{11}] = byPerson(Stage::n3);
        labels[Epoch{50}] = byPerson(Stage::n1);
        QCOMPARE(learner.after(labels).stages, run.stages);
        // The model is certain that there is no R, so it takes many labels.
        for (Epoch epoch{24}; epoch < Epoch{48}; epoch = epoch + 2)
            labels[epoch] = byPerson(Stage::rem);
        QCOMPARE(learner.after(labels).stages[Epoch{35}], Stage::rem);
        QVERIFY(!Learner::of(run, night_.description));
        REQUIRE(const Learner empty, Learner::of({}, {}));
        QVERIFY(empty.after(labels).stages.empty());
    }

    void threeDaysWork() {
        const MadeUpRun days = MadeUpRun::of(8640);
        REQUIRE(const Learner learner, Learner::of(days.run, days.description));
        const Scoring scoring{days.reviewed(8000)};
        const Proposal learned = learner.after(scoring.labels);
        QVERIFY(holdsProbabilities(learned));
        QCOMPARE(errorsIn(scoring.hypnogram(learned.stages), days.truth), 0);
    }

    void theSecondLookFindsSlipsAndNotTheModelsMistakes() {
        PerEpoch<Label> labels = night_.reviewed(450);
        QVERIFY(learner_.secondLook(labels).empty());
        labels[Epoch{75}].stage = Stage::wake;
        labels[Epoch{285}].stage = Stage::n1;
        const std::vector<SecondLook> looks = learner_.secondLook(labels);
        QCOMPARE(looks.size(), 2);
        QVERIFY(looks[0].epoch == Epoch{75} && looks[0].suggested == Stage::n2);
        QVERIFY(looks[1].epoch == Epoch{285} && looks[1].suggested == Stage::rem);
    }

    void theQueueRunsInTimeAndLooksBack() {
        std::vector<float> confidences(40, 1);
        confidences[4] = confidences[15] = 0.6F;
        confidences[30] = 0.5F;
        const Scoring scoring{PerEpoch<Label>(40)};
        const ReviewQueue queue =
            ReviewQueue::of(scoring, proposalWith(confidences), QueueRule{.withLandmarks = false}, noGaps_);
        QCOMPARE(queue.epochs, std::vector<Epoch>({{4}, {15}, {30}}));
        QCOMPARE(queue.after({15}), Epoch{30});
        QCOMPARE(queue.after({30}), Epoch{4});
        QCOMPARE(queue.afterAnswering({25}), Epoch{15});
        QCOMPARE(queue.afterAnswering({26}), Epoch{30});
    }

    void anAimGivesTheEpochsAndTheErrorsLeft() {
        // The doubts are 0.1, 0.5, 0.2, 0.4 and six of 0: 1.2 errors in ten epochs.
        const Proposal proposal = proposalWith({.9F, .5F, .8F, .6F, 1, 1, 1, 1, 1, 1});
        const auto queueFor = [&](double aim, bool learns) {
            return ReviewQueue::of({PerEpoch<Label>(10)}, proposal,
                                   QueueRule{.aim = aim, .learns = learns, .withLandmarks = false}, noGaps_);
        };
        QVERIFY(queueFor(0.85, false).epochs.empty());
        const ReviewQueue queue = queueFor(0.95, false);
        QCOMPARE(queue.epochs, std::vector<Epoch>({{1}, {3}}));
        VERIFY_NEAR(queue.expectedErrors, 1.2, 1e-5);
        VERIFY_NEAR(queue.expectedErrorsAfter, 0.3, 1e-5);
        QCOMPARE(queueFor(0.95, true).epochs, std::vector<Epoch>({{1}}));
        QCOMPARE(queueFor(1, false).epochs.size(), 4);
    }

    void theSimulatedScorerCountsWhatIsLeft() {
        REQUIRE(const Learner learner, Learner::of(proposalWith({.9F, .5F, .8F, .6F, .5F}), {}));
        const ReviewOutcome outcome = simulateReview(
            {.learner = learner, .stages = stagesOf("N2 N1 N3 N2 ?")}, QueueRule{.withLandmarks = false});
        QCOMPARE(outcome.share(), 0.5);
        QCOMPARE(outcome.agreement(), 0.75);
        QCOMPARE(outcome.unreviewedAgreement(), 0.5);
        VERIFY_NEAR(outcome.expectedErrors, 0.3, 1e-5);
    }

    void theDescriptionTakesInEogAndChin() {
        REQUIRE(const auto recording, Recording::open(syntheticNight()));
        REQUIRE(const auto leads, measureLeads(*recording, {}, EncoderInput::features));
        REQUIRE(const NightDescription description, describeNight(*recording, leads));
        for (const MeasureKind kind : {MeasureKind::bandLevel, MeasureKind::eog, MeasureKind::chin})
            QVERIFY(std::ranges::count(description.measures, kind, &Measure::kind) > 0);
        REQUIRE(const NightDescription fromOne, describeNight(*recording, {leads.front()}));
        QCOMPARE(fromOne.measures.size(), description.measures.size());
        const std::stop_source cancel;
        cancel.request_stop();
        QVERIFY(!describeNight(*recording, leads, {cancel.get_token()}));
    }

    void aMeasureIgnoresGainAndMissingSignal() {
        NightDescription description;
        description.add(MeasureKind::eog, {10, 20, 30, NAN, 40, 50});
        description.add(MeasureKind::eog, {1, 2, 3, -INFINITY, 4, 5});
        description.add(MeasureKind::chin, {7, 7, 7, 7, 7, 7});
        QCOMPARE(description.measures.size(), 2);
        for (const Measure& measure : description.measures) {
            QCOMPARE(measure.values[Epoch{3}], 0);
            VERIFY_NEAR(measure.values[Epoch{5}], 2.563 / 2, 1e-4);
        }
    }
};

const bool hasLearningTest = addSuite<LearningTest>("learning");

} // namespace nightscore::test

#include "learning_test.moc"
