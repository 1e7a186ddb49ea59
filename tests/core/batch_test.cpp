#include "core/base/common/files.h"
#include "core/lab/cohort/batch.h"
#include "tests/support/support.h"

namespace nightscore::test {

class BatchTest : public Suite {
    Q_OBJECT

    Result<Tally> run(const BatchPlan& plan, const Progress& progress = {}) {
        ASSIGN_OR_RETURN(const Model model, openModel("none"));
        return runBatch(plan, Stager(nn_, model, {"cpu"}), progress);
    }

    NnProcess nn_;

private slots:
    void aBatchGoesOnResumesAndMerges() {
        const QString folder = scratch("in/");
        QVERIFY(QDir().mkpath(folder + "ward"));
        for (const char* name : {"a.edf", "ward/=b.EDF", "ward/c.edf"})
            QVERIFY(QFile::copy(syntheticNight(), folder + name));
        VERIFY_OK(writeAtomically(folder + "broken.edf", "no recording"));
        BatchPlan plan{folder, scratch("out"), {}, 2};
        REQUIRE(const Tally tally, run(plan));
        QCOMPARE(tally.done, 3);
        VERIFY_CONTAINS(tally.failures.join(' '), "broken.edf");
        const QByteArray summary = contentOf(plan.outputFolder + "/summary.csv");
        VERIFY_CONTAINS(summary, "\nward/c.edf,unreviewed,");

        VERIFY_OK(writeAtomically(plan.outputFolder + "/a.stages.csv", "kept"));
        QVERIFY(QFile::remove(plan.outputFolder + "/ward/c.spectra.csv") &&
                QFile::remove(plan.outputFolder + "/summary.csv"));
        for (plan.shard = {1, 3}; plan.shard.number <= 3; ++plan.shard.number) {
            QVERIFY(!mergeSummaries(plan.outputFolder));
            VERIFY_OK(run(plan));
        }
        VERIFY_OK(mergeSummaries(plan.outputFolder));
        QCOMPARE(contentOf(plan.outputFolder + "/summary.csv"), summary);
        QCOMPARE(contentOf(plan.outputFolder + "/a.stages.csv"), "kept");
        QVERIFY(QFile::exists(plan.outputFolder + "/ward/c.spectra.csv"));
    }

    void eachFileIsDoneOrNamed() {
        NEED_UNIX();
        const QString folder = scratch({});
        for (const char* name : {"n.edf", "n.bdf", "n.edf.edf", "m.edf", "night.dat"})
            QVERIFY(QFile::copy(syntheticNight(), folder + name));
        QVERIFY(QFile::link(QFileInfo(syntheticNight()).path(), folder + "linked") &&
                QFile::link(folder, folder + "loop"));
        const std::filesystem::path latin1 = toPath(folder) / "m\xfcller.edf";
        std::filesystem::copy_file(toPath(syntheticNight()), latin1);
        const auto tidy = qScopeGuard([&] { std::filesystem::remove(latin1); });
        VERIFY_OK(writeAtomically(folder + "other.set", "EEGLAB"));
        const BatchPlan plan{folder, scratch("out")};
        QStringList notes;
        REQUIRE(const Tally tally, run(plan, {.onNote = [&](const QString& note) { notes += note; }}));
        QCOMPARE(tally.done, 5);
        QCOMPARE(tally.failures.size(), 1);
        VERIFY_CONTAINS(tally.failures[0], "ller.edf: its name");
        VERIFY_CONTAINS(notes.join(' '), "other.set");
        QCOMPARE(QDir(plan.outputFolder).entryList({"*.stages.csv"}).join(' '),
                 "m.stages.csv n.bdf.stages.csv n.edf.edf.stages.csv n.edf.stages.csv");
        const QByteArray summary = contentOf(plan.outputFolder + "/summary.csv");
        for (const char* row :
             {"\nlinked/night.edf,unreviewed,", "\nother.set,skipped,", "\nnight.dat,skipped,"})
            VERIFY_CONTAINS(summary, row);
        // As version 0.1 wrote it.
        QCOMPARE(
            summary.split('\n')[0],
            "recording,status,model,leads,epochs,bad_signal_epochs,mean_confidence,trt_min,tst_min,sleep_"
            "efficiency,"
            "sleep_latency_min,persistent_sleep_latency_min,rem_latency_min,waso_min,unscored_min,awakenings,"
            "sleep_cycles,spo2_mean,spo2_lowest,under_90_min,under_88_min,w_min,n1_min,n1_percent,n2_min,"
            "n2_percent,n3_min,n3_percent,r_min,r_percent,warnings,error");
    }

    void noResultOutlivesAChangeOfItsFile() {
        const QString night = syntheticNight();
        const BatchPlan plan{QFileInfo(night).path(), scratch("out")};
        const QString stages = plan.outputFolder + "/night.stages.csv";
        VERIFY_OK(run(plan));
        VERIFY_OK(writeAtomically(night, contentOf(night).replace(176, 8, "19.07.00")));
        VERIFY_OK(run(plan));
        VERIFY_CONTAINS(contentOf(stages), "19:07:00");
        VERIFY_OK(writeAtomically(night, "no recording"));
        VERIFY_OK(run(plan));
        QVERIFY(!QFile::exists(stages));
    }
};

const bool hasBatchTest = addSuite<BatchTest>("batch");

} // namespace nightscore::test

#include "batch_test.moc"
