#include "core/night/exchange/exchange.h"
#include "core/night/exchange/probability_table.h"
#include "core/night/scoring/agreement.h"
#include "core/night/scoring/review_queue.h"
#include "core/staging/published/robust_sleep_net.h"
#include "core/staging/published/yasa_features.h"
#include "core/staging/stager/panel.h"
#include "tests/support/lab.h"
#include "tests/support/published.h"

#include <QRegularExpression>

namespace nightscore::test {

class PanelTest : public Suite {
    Q_OBJECT

    const ModelLibrary& library() {
        if (!library_) {
            library_.emplace(scratch("models"));
            std::ignore = library_->add({realData("published")});
        }
        return *library_;
    }

    Result<Staging> stageBy(const QString& choice, const Recording& recording, const QStringList& leads = {},
                            const QString& head = {}) {
        ASSIGN_OR_RETURN(const Model model, openModel(head, choice, library()));
        return Stager(nn_, model).stage(recording, leads);
    }

    Result<Staging> stageBy(const QString& choice, const QString& night, const QStringList& leads = {}) {
        ASSIGN_OR_RETURN(const auto recording, Recording::open(realData(night)));
        return stageBy(choice, *recording, leads);
    }

    static Confusion against(const Hypnogram& reference, const PerEpoch<Probabilities>& rows) {
        Confusion confusion;
        confusion.add(reference, proposalDocumentOf(rows).stages);
        return confusion;
    }

    static Hypnogram stagesIn(const QString& name) { return importScoring(realData(name)).value().stages; }

    static std::vector<float> prerauSamples(std::int64_t first, std::int64_t count) {
        const auto recording = Recording::open(realData("nights/prerau.edf")).value();
        return recording->read(recording->channels().front(), {first}, count).value();
    }

    static Table referenceTable(const QString& name) {
        return findTable(contentOf(realData("published/" + name)), [](const Table&) { return true; })
            .value()
            .value();
    }

