#include "core/base/common/faults.h"
#include "core/base/common/files.h"
#include "core/desk/workspace.h"
#include "core/lab/cases/backups.h"
#include "core/lab/commands/many_cases.h"
#include "tests/support/lab.h"

#include <QSignalSpy>
#include <QThread>

namespace nightscore::test {

class StudyTest : public Suite {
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
        study.keys().label(Stage::rem);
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
        first.study()->keys().label(Stage::n3);
        QVERIFY(isSaved(first));
        second.study()->keys().label(Stage::rem);
        QVERIFY(second.study()->isLooking() && second.study()->history().empty());
        second.study()->versions().takeOver();
        QTRY_VERIFY(!second.study()->isLooking());
        second.study()->moveTo({1});
        second.study()->keys().label(Stage::n1);
        QVERIFY(isSaved(second));
        // The first window has not heard of it yet. Its key is kept, beside the other's work.
        first.study()->keys().label(Stage::rem);
        QVERIFY(isSaved(first));
        QTRY_VERIFY(first.study()->isLooking());
        REQUIRE(const CaseStore store, CaseStore::open(database));
        const auto startOf = [&](const Workspace& workspace) {
            return namesOf(store.scorings()
                               .load(workspace.study()->stored().info)
                               .value_or(ScoringContent())
                               .scoring.reviewed())
                .left(4);
        };
        QCOMPARE(startOf(first), "N3 R");
        QCOMPARE(startOf(second), "N3 N");
        QCOMPARE(store.find(1)->current.id, second.study()->stored().info.id);
    }

    void aFullDiskIsShownAndSavingResumes() {
        NEED_UNIX();
        Workspace workspace(scratch("cases.db"));
        QVERIFY(openStaged(workspace, syntheticNight()));
        Study& study = *workspace.study();
        {
            const FullDisk full;
            study.keys().label(Stage::n3);
            study.keys().label(Stage::rem);
            QTRY_VERIFY(!workspace.store().trouble().isEmpty());
            QVERIFY(study.saver().isPending({1}));
        }
        QVERIFY(isSaved(workspace));
        QVERIFY(workspace.store().trouble().isEmpty() && !study.saver().isPending({1}));
        REQUIRE(const CaseStore store, CaseStore::open(workspace.databasePath()));
        QCOMPARE(store.scorings().load(study.stored().info).value_or(ScoringContent()).scoring,
                 study.scoring());
    }

