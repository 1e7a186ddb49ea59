#include "core/base/files.h"
#include "core/cohort/batch.h"
#include "core/study/case_work.h"
#include "core/study/workspace.h"
#include "tests/support/support.h"

#include <QSignalSpy>
#include <QThread>

namespace nightscore::test {

class StudyTest : public QObject {
    Q_OBJECT

    static bool openStaged(Workspace& workspace, const QString& path) {
        workspace.open(path);
        return QTest::qWaitFor(
            [&] { return workspace.study() != nullptr && workspace.study()->proposal() != nullptr; }, 60'000);
    }

    static bool isSaved(Workspace& workspace) {
        return QTest::qWaitFor([&] { return workspace.store().unsavedEdits() == 0; });
    }

private slots:
    void aNewerJobReplacesTheOlder() {
        QStringList results;
        Job job;
        job.start(
            [](const Progress& progress) {
                while (progress.check())
                    QThread::msleep(1);
                return Result<QString>("old");
            },
            [&](const Result<QString>& result) { results += *result; });
        job.start([](const Progress&) { return Result<QString>("new"); },
                  [&](const Result<QString>& result) { results += *result; });
        QTRY_VERIFY(!job.isRunning());
        QTest::qWait(20);
        QCOMPARE(results, QStringList{"new"});
    }

    void stagingAgainKeepsReviewedLabels() {
        Workspace workspace(scratch("cases.db"));
        QVERIFY(openStaged(workspace, syntheticNight()));
        Study& study = *workspace.study();
        study.label(Stage::rem);
        workspace.changePreferences([](Preferences& preferences) { preferences.head = "none"; });
        workspace.analysis()->stage();
        QTRY_COMPARE_WITH_TIMEOUT(study.proposal()->head, "none", 60'000);
        QCOMPARE(study.hypnogram().front(), Stage::rem);
        QCOMPARE(study.hypnogram().back(), study.proposal()->stages.back());
    }

    void twoProgramsCannotOverwriteEachOther() {
        const QString database = scratch("cases.db");
        Workspace first(database);
        Workspace second(database);
        QVERIFY(openStaged(first, syntheticNight()) && openStaged(second, syntheticNight()));
        const QSignalSpy notices(&second, &Workspace::notice);
        first.study()->label(Stage::n3);
        QVERIFY(isSaved(first));
        second.study()->label(Stage::rem);
        second.study()->label(Stage::n1);
        QVERIFY(isSaved(second));
        QCOMPARE(notices.size(), 1);
        REQUIRE(const CaseStore store, CaseStore::open(database));
        const auto startOf = [&](const Workspace& workspace) {
            return namesOf(store.load(workspace.study()->stored().info.id)
                               .value_or(StoredScoring())
                               .scoring.reviewed())
                .left(4);
        };
        QCOMPARE(startOf(first), "N3 ?");
        QCOMPARE(startOf(second), "R N1");
    }

    void aFullDiskIsShownAndSavingResumes() {
        Workspace workspace(scratch("cases.db"));
        QVERIFY(openStaged(workspace, syntheticNight()));
        Study& study = *workspace.study();
        {
            const FullDisk full;
            study.label(Stage::n3);
            study.label(Stage::rem);
            QTRY_VERIFY(!workspace.store().trouble().isEmpty());
            QVERIFY(study.isPending({1}));
        }
        QVERIFY(isSaved(workspace));
        QVERIFY(workspace.store().trouble().isEmpty() && !study.isPending({1}));
        REQUIRE(const CaseStore store, CaseStore::open(workspace.databasePath()));
        QCOMPARE(store.load(study.stored().info.id).value_or(StoredScoring()).scoring, study.scoring());
    }

    void aKilledHelperIsToldAndScoringGoesOn() {
        const QString helper = scratchFile("dying", "#!/bin/sh\nkill -9 $$\n");
        QFile::setPermissions(helper, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("NIGHTSCORE_NN", helper.toUtf8());
        Workspace workspace(scratch("cases.db"));
        workspace.open(syntheticNight());
        QTRY_VERIFY_WITH_TIMEOUT(
            workspace.analysis() != nullptr && !workspace.analysis()->problems().isEmpty(), 60'000);
        qunsetenv("NIGHTSCORE_NN");
        VERIFY_CONTAINS(workspace.analysis()->problems().join(' '), "nightscore-nn stopped");
        workspace.study()->label(Stage::n2);
        QVERIFY(isSaved(workspace));
        workspace.analysis()->stage();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.study()->proposal() != nullptr, 60'000);
    }

    void closingDuringAJobKeepsEditsAndPosition() {
        const QString database = scratch("cases.db");
        {
            Workspace workspace(database);
            connect(&workspace, &Workspace::opened, this, [&] {
                workspace.study()->moveTo({7});
                workspace.study()->label(Stage::rem);
            });
            workspace.open(syntheticNight());
            QTRY_VERIFY(workspace.study() != nullptr);
        }
        Workspace again(database);
        QVERIFY(openStaged(again, syntheticNight("moved.edf")));
        QCOMPARE(again.study()->cursor(), Epoch{8});
        QCOMPARE(again.study()->scoring().reviewed().at(7), Stage::rem);
        again.study()->undo();
        QCOMPARE(again.study()->scoring().reviewed().at(7), Stage::unscored);
    }

    void signingLocksAndBulkLabelsTeachNothing() {
        Workspace workspace(scratch("cases.db"));
        QVERIFY(openStaged(workspace, syntheticNight()));
        Study& study = *workspace.study();
        study.label(Stage::wake);
        study.sign("Dr Chen");
        QTRY_VERIFY(study.stored().info.isSigned());
        QCOMPARE(study.stored().log.back().edit.action, Edit::Action::acceptRest);
        study.label(Stage::n3);
        QCOMPARE(study.stored().log.size(), 2);
        QCOMPARE(study.reportInput().scoring.provenance.unreviewed.size(), 39);

        REQUIRE(const CaseStore store, CaseStore::open(workspace.databasePath()));
        QCOMPARE(reviewedNights(store).value_or(std::vector<NightSource>(9)).size(), 0);
        VERIFY_OK(store.database().script("UPDATE recordings SET synthetic = 0"));
        REQUIRE(const auto nights, reviewedNights(store));
        QCOMPARE(namesOf(nights.at(0).stages.value_or(Hypnogram())), "W" + QString(" ?").repeated(39));
    }

    void aBatchGoesOnResumesAndMerges() {
        const QString folder = scratch("in/");
        QVERIFY(QDir().mkpath(folder + "ward"));
        for (const char* name : {"a.edf", "ward/=b.EDF", "ward/c.edf"})
            QVERIFY(QFile::copy(syntheticNight(), folder + name));
        VERIFY_OK(writeAtomically(folder + "broken.edf", "no recording"));
        REQUIRE(const Model model, openModel("none"));
        NnProcess nn;
        const Stager stager(nn, model, {"cpu"});
        BatchPlan plan{folder, scratch("out"), {}, 2};
        REQUIRE(const Tally tally, runBatch(plan, stager));
        QCOMPARE(tally.done, 3);
        VERIFY_CONTAINS(tally.failures.join(' '), "broken.edf");
        const QByteArray summary = contentOf(plan.outputFolder + "/summary.csv");
        VERIFY_CONTAINS(summary, "\nward/c.edf,unreviewed,");

        VERIFY_OK(writeAtomically(plan.outputFolder + "/a.stages.csv", "kept"));
        QVERIFY(QFile::remove(plan.outputFolder + "/ward/c.spectra.csv") &&
                QFile::remove(plan.outputFolder + "/summary.csv"));
        for (plan.shard = {1, 3}; plan.shard.number <= 3; ++plan.shard.number) {
            QVERIFY(!mergeSummaries(plan.outputFolder));
            VERIFY_OK(runBatch(plan, stager));
        }
        VERIFY_OK(mergeSummaries(plan.outputFolder));
        QCOMPARE(contentOf(plan.outputFolder + "/summary.csv"), summary);
        QCOMPARE(contentOf(plan.outputFolder + "/a.stages.csv"), "kept");
        QVERIFY(QFile::exists(plan.outputFolder + "/ward/c.spectra.csv"));
    }
};

const bool hasStudyTest = addSuite<StudyTest>("study");

} // namespace nightscore::test

#include "study_test.moc"
