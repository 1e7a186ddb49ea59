#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/staging/training/adapt.h"
#include "core/staging/training/train.h"
#include "tests/support/support.h"

namespace nightscore::test {

class TrainingTest : public Suite {
    Q_OBJECT

    /// Made-up feature tables in which slow power gives the stage away.
    static QString tablesOf(int subjects) {
        QString folder = scratch({});
        std::mt19937 random(4);
        for (int subject = 0; subject < subjects; ++subject) {
            TableWriter table(QStringList{"subject", "epoch", "stage"} +
                              QStringList(featureNames.begin(), featureNames.end()));
            for (int epoch = 0; epoch < 100; ++epoch) {
                const int stage = (epoch / 10 + subject) % 5;
                QStringList cells{QString("S%1").arg(subject), QString::number(epoch + 1),
                                  nameOf(Stage(stage))};
                for (std::size_t column = 0; column < featureCount; ++column)
                    cells += QString::number(0.5 + (column == std::size_t(stage) ? 0.8 : 0) +
                                             std::uniform_real_distribution(0.0, 0.1)(random));
                table.addRow(cells);
            }
            std::ignore = writeAtomically(folder + QString("S%1.csv").arg(subject), table.bytes());
        }
        return folder;
    }

    static Result<Dataset> datasetIn(const QString& folder, const DatasetOptions& options = {}) {
        return findNights(folder, {}).and_then([&](const auto& sources) {
            return Dataset::load(sources, options);
        });
    }

    static TrainingPlan quickPlan(int seed = 1) {
        return {{{"encoder", "features"},
                 {"head", "none"},
                 {"seed", seed},
                 {"passes", 4},
                 {"min_steps", 80},
                 {"batch_epochs", 128}},
                "cpu",
                scratch("work")};
    }

    NnProcess nn_;

private slots:
    void initTestCase() { limitThreads(1); }

    void crossValidationLearnsAndKeepsSubjectsApart() {
        NEED_HELPER();
        REQUIRE(const Dataset dataset, datasetIn(tablesOf(6)));
        REQUIRE(const Json scores, crossValidate(nn_, dataset, 3, quickPlan()));
        QVERIFY(scores["accuracy"] > 0.9);
        QStringList tested;
        for (const Json& fold : scores["test_subjects"])
            tested += fold.get<QStringList>();
        tested.sort();
        QCOMPARE(tested, dataset.subjects());
        REQUIRE(const auto model, trainModel(nn_, dataset, {"S0", "S1", "S2"}, quickPlan()));
        QCOMPARE(model.provenance["validation_subjects"].size(), 1);
        QCOMPARE(model.provenance["training_epochs"].get<int>(), 200);
    }

    void trainingIsSeededAndResumes() {
        NEED_HELPER();
        REQUIRE(const Dataset dataset, datasetIn(tablesOf(3)));
        const auto checksumWith = [&](const TrainingPlan& plan, const Progress& progress = {}) {
            return trainModel(nn_, dataset, dataset.subjects(), plan, progress)
                .map([](const model::ModelFile& trained) { return model::checksumOf(trained.weights); });
        };
        REQUIRE(const std::string whole, checksumWith(quickPlan()));
        REQUIRE(const std::string ofAnotherSeed, checksumWith(quickPlan(2)));
        QVERIFY(whole != ofAnotherSeed);
        const TrainingPlan plan = quickPlan();
        std::stop_source stop;
        const auto stopAfterAPass = [&](const QString& note) {
            if (!note.startsWith("Warning"))
                stop.request_stop();
        };
        const auto stopped = checksumWith(plan, {stop.get_token(), {}, stopAfterAPass});
        QVERIFY(!stopped && stopped.error().kind == Error::Kind::cancelled);
        QStringList notes;
        REQUIRE(const std::string resumed,
                checksumWith(plan, {{}, {}, [&](const QString& note) { notes += note; }}));
        QCOMPARE(resumed, whole);
        VERIFY_CONTAINS(notes.join('\n'), "Resuming");
    }

    void aScoringOfAnotherLengthIsRefused() {
        const QString night = syntheticNight();
        VERIFY_OK(writeAtomically(withExtension(night, ".eannot"), QByteArray("N2\n").repeated(90)));
        VERIFY_REFUSED(datasetIn(QFileInfo(night).path()), "night.eannot");
    }

