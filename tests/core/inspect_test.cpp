#include "core/base/common/statistics.h"
#include "core/base/dsp/welch.h"
#include "core/staging/inspect/attention_profile.h"
#include "core/staging/inspect/draws.h"
#include "core/staging/inspect/head_effect.h"
#include "core/staging/inspect/signal_attention.h"
#include "core/staging/inspect/traces.h"
#include "tests/support/lab.h"
#include "tests/support/published.h"
#include "tests/support/tables.h"

namespace nightscore::test {

class InspectTest : public Suite {
    Q_OBJECT

    static std::vector<float> whiteNoise(int count) {
        std::mt19937 random(1);
        std::vector<float> samples(count);
        std::ranges::generate(samples, [&] { return std::normal_distribution(0.F, 10.F)(random); });
        return samples;
    }

private slots:
    void realAwakeningsWaitForAReviewedNight() {
        const NamedHypnogram head{"h", stagesOf("N2 N2 N2 N2 N2 N2 N2")};
        const Hypnogram alone = stagesOf("N2 W N2 N2 N2 N2 N2");
        QVERIFY(!HeadEffect::of(head, alone, stagesOf("N2 W N2 ? ? W N2"), {{0}, {7}}).audit);
        // The second awakening is lost too, though it was not smoothing that hid it.
        const AuditCounts counts =
            HeadEffect::of(head, alone, stagesOf("N2 W N2 N2 N2 W N2"), {{0}, {7}}).audit.value();
        QCOMPARE(counts.awakeningsLost, 2);
        QCOMPARE(counts.awakeningsSmoothedAway, 1);
    }

    void profilesAreMeansByDistance() {
        // Each row has the epoch before, itself, and the one after.
        const AttentionMap map{
            .epochOfRow = {{0}, {1}, {2}, {3}},
            .firstSource = {-1, 0, 1, 2},
            .weights = {.shape = {1, 4, 3}, .values = {0, 0.5, 0.5, 0.75, 0.25, 0, 0, 0.25, 0.75, 0, 1, 0}}};
        const AttentionProfile profile = AttentionProfile::of(map, {}, stagesOf("W W N2 N2"));
        VERIFY_NEAR(profile.all.own(), 0.5, 1e-9);
        VERIFY_NEAR(profile.all.at(1), 1.25 / 4, 1e-9);
        VERIFY_NEAR(profile.byStage[Stage::n2].own(), 0.625, 1e-9);
        VERIFY_NEAR(profile.beforeChange.before, 0.75, 1e-9);
        VERIFY_NEAR(profile.afterChange.after, 0.75, 1e-9);
        QCOMPARE(profile.steady.epochs, 0);
    }

    void anotherDrawMovesTheNight() {
        NEED_HELPER();
        NEED_REAL_DATA();
        NnProcess nn;
        REQUIRE(const auto recording, Recording::open(realData("nights/ucd018.edf")));
        REQUIRE(const Model model, openModel("ra"));
        REQUIRE(const auto leads, measureLeads(*recording, {}, model.input, {}));
        REQUIRE(const Staging shipped, Stager(nn, model).stage(leads));
        REQUIRE(const auto draws, stageWithDraws(nn, model, {}, leads, 3));
        // The tab says all of this.
        QCOMPARE(draws[0].stages, shipped.stages);
        for (const Draw& draw : std::span(draws).subspan(1)) {
            QVERIFY(differencesBetween(draws[0].stages, draw.stages) > 50);
            QVERIFY(draws[0].ownWeight > 1.5 * draw.ownWeight);
        }
    }

