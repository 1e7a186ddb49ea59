#include "core/night/exchange/exchange.h"
#include "core/night/scoring/agreement.h"
#include "core/staging/builtin/costs.h"
#include "core/staging/stager/live_stager.h"
#include "tests/support/lab.h"
#include "tests/support/published.h"

#include <random>

namespace nightscore::test {

class LiveTest : public Suite {
    Q_OBJECT

    /// The first seconds of an EDF file whose records last one, with a header that counts them.
    static QString cutAfter(const QString& path, std::int64_t seconds) {
        const Header header = Recording::open(path).value()->header();
        QByteArray bytes = contentOf(path).first(header.headerBytes + seconds * header.recordBytes);
        return scratchFile("cut.edf",
                           bytes.replace(236, 8, QByteArray::number(qint64{seconds}).leftJustified(8)));
    }

    /// At rates that need resampling, with a reference at another rate, a jump in gain, and a lead that
    /// fails.
    static QString awkwardNight(int epochs) {
        std::mt19937 random(1); // NOLINT(cert-msc51-cpp): the night is the same each time.
        const auto wandering = [&](const QString& label, int rateHz, double failsAt = 1e9) {
            return signalOf(label, rateHz, 30.0 * epochs, [&, failsAt, level = 0.0](double second) mutable {
                level = 0.93 * level + std::normal_distribution<double>(0, second < 500 ? 5 : 12)(random);
                return second > failsAt ? 0 : level + (10 + 9 * sine(0.004, second)) * sine(10, second);
            });
        };
        const QString path = scratch("awkward.edf");
        std::ignore = writeEdf(
            path, {.channels = {wandering("C4", 128), wandering("M1", 64), wandering("F3-M2", 125, 700),
                                wandering("O2-M1", 100), wandering("E1-M2", 50), wandering("E2-M2", 50, 800),
                                wandering("Chin", 100)}});
        return path;
    }

    Result<Staging> staged(const Model& model, const QString& path) {
        ASSIGN_OR_RETURN(const auto recording, Recording::open(path));
        return Stager(nn_, model, {.isLive = true}).stage(*recording, {});
    }

    void checkCuts(const Model& model, const QString& path, int cuts) {
        REQUIRE(const Staging whole, staged(model, path));
        QVERIFY(stagedEpochsOf(whole.stages).size() > whole.stages.size() / 2);
        std::mt19937 random(unsigned(model.head.size()));
        for (int cut = 0; cut < cuts; ++cut) {
            // Every other cut is right at an epoch's end, where a filter would most want later samples.
            const auto seconds = std::int64_t(30 + random() % (30 * whole.stages.size() - 30));
            REQUIRE(const Staging part,
                    staged(model, cutAfter(path, cut % 2 == 0 ? seconds / 30 * 30 : seconds)));
            QCOMPARE(std::ssize(part.stages), seconds / 30);
            QVERIFY(std::equal(part.probabilities.begin(), part.probabilities.end(),
                               whole.probabilities.begin()));
        }
    }

    double kappaOn(const Model& model, const QString& night) {
        Confusion confusion;
        confusion.add(importScoring(realData("nights/" + night + ".eannot"), {}).value().stages,
                      staged(model, realData("nights/" + night + ".edf")).value().stages);
        return confusion.kappa().value_or(0);
    }

    NnProcess nn_;

private slots:
    void cuttingTheRecordingChangesNoEarlierStage() {
        const QString awkward = awkwardNight(36);
        for (const char* head : {"none", "ra", "gru"}) {
            REQUIRE(const Model model, openModel(head));
            checkCuts(model, awkward, 4);
        }
        // Long enough for sleep, and for the first judgement of the lead.
        const QString night = scratch("long.edf");
        VERIFY_OK(writeSyntheticNight(night, 130));
        REQUIRE(const Model model, openModel("ra"));
        checkCuts(model, night, 3);
    }

    void theWholeNightDoesLookAhead() {
        const QString path = awkwardNight(12);
        REQUIRE(const Model model, openModel("ra"));
        REQUIRE(const auto whole, Recording::open(path));
        REQUIRE(const auto part, Recording::open(cutAfter(path, 180)));
        QVERIFY(Stager(nn_, model).stage(*whole, {}).value().probabilities.front() !=
                Stager(nn_, model).stage(*part, {}).value().probabilities.front());
    }

    void robustSleepNetVotesLiveAndYasaDoesNot() {
        NEED_REAL_DATA();
        const UsersModels cleared;
        VERIFY_OK(ModelLibrary().add({realData("published")}));
        REQUIRE(const Model alone, openModel({}, "robustsleepnet"));
        const QString path = awkwardNight(26);
        checkCuts(alone, path, 2);
        REQUIRE(const Model panel, openModel({}));
        REQUIRE(const Staging voted, staged(panel, cutAfter(path, 90)));
        QCOMPARE(voted.votes.size(), 2);
        VERIFY_CONTAINS(voted.warnings.join(' '), "needs later epochs");
        QCOMPARE(cli({"stage", path, "--live", "--model", "yasa"}).code, 2);
    }

    void itAgreesWithAScorer() {
        NEED_REAL_DATA();
        REQUIRE(const Model model, openModel(defaultHead));
        QVERIFY(kappaOn(model, "prerau") > 0.6);
    }

    void aLateEpochCostsOneWindow() {
        const auto file = model::readModelFile(toPath(sharedDataPath("models/ra.safetensors"))).value();
        REQUIRE(const NetworkCost cost, NetworkCost::ofLiveEpoch(file, 0));
        // Ten epochs through the encoder's five layers and Wk·Wqᵀ, their attention, and one through the
        // classifier.
        constexpr double ofEpoch = 57 * 128 + 128 * 128 + 128 * 96 + 31 * 96 + 96 * 128 + 128 * 128;
        QCOMPARE(cost.operations, 2 * (10 * ofEpoch + 2 * 10 * 10 * 128 + 128 * 5));
    }

    void theCommandSaysWhatCannotStageLive() {
        const QString night = syntheticNight();
        const Run run = cli({"stage", night, "--live", "--head", "ra"});
        QCOMPARE(run.out.count(" live\n") + run.out.count(" live\r\n"), 40);
        QCOMPARE(cli({"stage", night, "--live", "--head", "viterbi"}).code, 2);
        QCOMPARE(cli({"stage", night, "--live", "--reviewed", night}).code, 2);
    }
};

const bool hasLiveTest = addSuite<LiveTest>("live");

} // namespace nightscore::test

#include "live_test.moc"
