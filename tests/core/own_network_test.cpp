#include "core/staging/inspect/versions.h"
#include "core/staging/stager/feature_table.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class OwnNetworkTest : public Suite {
    Q_OBJECT

    static float largestDifference(const model::Bundle& a, const model::Bundle& b) {
        const std::vector<float>& own = a.arrays.at("probabilities").values;
        const std::vector<float>& reference = b.arrays.at("probabilities").values;
        float largest = own.size() == reference.size() ? 0 : 1;
        for (std::size_t i = 0; i < std::min(own.size(), reference.size()); ++i)
            largest = std::max(largest, std::abs(own[i] - reference[i]));
        return largest;
    }

    void compareWithLibTorch(const Model& model, const LeadRows& lead) {
        QVERIFY(model.network);
        Model ofHelper = model;
        ofHelper.network = nullptr;
        const Stager own(nn_, model);
        const Stager reference(nn_, ofHelper, {.device = "cpu"});
        REQUIRE(const LeadRun ownRun, own.run(lead));
        REQUIRE(const LeadRun referenceRun, reference.run(lead));
        VERIFY_NEAR(largestDifference(ownRun.answer, referenceRun.answer), 0, 1e-4);
        for (const std::int64_t wanted : {20, 130}) {
            Versions versions = Versions::ofStretch(ownRun, 0, std::min(wanted, std::ssize(ownRun.epochs)));
            versions.versions = {{}, {.blanks = {0}}};
            REQUIRE(const auto ours, versions.stage(own, ownRun, {}));
            REQUIRE(const auto theirs, versions.stage(reference, referenceRun, {}));
            for (std::size_t row = 0; row < ours[1].size(); ++row)
                for (const Stage stage : scoredStages)
                    VERIFY_NEAR(ours[1][row][stage], theirs[1][row][stage], 1e-4);
        }
    }

    NnProcess nn_;

private slots:
    void itAgreesWithLibTorch() {
        NEED_HELPER();
        for (const std::int64_t epochs : {1, 15, 300}) {
            const QString path = scratch("night.edf");
            VERIFY_OK(writeSyntheticNight(path, epochs));
            REQUIRE(const auto recording, Recording::open(path));
            REQUIRE(const auto leads, measureLeads(*recording, {"C4-M1"}, EncoderInput::features));
            for (const char* head : {"gru", "none"}) {
                REQUIRE(const Model model, openModel(head));
                compareWithLibTorch(model, leads.front());
            }
        }
    }

    void itAgreesOnRealNights() {
        NEED_HELPER();
        NEED_REAL_DATA();
        REQUIRE(const Model model, openModel(defaultHead));
        REQUIRE(const auto recording, Recording::open(realData("nights/ucd018.edf")));
        REQUIRE(const auto leads, measureLeads(*recording, {}, model.input));
        compareWithLibTorch(model, leads.front());
        REQUIRE(const auto table, readFeatureTable(realData("sleep-edf-features/SC4001.csv")));
        compareWithLibTorch(model, table.value_or(FeatureTable()).rows);
    }

    void withNoHelperTheDefaultWorksAndTheRestSaysWhatItNeeds() {
        qputenv("NIGHTSCORE_NN", "absent");
        const auto restore = qScopeGuard([] { qunsetenv("NIGHTSCORE_NN"); });
        const QString night = syntheticNight();
        QCOMPARE(cli({"explain", night, "--epoch", "9"}).code, 0);
        for (const QString& head : headNames()) {
            const Run run = cli({"stage", night, "--head", head});
            QCOMPARE(run.code, needsHelper(head) ? 1 : 0);
            QCOMPARE(run.err.contains("LibTorch"), needsHelper(head));
        }
        VERIFY_CONTAINS(cli({"stage", night, "--device", "cuda"}).err, "set to the GPU");
    }

    void aRunThatCannotStageLeavesEarlierResultsAlone() {
        qputenv("NIGHTSCORE_NN", "absent");
        const auto restore = qScopeGuard([] { qunsetenv("NIGHTSCORE_NN"); });
        const QString nights = scratch("nights");
        QVERIFY(QDir().mkpath(nights) && QFile::copy(syntheticNight(), nights + "/one.edf"));
        for (const auto& [command, table] :
             {std::pair("batch", "/one.stages.csv"), {"cohort", "/stages.csv"}}) {
            const QString results = scratch(command);
            QCOMPARE(cli({command, nights, "-o", results}).code, 0);
            const QByteArray before = contentOf(results + table);
            QVERIFY(before.count('\n') > 1);
            QCOMPARE(cli({command, nights, "-o", results, "--head", "lstm"}).code, 1);
            QCOMPARE(contentOf(results + table), before);
        }
    }
};

const bool ownNetworkSuite = addSuite<OwnNetworkTest>("own_network");

} // namespace nightscore::test

#include "own_network_test.moc"