    static constexpr const char* montage = "edf/somnoscreen_psg_15min.edf";
    std::optional<ModelLibrary> library_;
    NnProcess nn_;

private slots:
    void robustSleepNetGivesItsMakersLogits() {
        NEED_REAL_DATA();
        std::vector<RobustSpectra> leads;
        for (const std::int64_t first : {0, 37'800}) {
            std::vector<float> samples = prerauSamples(first, 37'800);
            for (float& sample : samples)
                sample /= 50;
            leads.push_back(RobustSpectra::ofPrepared(samples));
        }
        std::vector<Epoch> window(21);
        std::iota(window.begin(), window.end(), Epoch());
        const auto network =
            RobustSleepNet::of(model::readBundle(toPath(library().pathOf("robustsleepnet"))).value());
        QVERIFY(network);
        const auto logits = network->logitsOf(leads, window);
        const Table reference = referenceTable("robustsleepnet.window.csv");
        QCOMPARE(reference.rows.size(), logits.size());
        for (std::size_t row = 0; row < logits.size(); ++row)
            for (int stage = 0; stage < 5; ++stage)
                VERIFY_NEAR(logits[row][std::size_t(stage)], reference.rows[row].cell(stage).toDouble(),
                            0.001);
    }

    void yasasFeaturesAreItsOwn() {
        NEED_REAL_DATA();
        const Table reference = referenceTable("yasa.prerau.csv");
        REQUIRE(const YasaFeatures features,
                yasaFeaturesOf(prerauSamples(0, std::ssize(reference.rows) * 3000), OfferedLead::Kind::eeg));
        QCOMPARE(features.size(), 63);
        for (const auto& [name, values] : features)
            // YASA filters on into the partial last epoch.
            for (Epoch epoch; epoch + 8 < values.endEpoch(); ++epoch) {
                const double expected = reference.rows[epoch.index]
                                            .cell(reference.column({columnKey(QString::fromStdString(name))}))
                                            .toDouble();
                QVERIFY2(std::abs(values[epoch] - expected) <= 0.005 * std::max(1.0, std::abs(expected)),
                         name.c_str());
            }
    }

    void bothGiveTheirMakersStagesOnAMontage() {
        NEED_REAL_DATA();
        REQUIRE(const Staging yasa, stageBy("yasa", montage));
        QCOMPARE(yasa.usedSignals().join(", "), "C4-M1, E1-M1, EMG chin R-ref");
        QCOMPARE(yasa.stages, stagesIn("published/yasa.somnoscreen.csv"));
        REQUIRE(const Staging robust, stageBy("robustsleepnet", montage, {"F4-M1", "C4-M1"}));
        QCOMPARE(robust.usedSignals().join(", "), "F4-M1, C4-M1, O2-M1, E1-M1, E2-M1, EMG chin R-ref");
        QCOMPARE(robust.stages, stagesIn("published/robustsleepnet.somnoscreen.csv"));
        QVERIFY(robust.head == "robustsleepnet" && robust.votes.empty());
    }

    void thePanelAgreesWithScorersAndItsMembersWithTheirMakers() {
        NEED_REAL_DATA();
        for (const auto& [night, leastKappa] :
             {std::pair(QString("ucd018"), 0.86), std::pair(QString("prerau"), 0.84)}) {
            REQUIRE(const Staging panel, stageBy({}, "nights/" + night + ".edf"));
            QVERIFY(against(stagesIn("nights/" + night + ".eannot"), panel.probabilities).kappa() >=
                    leastKappa);
            QCOMPARE(panel.votes.size(), 3);
            QVERIFY(
                against(stagesIn("published/robustsleepnet." + night + ".csv"), panel.votes[1].probabilities)
                    .accuracy() >= 0.99);
            if (night == "prerau")
                QVERIFY(
                    against(stagesIn("published/yasa.prerau.csv"), panel.votes[2].probabilities).accuracy() >=
                    0.99);
            else // Its lead is not in µV.
                QVERIFY(against(stagesIn("nights/ucd018.eannot"), panel.votes[2].probabilities).kappa() >=
                        0.8);
        }
        REQUIRE(const Staging panel, stageBy({}, montage));
        QVERIFY(against(stagesIn("edf/somnoscreen_sao2_stages.edf"), panel.probabilities).kappa() >= 0.6);
        double sum = 0;
        for (const QString number : {"1", "3", "7", "8"}) {
            REQUIRE(const Staging half, stageBy({}, "spindles/dreams" + number + ".edf"));
            sum += against(stagesIn("spindles/dreams" + number + ".eannot"), half.probabilities)
                       .kappa()
                       .value_or(0);
        }
        QVERIFY(sum / 4 >= 0.37);
    }

    void disputesFillTheQueueAndVotesAreStored() {
        NEED_REAL_DATA();
        REQUIRE(const Staging panel, stageBy({}, "nights/prerau.edf"));
        const ReviewQueue queue = ReviewQueue::of({.labels = PerEpoch<Label>(panel.stages.size())}, panel,
                                                  QueueRule{.withLandmarks = false}, TimeSet(Events()));
        const auto disputed =
            std::ranges::count_if(queue.epochs, [&](Epoch epoch) { return panel.isDisputedAt(epoch); });
        QVERIFY(disputed >= 15 && 3 * disputed >= 2 * std::ssize(queue.epochs));
        REQUIRE(const Staging stored, Staging::fromBytes(panel.toBytes()));
        QCOMPARE(stored.votes.at(2).probabilities, panel.votes[2].probabilities);
        QVERIFY(QRegularExpression(R"(^panel \(gru \w{8} \+ robustsleepnet \w{8} \+ yasa \w{8}\)$)")
                    .match(stored.modelName())
                    .hasMatch());
        QCOMPARE(anonymousModelName(stored.modelName()), stored.modelName());
        QCOMPARE(nameOf(openModel({}, {}, library()).value()), stored.modelName());
    }

    void flatStretchesShortNightsAndSlowLeadsWork() {
        NEED_REAL_DATA();
        for (const auto& [epochs, rateHz] : {std::pair(1, 100), std::pair(12, 100), std::pair(30, 50)}) {
            const std::vector<float> real = prerauSamples(150'000, epochs * 3000);
            const auto sampleAt = [&](double seconds) {
                return seconds >= 150 && seconds < 210 ? 0 : real.at(std::lround(100 * seconds));
            };
            REQUIRE(const auto recording,
                    recordingWith({signalOf("C4-M1", rateHz, 30 * epochs, sampleAt),
                                   signalOf("E1-M2", 100, 30 * epochs, [](double) { return 0; })}));
            REQUIRE(const Staging panel, stageBy({}, *recording));
            QCOMPARE(panel.votes.size(), 3);
            QCOMPARE(panel.usedSignals(), QStringList{"C4-M1"});
            for (const Vote& vote : panel.votes)
                for (Epoch epoch; epoch.index < epochs; ++epoch) {
                    const Probabilities& row = vote.probabilities[epoch];
                    VERIFY_NEAR(std::reduce(row.begin(), row.end()),
                                epoch.index == 5 || epoch.index == 6 ? 0 : 1, 1e-4);
                }
        }
    }

    void aMemberThatCannotRunIsNamedAndTheRestGoOn() {
        NEED_REAL_DATA();
        const ModelLibrary damaged(scratch("models"));
        VERIFY_OK(damaged.add(
            {realData("published/best_model.gz"), realData("published/clf_eeg+emg_lgb_0.5.0.joblib")}));
        REQUIRE(const auto recording, Recording::open(realData("spindles/dreams1.edf")));
        REQUIRE(const Staging two, Stager(nn_, openModel({}, {}, damaged).value()).stage(*recording, {}));
        QCOMPARE(two.votes.size(), 2);
        VERIFY_CONTAINS(two.warnings.join(' '), "YASA did not vote: its file for these signals");
        QByteArray bytes = contentOf(damaged.pathOf("robustsleepnet"));
        bytes[100'000] = char(bytes[100'000] ^ 1);
        VERIFY_OK(writeAtomically(damaged.pathOf("robustsleepnet"), bytes));
        REQUIRE(const Staging one, Stager(nn_, openModel({}, {}, damaged).value()).stage(*recording, {}));
        QCOMPARE(one.head, "gru");
        VERIFY_CONTAINS(one.warnings.join(' '), "RobustSleepNet did not vote");
        VERIFY_REFUSED(openModel({}, "robustsleepnet", damaged), "damaged");
        VERIFY_REFUSED(Stager(nn_, openModel({}, "yasa", damaged).value()).stage(*recording, {}),
                       "YASA did not vote");

        REQUIRE(const auto leads, measureLeads(*recording, {}, EncoderInput::features));
        REQUIRE(const Staging others, stageByPanel(Stager(nn_, openModel({}, {}, library()).value()),
                                                   fail("no helper"), recording.get(), leads));
        QVERIFY(others.votes.size() == 2 && others.warnings.contains("gru did not vote: no helper"));
    }

    void aHeadStaysAloneAndSmoothersWorkOnAnyMember() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("nights/prerau.edf")));
        QVERIFY(stageBy({}, *recording, {}, "gru").value().votes.empty());
        REQUIRE(const Staging plain, stageBy("yasa", *recording));
        REQUIRE(const Staging smoothed, stageBy("yasa", *recording, {}, "majority-vote"));
        QVERIFY(fragmentationOf(smoothed.stages).transitions < fragmentationOf(plain.stages).transitions);
        QCOMPARE(smoothed.modelName(), "majority-vote (" + plain.modelName() + ')');
        VERIFY_OK(stageBy(sharedDataPath("models/gru.safetensors"), *recording, {}, "viterbi"));
        VERIFY_REFUSED(openModel("lstm", "yasa", library()), "no heads");
    }