    void robustSleepNetShowsItsLeadsAndSeconds() {
        NEED_REAL_DATA();
        const UsersModels added;
        VERIFY_OK(ModelLibrary().add({realData("published/best_model.gz")}));
        NnProcess nn;
        REQUIRE(const auto recording, Recording::open(realData("edf/somnoscreen_psg_15min.edf")));
        REQUIRE(const Model model, openModel({}, "robustsleepnet"));
        REQUIRE(const auto leads, measureLeads(*recording, {}, model.input, {}));
        const Stager stager(nn, model);
        REQUIRE(const AttendedRun run, stageWithAttention(stager, *recording, leads));
        REQUIRE(const Staging voted, stager.stageMeasured(*recording, leads));
        QCOMPARE(run.staging.stages, voted.stages);
        const SignalShares& shares = run.attention.epochs[Epoch{10}];
        QVERIFY(run.attention.leads.size() > 3);
        QCOMPARE(std::ssize(shares.leads), run.attention.leads.size());
        QCOMPARE(shares.frames.size(), 28);
        for (const std::vector<float>& weights : {shares.leads, shares.frames}) {
            VERIFY_NEAR(std::reduce(weights.begin(), weights.end()), 1, 1e-4);
            QVERIFY(std::ranges::max(weights) > 1.2 * std::ranges::min(weights));
        }
    }

    void aFlatSpectrumIsNoPoorFit() {
        const Welch welch(100, 50);
        const std::vector<float> density = welch.densityOf(whiteNoise(3000));
        const AperiodicFit fit = fitAperiodic(density, welch.binHz(), {}).value();
        QVERIFY(fit.rSquared < 0.5 && fit.isGood());
        QVERIFY(!fitAperiodic(density, welch.binHz(), {.maxError = 0.02}).value().isGood());
        VERIFY_NEAR(AperiodicFit({.knee = 32, .exponent = 2.5}).kneeHz(), 4, 1e-9);
        QVERIFY(std::isnan(AperiodicFit({.knee = -1, .exponent = 2}).kneeHz()));
    }

    void everyChoiceOfWelchGivesTheDensityOfNoise() {
        const std::vector<float> noise = whiteNoise(30'000);
        for (const WelchSettings& settings : {WelchSettings{.windowSeconds = 2, .overlap = 0},
                                              {.windowSeconds = 8, .overlap = 0.75},
                                              {.takesMedian = true}}) {
            const Welch welch(100, 45, settings);
            QCOMPARE(welch.binHz(), 1 / settings.windowSeconds);
            VERIFY_NEAR(meanOf(welch.densityOf(noise)), 100.0 / 50, 0.06);
        }
        std::vector<float> popped = noise;
        popped[1234] = 10'000;
        VERIFY_NEAR(meanOf(Welch(100, 45, {.takesMedian = true}).densityOf(popped)), 2, 0.1);
        VERIFY_REFUSED(FitSettings({.lowHz = 0.5, .windowSeconds = 1}).check(100), "1 Hz or above");
    }

    void aStagesBetaRestsOnItsEpochs() {
        NEED_REAL_DATA();
        for (const QStringList& range : {QStringList(), {"--fit-low", "30", "--fit-high", "45"}}) {
            const QString out = scratch("out");
            QCOMPARE(cli(QStringList{"cohort", realData("nights/ucd018.edf"), "-o", out} + range).code, 0);
            for (const csv::Cells& row : csv::table(out, "stages")) {
                QVERIFY(csv::number(row, "epochs_poorly_fitted") <= 0.05 * csv::number(row, "epochs"));
                VERIFY_NEAR(csv::number(row, "exponent"), csv::number(row, "exponent_of_all"), 0.03);
            }
        }
    }

    void aHandfulOfEpochsGivesNoBox() {
        QVERIFY(!spreadIn(PerEpoch<float>(9, 2), Hypnogram(9, Stage::n1), Stage::n1));
        QVERIFY(spreadIn(PerEpoch<float>(10, 2), Hypnogram(10, Stage::n1), Stage::n1));
    }
};

const bool hasInspectTest = addSuite<InspectTest>("inspect");

} // namespace nightscore::test

#include "inspect_test.moc"