    void subjectsComeFromNamesOrAPattern() {
        QCOMPARE(subjectByName("SC4012E0-PSG.edf"), "SC401");
        QCOMPARE(subjectByName("/data/sub-study/night1.edf"), "night1");
        const QString night = syntheticNight("p7_night2.edf");
        VERIFY_OK(writeAtomically(withExtension(night, ".eannot"), QByteArray("N2\n").repeated(40)));
        REQUIRE(const auto sources, findNights(QFileInfo(night).path(), {{}, "^(p\\d+)_"}));
        QCOMPARE(sources.at(0).subject, "p7");
    }

    void sessionsOfABidsSubjectStayTogether() {
        const QString top = scratch({});
        VERIFY_OK(writeAtomically(top + "dataset_description.json", "{}"));
        for (const QString stem :
             {"sub-01/ses-1/eeg/sub-01_ses-1_task-sleep", "sub-01/ses-2/eeg/sub-01_ses-2_task-sleep",
              "sub-02/eeg/sub-02_task-sleep", "sourcedata/raw"}) {
            QVERIFY(QDir().mkpath(QFileInfo(top + stem).path()) &&
                    QFile::copy(syntheticNight(), top + stem + "_eeg.edf"));
            VERIFY_OK(writeAtomically(top + stem + "_events.tsv", "onset\tduration\tstage\n0\t1200\tN2\n"));
        }
        REQUIRE(const Dataset dataset, datasetIn(top));
        QCOMPARE(dataset.nights().size(), 3);
        QCOMPARE(dataset.subjects().join(' '), "SUB-01 SUB-02");
    }

    void spellingsOfASubjectAreOne() {
        REQUIRE(auto sources, findNights(tablesOf(3), {}));
        sources.at(0).subject = "P 01";
        sources.at(1).subject = "p01";
        sources.at(2).subject = " P\u00a0 01";
        REQUIRE(const Dataset dataset, Dataset::load(sources, {.subjectPrefix = "p 0"}));
        QCOMPARE(dataset.nights().size(), 3);
        QCOMPARE(dataset.subjects(), QStringList{"P01"});
    }

    void proposalsCountAsUnscored() {
        QStringList notes;
        const Progress noting{.onNote = [&](const QString& note) { notes += note; }};
        const ScoringDocument document{.stages = stagesOf("W N1 N2 R"),
                                       .provenance = {.unreviewed = {{1}, {3}}}};
        REQUIRE(const Hypnogram stages, stagesByPeople(document, "part.csv", noting));
        QCOMPARE(namesOf(stages), "W ? N2 ?");
        VERIFY_CONTAINS(notes.join(' '), "part.csv");

        const QString night = syntheticNight();
        const QString folder = QFileInfo(night).path();
        REQUIRE(const auto recording, Recording::open(night));
        REQUIRE(const Model model, openModel("none"));
        REQUIRE(const Staging staging, Stager(nn_, model, {"cpu"}).stage(*recording, {}));
        VERIFY_OK(writeAtomically(folder + "/night.csv", stagingTable(staging, recording->start())));
        VERIFY_REFUSED(datasetIn(folder), "night.csv: all its stages are a model's proposal");

        QVERIFY(QFile::copy(night, folder + "/scored.edf"));
        VERIFY_OK(writeAtomically(folder + "/scored.eannot", QByteArray("N2\n").repeated(40)));
        REQUIRE(const auto sources, findNights(folder, {}));
        REQUIRE(const Dataset dataset, Dataset::load(sources, {}, noting));
        QCOMPARE(dataset.subjects(), QStringList{"SCORED"});
        VERIFY_CONTAINS(notes.filter("left out").join(' '), "night.csv");
    }

    void adaptingSaysHowMuchItNeeds() {
        NEED_HELPER();
        REQUIRE(const Model base, openModel("none"));
        REQUIRE(const auto few, findNights(tablesOf(3), {}));
        VERIFY_REFUSED(adaptModel(nn_, base, few, {}, "cpu"), "at least 4 subjects and 1500");
        REQUIRE(const auto enough, findNights(tablesOf(15), {}));
        REQUIRE(const Adaptation adaptation, adaptModel(nn_, base, enough, {}, "cpu"));
        QVERIFY(adaptation.isBetter());
        for (const QString& subject : adaptation.heldOut)
            QVERIFY(!adaptation.model.provenance["subjects"].get<QStringList>().contains(subject));
        VERIFY_REFUSED(saveAdapted(base.path, adaptation), "never replaced");
    }
};

const bool hasTrainingTest = addSuite<TrainingTest>("training");

} // namespace nightscore::test

#include "training_test.moc"