    void aKilledHelperIsToldAndScoringGoesOn() {
        NEED_UNIX();
        const QString helper = scratchFile("dying", "#!/bin/sh\nkill -9 $$\n");
        QFile::setPermissions(helper, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("NIGHTSCORE_NN", helper.toUtf8());
        Workspace workspace(scratch("cases.db"));
        workspace.changePreferences([](Preferences& preferences) { preferences.device = "cuda"; });
        workspace.open(syntheticNight());
        QTRY_VERIFY_WITH_TIMEOUT(
            workspace.analysis() != nullptr && !workspace.analysis()->problems().isEmpty(), 60'000);
        qunsetenv("NIGHTSCORE_NN");
        VERIFY_CONTAINS(workspace.analysis()->problems().join(' '), "nightscore-nn stopped");
        workspace.study()->keys().label(Stage::n2);
        QVERIFY(isSaved(workspace));
        workspace.changePreferences([](Preferences& preferences) { preferences.device = "cpu"; });
        workspace.analysis()->stage();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.study()->proposal() != nullptr, 60'000);
    }

    void closingDuringAJobKeepsEditsAndPosition() {
        const QString database = scratch("cases.db");
        {
            Workspace workspace(database);
            connect(&workspace, &Workspace::opened, this, [&] {
                workspace.study()->moveTo({7});
                workspace.study()->keys().label(Stage::rem);
            });
            workspace.open(syntheticNight());
            QTRY_VERIFY(workspace.study() != nullptr);
        }
        Workspace again(database);
        QVERIFY(openStaged(again, syntheticNight("moved.edf")));
        QCOMPARE(again.study()->cursor(), Epoch{8});
        QCOMPARE(again.study()->scoring().reviewed().at(7), Stage::rem);
        again.study()->keys().undo();
        QCOMPARE(again.study()->scoring().reviewed().at(7), Stage::unscored);
    }

    void signingLocksAndBulkLabelsTeachNothing() {
        Workspace workspace(scratch("cases.db"));
        QVERIFY(openStaged(workspace, syntheticNight()));
        Study& study = *workspace.study();
        study.keys().label(Stage::wake);
        study.signing().sign(signingBy("Dr Chen"));
        QTRY_VERIFY_WITH_TIMEOUT(study.stored().info.isSigned(), 60'000);
        QCOMPARE(study.stored().log.back().edit.action, Edit::Action::acceptRest);
        study.keys().label(Stage::n3);
        QCOMPARE(study.stored().log.size(), 2);
        QCOMPARE(workspace.analysis()->report().report.input.scoring.provenance.unreviewed.size(), 39);

        REQUIRE(const CaseStore store, CaseStore::open(workspace.databasePath()));
        QCOMPARE(reviewedNights(store).value_or(std::vector<NightSource>(9)).size(), 0);
        VERIFY_OK(store.database().script("UPDATE recordings SET synthetic = 0"));
        REQUIRE(const auto nights, reviewedNights(store));
        QCOMPARE(namesOf(nights.at(0).stages.value_or(Hypnogram())), "W" + QString(" ?").repeated(39));
    }

    void anExceptionInAJobIsAnErrorAndLeavesATrace() {
        QFile::remove(faultLogPath());
        QStringList errors;
        Job job;
        job.start(
            [](const Progress& progress) {
                return parallelFor(8, progress,
                                   [](std::int64_t) -> Result<> { throw std::out_of_range("Jane Doe"); });
            },
            [&](const Result<>& outcome) { errors += errorOf(outcome); });
        Job other;
        other.start([](const Progress&) -> Result<> { throw std::bad_alloc(); },
                    [&](const Result<>& outcome) { errors += errorOf(outcome); });
        QTRY_COMPARE(errors.size(), 2);
        VERIFY_CONTAINS(errors.join(' '), "Jane Doe");
        VERIFY_CONTAINS(errors.join(' '), "out of memory");
        VERIFY_CONTAINS(contentOf(faultLogPath()), "out_of_range");
        QVERIFY(!contentOf(faultLogPath()).contains("Jane"));
        for (int line = 0; line < 7000; ++line)
            logFault("a fault that is logged again and again", line);
        QVERIFY(QFile::exists(faultLogPath() + ".1") && QFileInfo(faultLogPath()).size() < 257 << 10);
    }

    void keysAfterARestoreNeverLandInAnotherCase() {
        const QString database = scratch("cases.db");
        VERIFY_OK(CaseStore::open(database));
        REQUIRE(const QString backup, backUp(database));
        Workspace workspace(database);
        QVERIFY(openStaged(workspace, syntheticNight()));
        Study& study = *workspace.study();
        study.keys().label(Stage::n3);
        QVERIFY(isSaved(workspace));
        const QSignalSpy dropped(&study.saver(), &ScoringSaver::dropped);
        const QSignalSpy notices(&workspace.messages(), &Messages::told);

        VERIFY_OK(restoreBackup(database, backup));
        REQUIRE(const CaseStore store, CaseStore::open(database));
        REQUIRE(const Case other, admit(store, noiseNight(1)));
        QCOMPARE(std::pair(other.id, other.current.id),
                 std::pair(study.openCase().id, study.stored().info.id));
        QTRY_COMPARE_WITH_TIMEOUT(dropped.size(), 1, 20'000);
        study.keys().label(Stage::rem);
        QVERIFY(isSaved(workspace));

        QCOMPARE(notices.size(), 1);
        QCOMPARE(store.scorings().load(other.current).value_or(ScoringContent()).scoring.reviewed(),
                 Hypnogram(10, Stage::unscored));
        REQUIRE(const ScoringContent kept, store.scorings().load(study.stored().info));
        QCOMPARE(namesOf(kept.scoring.reviewed()).left(6), "N3 R ?");
        QVERIFY(kept.log.size() == 2 && !kept.run.isEmpty());
    }

    void keysFollowADatabaseThatWasPutAside() {
        NEED_UNIX();
        const QString database = scratch("cases.db");
        Workspace workspace(database);
        QVERIFY(openStaged(workspace, syntheticNight()) && isSaved(workspace));
        for (const char* extension : {"", "-wal", "-shm"})
            QVERIFY(QFile::rename(database + extension, database + ".old" + extension));
        workspace.study()->keys().label(Stage::rem);
        QVERIFY(isSaved(workspace));
        REQUIRE(const CaseStore store, CaseStore::open(database));
        QCOMPARE(
            store.scorings().load(workspace.study()->stored().info).value_or(ScoringContent()).log.size(), 1);
    }

    void aNoteAndARecordOutlastAFullDisk() {
        NEED_UNIX();
        Workspace workspace(scratch("cases.db"));
        QVERIFY(openStaged(workspace, syntheticNight()) && isSaved(workspace));
        {
            const FullDisk full;
            workspace.cases().setNotes(workspace.study()->openCase(), "call back");
            workspace.cases().editRecord(workspace.study()->openCase(), {{"epworth", "9"}});
            QTRY_VERIFY(!workspace.store().trouble().isEmpty());
        }
        QVERIFY(isSaved(workspace));
        REQUIRE(const Case stored,
                CaseStore::open(workspace.databasePath()).and_then([](const CaseStore& store) {
                    return store.find(1);
                }));
        QCOMPARE(stored.notes, "call back");
        QCOMPARE(stored.record().details.epworth, 9.0);
        QCOMPARE(workspace.study()->openCase().record(), stored.record());
    }

    void anOverwrittenRecordingIsNoticed() {
        NEED_UNIX();
        const QString night = noiseNight(1);
        Workspace workspace(scratch("cases.db"));
        workspace.open(night);
        QTRY_VERIFY(workspace.study() != nullptr);
        const QSignalSpy changed(workspace.analysis(), &Analysis::recordingChanged);
        VERIFY_OK(writeAtomically(night, contentOf(noiseNight(2))));
        QTRY_COMPARE_WITH_TIMEOUT(changed.size(), 1, 20'000);
        VERIFY_CONTAINS(changed.front().front().toString(), "overwritten");
    }

    void drawingOverAnEventSelectsIt() {
        Workspace workspace(scratch("cases.db"));
        QVERIFY(openStaged(workspace, syntheticNight()));
        Study& study = *workspace.study();
        study.putEvent(eventAt(EventType::obstructiveApnea, 100, 20, "Flow"));
        study.putEvent(eventAt(EventType::arousal, 118, 5, "C4-M1"));
        study.putEvent(eventAt(EventType::arousal, 119, 5, "F4-M1"));
        study.putEvent(eventAt(EventType::centralApnea, 105, 20, "Chest"));
        QCOMPARE(study.events().size(), 2);
        QCOMPARE(study.selectedEvent(), study.events().front());
        QCOMPARE(study.links().arousalOf(study.events().front().id), study.events().back().id);
    }
};

const bool hasStudyTest = addSuite<StudyTest>("study");

} // namespace nightscore::test

#include "study_test.moc"
