#include "core/night/scoring/vigilance.h"
#include "core/staging/feedback/staged_night.h"
#include "core/staging/feedback/upheavals.h"
#include "tests/support/made_up_run.h"
#include "tests/support/support.h"

namespace nightscore::test {

class VigilanceTest : public Suite {
    Q_OBJECT

    static Proposal halfSureOfN2(std::size_t epochs) {
        return {.stages = Hypnogram(epochs, Stage::n2),
                .probabilities = PerEpoch<Probabilities>(epochs, {{0.25F, 0.25F, 0.5F, 0, 0}})};
    }

private slots:
    void anAcceptanceIsWorthWhatTheCorrectionsShow() {
        // Ten errors are expected, and eight corrections would be all of them.
        const Proposal run = halfSureOfN2(20);
        PerEpoch<Label> labels(20, {.stage = Stage::n2, .origin = Origin::reviewed});
        QCOMPARE(Vigilance(labels, run, {}).weightAt({19}), 0);
        QVERIFY(Vigilance(labels, run, {}).errorsAccepted() > 8);
        std::fill_n(labels.begin(), 4, Label{.stage = Stage::n1, .origin = Origin::reviewed});
        // Half are caught, so of three acceptances two are right.
        VERIFY_NEAR(Vigilance(labels, run, {}).weightAt({19}), 0.5 * 2 / 3, 1e-6);
        QCOMPARE(Vigilance(labels, run, {}).weightAt({0}), 1);
        QCOMPARE(Vigilance(labels, run, {{0}, {1}, {2}, {3}}).weightAt({0}), 0);
        std::fill_n(labels.begin(), 8, Label{.stage = Stage::n1, .origin = Origin::reviewed});
        QCOMPARE(Vigilance(labels, run, {}).weightAt({19}), 1);
        QCOMPARE(Vigilance(labels, run, {}).errorsAccepted(), 0);
    }

    void acceptancesAloneTeachNothing() {
        const MadeUpRun night = MadeUpRun::of(300);
        PerEpoch<Label> labels(300);
        for (Epoch epoch; epoch.index < 300; epoch = epoch + 3)
            labels[epoch] = {.stage = night.run.stages[epoch], .origin = Origin::reviewed};
        QVERIFY(Learner::of(night.run, night.description).value().after(labels) == night.run);
    }

    void tiredScorersOfARealNightAreToldTheTruthAndLoseNothing() {
        NEED_REAL_DATA();
        NnProcess nn;
        REQUIRE(const ScoredNight night, scoredNightOf({.path = realData("nights/ucd018.edf"),
                                                        .scoring = realData("nights/ucd018.eannot")},
                                                       Stager(nn, openModel("gru").value()), {}, {}));
        const auto review = [&](int percent, bool learns) {
            return simulateReview(night, {.aim = 0.95, .learns = learns}, {.overlookedPercent = percent});
        };
        const std::array outcomes{review(0, true), review(50, true), review(100, true)};
        QVERIFY(outcomes[0].agreement() > 0.96);
        QVERIFY(outcomes[1].agreement() >= review(50, false).agreement());
        QCOMPARE(outcomes[2].changed, 0);
        for (const ReviewOutcome& outcome : outcomes)
            VERIFY_NEAR(outcome.expectedErrors / (outcome.errors + outcome.slips), 1, 1 / 3.0);
    }

    void aLostStageAndAFarLatencyAreTold() {
        const auto nightWith = [](int wake, int r) {
            return stagesOf(QString("W ").repeated(wake) + QString("N2 ").repeated(200 - wake - r) +
                            QString("R ").repeated(r).trimmed());
        };
        const PerEpoch<Label> open(200);
        QVERIFY(upheavalsOf(nightWith(20, 40), nightWith(25, 30), open).empty());
        const std::vector<Upheaval> told = upheavalsOf(nightWith(20, 40), nightWith(60, 2), open);
        QCOMPARE(told.size(), 2);
        VERIFY_CONTAINS(told[0].warning, "removed R: from 40 epochs to 2");
        VERIFY_CONTAINS(told[1].warning, "from minute 10 to minute 30");
        VERIFY_CONTAINS(upheavalsOf(nightWith(20, 40), nightWith(20, 120), open).at(0).warning,
                        "REM latency from 70 to 30");
        const PerEpoch<Label> byHand(200, {.stage = Stage::n2, .origin = Origin::reviewed});
        QVERIFY(upheavalsOf(nightWith(20, 40), nightWith(60, 2), byHand).empty());
    }
};

const bool vigilanceSuite = addSuite<VigilanceTest>("vigilance");

} // namespace nightscore::test

#include "vigilance_test.moc"