    void theCommandsTakeThePanelOnceAModelIsAdded() {
        NEED_REAL_DATA();
        const UsersModels models;
        const QString night = realData("spindles/dreams8.edf");
        const QString folder = QFileInfo(scratchFile("n.edf", contentOf(night))).path();
        const QString out = scratch("out");
        QCOMPARE(cli({"batch", folder, "-o", out}).code, 0);
        QCOMPARE(cli({"models", "add", realData("published/best_model.gz")}).code, 0);
        VERIFY_CONTAINS(cli({"stage", night}).out.split('\n').front(),
                        "quality,model,vote_gru,vote_robustsleepnet");
        VERIFY_CONTAINS(cli({"stage", night, "--format", "yasa"}).out, "model=panel (gru ");
        QCOMPARE(cli({"batch", folder, "-o", out}).code, 0);
        VERIFY_CONTAINS(contentOf(out + "/summary.csv"), "+ robustsleepnet");
        QVERIFY(QFile::copy(realData("spindles/dreams8.eannot"), folder + "/n.eannot"));
        VERIFY_CONTAINS(
            cli({"evaluate", folder, "--model", "robustsleepnet", "--json"}).json()["head"].get<QString>(),
            "robustsleepnet");
        QCOMPARE(cli({"explain", night, "--epoch", "3", "--model", "robustsleepnet"}).code, 2);
    }

    void onlyLeadsOtherThanFpzCzAreCorrected() {
        REQUIRE(const auto recording,
                recordingWith({signalOf("EEG Fpz-Cz", 100, 60, [](double t) { return 40 * sine(2, t); }),
                               signalOf("C4-M1", 100, 60, [](double t) { return 40 * sine(2, t); })}));
        REQUIRE(const auto leads, measureLeads(*recording, {}, EncoderInput::features));
        const Stager shipped(nn_, openModel("gru").value());
        QCOMPARE(shipped.run(leads.at(0)).value().prior, evenPrior);
        QVERIFY(shipped.run(leads.at(1)).value().prior[0] > 1);
        const Stager ofALab(nn_, openModel({}, sharedDataPath("models/gru.safetensors")).value());
        QCOMPARE(ofALab.run(leads.at(1)).value().prior, evenPrior);
    }
};

const bool panelSuite = addSuite<PanelTest>("panel");

} // namespace nightscore::test

#include "panel_test.moc"
