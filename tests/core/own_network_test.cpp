#include "core/staging/inspect/versions.h"
#include "core/staging/stager/feature_table.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class OwnNetworkTest : public Suite {
    Q_OBJECT

    static void compareAnswers(const model::Bundle& own, const model::Bundle& reference) {
        for (const char* field : {"traces", "attention"})
            QVERIFY(!reference.fields.contains(field) || own.fields.at(field) == reference.fields.at(field));
        QCOMPARE(own.arrays.size(), reference.arrays.size());
        for (const auto& [name, wanted] : reference.arrays) {
            const model::Array& given = own.arrays.at(name);
            QCOMPARE(given.shape, wanted.shape);
            for (std::size_t i = 0; i < wanted.values.size(); ++i) {
                const float tolerance = 1e-4F * std::max(1.F, std::abs(wanted.values[i]));
                const bool areMissing = std::isnan(given.values[i]) && std::isnan(wanted.values[i]);
                QVERIFY2(areMissing || std::abs(given.values[i] - wanted.values[i]) <= tolerance,
                         name.c_str());
            }
        }
    }

    void compareWithLibTorch(const Model& model, const LeadRows& lead,
                             const StagingOptions& options = {.device = "cpu"}) {
        QVERIFY(model.network);
        Model ofHelper = model;
        ofHelper.network = nullptr;
        const Stager own(nn_, model, options);
        const Stager reference(nn_, ofHelper, options);
        REQUIRE(const LeadRun ownRun, own.run(lead, true));
        REQUIRE(const LeadRun referenceRun, reference.run(lead, true));
        compareAnswers(ownRun.answer, referenceRun.answer);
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
        for (const std::int64_t epochs : {1, 15, 203}) {
            const QString path = scratch("night.edf");
            VERIFY_OK(writeSyntheticNight(path, epochs));
            REQUIRE(const auto recording, Recording::open(path));
            REQUIRE(const auto leads, measureLeads(*recording, {"C4-M1"}, EncoderInput::features));
            for (const char* head : trainedHeads) {
                REQUIRE(const Model model, openModel(head));
                compareWithLibTorch(model, leads.front());
            }
        }
    }

    void otherDrawsAndTheirKernelAgreeToo() {
        NEED_HELPER();
        REQUIRE(const auto recording, Recording::open(syntheticNight()));
        REQUIRE(const auto leads, measureLeads(*recording, {"C4-M1"}, EncoderInput::features));
        REQUIRE(Model model, openModel("ra"));
        compareWithLibTorch(model, leads.front(), {.device = "cpu", .window = 21, .draw = 7});
        const model::Bundle request{
            .fields = {{"request", "kernel"}, {"first", 3}, {"window", 10}, {"draws", 4}},
            .arrays = {{"rows", leads.front().goodRows(model.inputs)}}};
        REQUIRE(const auto own, Stager(nn_, model).ask(request, {}));
        model.network = nullptr;
        REQUIRE(const auto reference, Stager(nn_, model, {.device = "cpu"}).ask(request, {}));
        compareAnswers(own, reference);
    }

    void itAgreesOnRealNights() {
        NEED_HELPER();
        NEED_REAL_DATA();

        REQUIRE(const auto recording, Recording::open(realData("nights/ucd018.edf")));
        REQUIRE(const auto leads, measureLeads(*recording, {}, EncoderInput::features));
        REQUIRE(const auto table, readFeatureTable(realData("sleep-edf-features/SC4001.csv")));
        for (const char* head : trainedHeads) {
            REQUIRE(const Model model, openModel(head));
            compareWithLibTorch(model, leads.front());
            compareWithLibTorch(model, table.value_or(FeatureTable()).rows);
        }
    }

    void withNoHelperEveryHeadWorksAndTheGpuSaysWhatItNeeds() {
        qputenv("NIGHTSCORE_NN", "absent");
        const auto restore = qScopeGuard([] { qunsetenv("NIGHTSCORE_NN"); });
        const QString night = syntheticNight();
        QCOMPARE(cli({"explain", night, "--epoch", "9"}).code, 0);
        for (const QString& head : headNames())
            QCOMPARE(cli({"stage", night, "--head", head}).code, 0);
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
            QCOMPARE(cli({command, nights, "-o", results, "--head", "lstm", "--device", "cuda"}).code, 1);
            QCOMPARE(contentOf(results + table), before);
        }
    }
};

const bool ownNetworkSuite = addSuite<OwnNetworkTest>("own_network");

} // namespace nightscore::test

#include "own_network_test.moc"
