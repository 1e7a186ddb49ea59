#include "core/base/common/files.h"
#include "core/lab/cases/backups.h"
#include "core/lab/cases/cache.h"
#include "core/lab/cases/schema.h"
#include "core/lab/cases/store.h"
#include "core/lab/commands/cached.h"
#include "core/lab/commands/records.h"
#include "core/night/scoring/edits.h"
#include "core/night/spectra/spectra_table.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class CasesTest : public Suite {
    Q_OBJECT

private slots:
    void aMovedRecordingIsFoundAgain() {
        REQUIRE(const Lab opened, Lab::with());
        REQUIRE(const auto moved, Recording::open(syntheticNight("'; DROP TABLE recordings; --.edf")));
        REQUIRE(const Case found, admit(opened.store, moved->path()));
        QCOMPARE(found.id, opened.added.id);
        QCOMPARE(found.path, moved->path());
        QVERIFY(found.matches({"drop", "ANN"}) && !found.matches({"drop", "Bob"}));
    }

    void lookingIntoTheDatabasesFilesLosesNoEdit() {
        NEED_FILE_DATABASE();
        if (qEnvironmentVariableIsSet("NIGHTSCORE_TEST_WITHOUT_QPROCESS"))
            QSKIP("The thread sanitizer cannot follow QProcess.");
        REQUIRE(const Lab lab, Lab::with());
        REQUIRE(ScoringContent stored, lab.store.scorings().load(lab.added.current));
        for (int revision = 1; revision <= 3; ++revision) {
            // As a file dialog does, or a watched folder.
            for (const char* ending : {"", "-wal", "-shm"})
                QVERIFY(QFile(lab.path + ending).open(QIODevice::ReadOnly));
            VERIFY_OK(commitNext(lab.store, stored));
            QCOMPARE(cli({"--database", lab.path, "cases", "list", "--json"}).json()[0].value("revision", 0),
                     revision);
        }
    }

    void aStaleOrSignedScoringTakesNoEdit() {
        REQUIRE(const Lab opened, Lab::with());
        REQUIRE(const CaseStore other, CaseStore::open(opened.path));
        REQUIRE(ScoringContent mine, opened.store.scorings().load(opened.added.current));
        ScoringContent theirs = mine;
        VERIFY_OK(commitNext(other, theirs));
        VERIFY_REFUSED(commitNext(opened.store, mine), "another program");
        VERIFY_REFUSED(signScoring(other, theirs.info, signingBy(" ")), "needs a name");
        VERIFY_OK(signScoring(other, theirs.info, signingBy("Dr Chen")));
        VERIFY_REFUSED(commitNext(other, theirs), "signed");
        QCOMPARE(other.find(opened.added.id).value_or(Case()).current.status(), CaseStatus::signedOff);
    }

    void anEarlierStateBecomesANewScoring() {
        REQUIRE(const Lab opened, Lab::with());
        REQUIRE(ScoringContent stored, opened.store.scorings().load(opened.added.current));
        VERIFY_OK(commitNext(opened.store, stored));
        const Scoring early = stored.scoring;
        VERIFY_OK(commitNext(opened.store, stored));
        REQUIRE(const ScoringInfo restored, restoreRevision(opened.store, stored.info, 1, {"Bob"}));
        REQUIRE(const ScoringContent branch, opened.store.scorings().load(restored));
        QCOMPARE(branch.scoring, early);
        QCOMPARE(branch.info.author, "Bob");
        VERIFY_REFUSED(amendScoring(opened.store, stored.info, " ", {"Bob"}), "needs a reason");
        QCOMPARE(branch.log.size(), 1);
        QCOMPARE(opened.store.scorings().load(stored.info).value_or(ScoringContent()).scoring,
                 stored.scoring);
    }

    void backupsRotateAndRestore() {
        NEED_FILE_DATABASE();
        REQUIRE(const Lab opened, Lab::with());
        VERIFY_OK(opened.store.setNotes(opened.added.key, "kept"));
        VERIFY_OK(backUpDaily(opened.path));
        const QString daily = backupsOf(opened.path).value(0);
        for (int i = 0; i < keptBackups + 2; ++i)
            VERIFY_OK(backUp(opened.path));
        QCOMPARE(backupsOf(opened.path).size(), keptBackups + 1);
        QCOMPARE(backupsOf(opened.path).back(), daily);
        VERIFY_OK(opened.store.setNotes(opened.added.key, "later"));
        QVERIFY(!restoreBackup(opened.path, scratchFile("junk.db", QByteArray(9000, 'x'))));
        REQUIRE(const QString replaced, restoreBackup(opened.path, backupsOf(opened.path).front()));
        QCOMPARE(opened.store.find(opened.added.id).value_or(Case()).notes, "kept");
        REQUIRE(const CaseStore old, CaseStore::open(replaced));
        QCOMPARE(old.find(opened.added.id).value_or(Case()).notes, "later");
    }

    void erasingLeavesNoTraceAndNamesTheBackups() {
        NEED_FILE_DATABASE();
        REQUIRE(const Lab opened, Lab::with());

        VERIFY_OK(cachedSpectra(Cache(opened.path), *opened.recording, {}));
        VERIFY_OK(opened.store.setNotes(opened.added.key, "Quixotic"));
        VERIFY_OK(editRecord(opened.store, opened.added.key, {{"name", "Quixotic"}, {"history", "Quixotic"}},
                             "Ann"));
        REQUIRE(const QString backup, backUp(opened.path));
        QCOMPARE(eraseCase(opened.store, opened.added.key, Erasure::unlessSigned).value_or(QStringList()),
                 QStringList{backup});
        for (const char* extension : {"", "-wal", ".cache"})
            for (const QByteArray& trace : {QByteArray("Quixotic"), opened.added.identity.toUtf8()})
                QVERIFY2(!contentOf(opened.path + extension).contains(trace), extension);
    }

    void aNewerOrForeignDatabaseIsLeftUntouched() {
        for (const auto& [change, cause] : {std::pair("PRAGMA user_version = 99", "newer"),
                                            {"PRAGMA application_id = 7", "another program"}}) {
            const QString path = scratch("other.db");
            VERIFY_OK(CaseStore::open(path).and_then(
                [sql = change](const CaseStore& store) { return store.database().script(sql); }));
            const QByteArray before = contentOf(path);
            VERIFY_REFUSED(CaseStore::open(path), cause);
            QCOMPARE(contentOf(path), before);
        }
        VERIFY_REFUSED(CaseStore::open("/proc/read-only/cases.db"), "/proc/read-only/cases.db");
    }

    void theCacheAnswersWithoutTheRecordingAndBySettings() {
        REQUIRE(const Lab opened, Lab::with());
        const Cache cache(opened.path);

        REQUIRE(const NightSpectra spectra, cachedSpectra(cache, *opened.recording, {}));
        REQUIRE(const auto leads, cachedLeads(cache, *opened.recording, {}, EncoderInput::features));
        QVERIFY(QFile::resize(opened.recording->path(), 100));
        QCOMPARE(spectraTable(cachedSpectra(cache, *opened.recording, {}).value_or(NightSpectra())),
                 spectraTable(spectra));
        REQUIRE(const auto again, cachedLeads(cache, *opened.recording, {}, EncoderInput::features));
        QCOMPARE(again.front().features, leads.front().features);
        QVERIFY(!cachedSpectra(cache, *opened.recording, {.fit = FitSettings{.knee = true}}));
    }
};

const bool hasCasesTest = addSuite<CasesTest>("cases");

} // namespace nightscore::test

#include "cases_test.moc"
