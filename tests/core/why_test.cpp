#include "core/staging/inspect/attention_grid.h"
#include "core/staging/inspect/signs.h"
#include "tests/support/faithfulness.h"
#include "tests/support/lab.h"

namespace nightscore::test {

/// Explanations, influence, and the evidence on the trace.
class WhyTest : public Suite {
    Q_OBJECT

    static QStringList objectionsTo(Stage stage, const EpochEvidence& seen) {
        const EpochEvidence usual{.chinToneMicrovolts = 2};
        QStringList keys;
        for (const Sign& sign : signsOf({.epochs = {seen, usual, usual}}, {}, stage))
            if (!sign.objection.isEmpty())
                keys += sign.key;
        return keys;
    }

    NnProcess nn_;

private slots:
    void theStrongestReasonsMatterMost() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("nights/prerau.edf")));
        REQUIRE(const auto leads, measureLeads(*recording, {}, EncoderInput::features));
        REQUIRE(const Model model, openModel({}));
        REQUIRE(const Faithfulness found, Faithfulness::of(Stager(nn_, model, {.device = "cpu"}), leads, 60));
        QVERIFY2(found.ofStrongest > 0.1 && found.ofStrongest >= 3 * found.ofRandom,
                 qPrintable(QString("%1 against %2").arg(found.ofStrongest).arg(found.ofRandom)));
    }

    void everyHeadIsExplainedAndHasAnInfluenceMap() {
        NEED_HELPER();
        REQUIRE(const auto recording, Recording::open(syntheticNight()));
        REQUIRE(const auto leads, measureLeads(*recording, {}, EncoderInput::features));
        for (const QString& head : headNames()) {
            REQUIRE(const Model model, openModel(head));
            const Stager stager(nn_, model, {.device = "cpu"});
            REQUIRE(const Staging staging, stager.stage(leads));
            REQUIRE(const Explainer explainer, Explainer::of(stager, leads, staging));
            REQUIRE(const Explanation first, explainer.explain({0}, staging.stages[{0}]));
            QCOMPARE(first.neighbours.size(), 10);
            QVERIFY(first.features.front().effect > 0);
            const auto counts = [](const Reason& reason) { return std::abs(reason.effect) > 1e-3; };
            if (model.smoother == nullptr)
                QCOMPARE(std::ranges::any_of(first.neighbours, counts), head != "none");
            REQUIRE(const AttentionMap map, explainer.influence());
            float sum = 0;
            for (const AttentionSource& source : sourcesOf(map, {20}))
                sum += source.weight;
            VERIFY_NEAR(sum, 1, 1e-4);
            const auto leansOnOthers = [&](Epoch epoch) {
                const double own = weightBetween(map, {}, epoch, epoch);
                return own > 0 && own < 0.99;
            };
            QCOMPARE(std::ranges::any_of(map.epochOfRow, leansOnOthers), head != "none");
        }
    }

    void explainAnswersForTheStageThatStageGives() {
        const QString night = syntheticNight();
        const Json answer = cli({"explain", night, "--epoch", "30", "--json"}).json();
        QCOMPARE(answer.at("stage").get<QString>(), cli({"stage", night}).out.split('\n')[30].split(',')[3]);
        QCOMPARE(answer.at("neighbours").front().at("epoch").get<int>(), 20);
        VERIFY_CONTAINS(jsonText(answer.at("features")), "eog_slow");
        QCOMPARE(answer.at("evidence").size(), 6);
        QVERIFY(
            !jsonText(
                 cli({"explain", night, "--epoch", "30", "--signals", "eeg", "--json"}).json().at("features"))
                 .contains("eog"));
        VERIFY_CONTAINS(cli({"explain", night, "--epoch", "41"}).err, "ends with epoch 40");
    }

    void evidenceIsHeldAgainstTheAasmsRules() {
        using enum Stage;
        QCOMPARE(objectionsTo(n1, {.alphaShare = 0.6}), QStringList{"alpha"});
        QCOMPARE(objectionsTo(n1, {.alphaShare = 0.5}), QStringList());
        QCOMPARE(objectionsTo(wake, {.alphaShare = 0.9, .slowWaveShare = 0.4, .eyeMovements = 9}),
                 QStringList());
        QCOMPARE(objectionsTo(n2, {.slowWaveShare = 0.2, .spindles = 2}), QStringList{"slow_waves"});
        QCOMPARE(objectionsTo(n3, {.slowWaveShare = 0.19}), QStringList{"slow_waves"});
        QCOMPARE(objectionsTo(n3, {}), QStringList());
        QCOMPARE(objectionsTo(n2, {.eyeMovements = 3, .chinToneMicrovolts = 9}),
                 QStringList{"eye_movements"});
        QCOMPARE(
            objectionsTo(rem, {.spindles = 1, .kComplexes = 1, .eyeMovements = 3, .chinToneMicrovolts = 4}),
            QStringList({"spindles", "k_complexes", "chin"}));
    }
};

const bool hasWhyTest = addSuite<WhyTest>("why");

} // namespace nightscore::test

#include "why_test.moc"
