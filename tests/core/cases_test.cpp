#include "core/base/files.h"
#include "core/cases/backups.h"
#include "core/cases/cache.h"
#include "core/cases/schema.h"
#include "core/cases/store.h"
#include "core/scoring/edits.h"
#include "core/spectra/spectra_table.h"
#include "tests/support/support.h"

#include <QThread>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace nightscore::test {

class CasesTest : public QObject {
    Q_OBJECT

    struct Opened {
        QString path;
        std::shared_ptr<const Recording> recording;
        CaseStore store;
        Case added;
    };

    static Result<Opened> newCase() {
        const QString path = scratch("private/cases.db");
        ASSIGN_OR_RETURN(auto recording, Recording::open(syntheticNight()));
        ASSIGN_OR_RETURN(CaseStore store, CaseStore::open(path));
        ASSIGN_OR_RETURN(Case added, store.add(*recording, "Ann"));
        return Opened{path, recording, std::move(store), std::move(added)};
    }

    /// Revision N labels epoch N, round and round the night, with a stage that follows from N.
    static Result<> commitNext(const CaseStore& store, StoredScoring& stored) {
        const Revision revision = stored.info.revision;
        const Epoch epoch{revision % 40};
        const Edit edit = labelEdit(stored.scoring, {epoch, epoch + 1}, Stage(revision % 3));
        RETURN_IF_ERROR(store.commit(stored.info.id, revision, {"Ann", QDateTime::currentDateTime(), edit}));
        edit.applyTo(stored.scoring);
        ++stored.info.revision;
        return {};
    }

    /// Tells the pipe of each commit, until it is killed.
    [[noreturn]] static void editForever(const QString& path, ScoringId id, int pipe) {
        if (const auto store = CaseStore::open(path))
            for (auto stored = store->load(id); stored &&
                                                write(pipe, &stored->info.revision, sizeof(Revision)) > 0 &&
                                                commitNext(*store, *stored);) {
            }
        _exit(1);
    }

    static Revision lastCommitBeforeKill(const QString& path, ScoringId id, unsigned long microseconds) {
        std::array<int, 2> ends{};
        const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
        if (child == 0)
            editForever(path, id, ends[1]);
        close(ends[1]);
        Revision told = -1;
        if (child > 0 && read(ends[0], &told, sizeof told) > 0) {
            QThread::usleep(microseconds);
            kill(child, SIGKILL);
        }
        waitpid(child, nullptr, 0);
        while (read(ends[0], &told, sizeof told) > 0) {
        }
        close(ends[0]);
        return told;
    }

private slots:
    void twoHundredKillsLoseNoCommittedEdit() {
        std::mt19937 random(6);
        for (int round = 0; round < 20; ++round) {
            // No connection may be open across a fork.
            REQUIRE(const auto place, newCase().map([](const Opened& opened) {
                return std::pair(opened.path, opened.added.current.id);
            }));
            for (int death = 0; death < 10; ++death) {
                const Revision told = lastCommitBeforeKill(place.first, place.second, random() % 4000);
                REQUIRE(const CaseStore store, CaseStore::open(place.first));
                VERIFY_OK(checkIntegrity(store.database()));
                REQUIRE(const StoredScoring stored, store.load(place.second));
                QVERIFY(told >= 0 && (stored.info.revision == told || stored.info.revision == told + 1));
                QCOMPARE(std::ssize(stored.log), stored.info.revision);
                for (Revision revision = std::max<Revision>(0, stored.info.revision - 40);
                     revision < stored.info.revision; ++revision)
                    QCOMPARE(stored.scoring.labels.at(revision % 40).stage, Stage(revision % 3));
            }
        }
    }

    void aMovedRecordingIsFoundAgain() {
        REQUIRE(const Opened opened, newCase());
        REQUIRE(const auto moved, Recording::open(syntheticNight("'; DROP TABLE recordings; --.edf")));
        REQUIRE(const Case found, opened.store.add(*moved, "Bob"));
        QCOMPARE(found.id, opened.added.id);
        QCOMPARE(found.path, moved->path());
        QVERIFY(found.matches({"drop", "ANN"}) && !found.matches({"drop", "Bob"}));
    }

    void aStaleOrSignedScoringTakesNoEdit() {
        REQUIRE(const Opened opened, newCase());
        REQUIRE(const CaseStore other, CaseStore::open(opened.path));
        REQUIRE(StoredScoring mine, opened.store.load(opened.added.current.id));
        StoredScoring theirs = mine;
        VERIFY_OK(commitNext(other, theirs));
        VERIFY_REFUSED(commitNext(opened.store, mine), "another program");
        QVERIFY(!other.sign(theirs.info.id, 1, " ", QDateTime::currentDateTime()));
        VERIFY_OK(other.sign(theirs.info.id, 1, "Dr Chen", QDateTime::currentDateTime()));
        VERIFY_REFUSED(commitNext(other, theirs), "signed");
        QCOMPARE(other.find(opened.added.id).value_or(Case()).current.status(), CaseStatus::signedOff);
    }

    void anEarlierStateBecomesANewScoring() {
        REQUIRE(const Opened opened, newCase());
        REQUIRE(StoredScoring stored, opened.store.load(opened.added.current.id));
        VERIFY_OK(commitNext(opened.store, stored));
        const Scoring early = stored.scoring;
        VERIFY_OK(commitNext(opened.store, stored));
        REQUIRE(const ScoringId id, opened.store.branch(stored.info.id, 1, "Bob", "wrong onset"));
        REQUIRE(const StoredScoring branch, opened.store.load(id));
        QCOMPARE(branch.scoring, early);
        QCOMPARE(branch.info.reason, "wrong onset");
        QCOMPARE(branch.log.size(), 1);
        QCOMPARE(opened.store.load(stored.info.id).value_or(StoredScoring()).scoring, stored.scoring);
    }

    void backupsRotateAndRestore() {
        REQUIRE(const Opened opened, newCase());
        VERIFY_OK(opened.store.setNotes(opened.added.id, "kept"));
        for (int i = 0; i < keptBackups + 2; ++i)
            VERIFY_OK(backUp(opened.path));
        QCOMPARE(backupsOf(opened.path).size(), keptBackups);
        VERIFY_OK(opened.store.setNotes(opened.added.id, "later"));
        QVERIFY(!restoreBackup(opened.path, scratchFile("junk.db", QByteArray(9000, 'x'))));
        REQUIRE(const QString replaced, restoreBackup(opened.path, backupsOf(opened.path).front()));
        QCOMPARE(opened.store.find(opened.added.id).value_or(Case()).notes, "kept");
        REQUIRE(const CaseStore old, CaseStore::open(replaced));
        QCOMPARE(old.find(opened.added.id).value_or(Case()).notes, "later");
    }

    void erasingLeavesNoTraceAndNamesTheBackups() {
        REQUIRE(const Opened opened, newCase());
        REQUIRE(const Lead lead, analysisLead(*opened.recording, {}));
        VERIFY_OK(Cache(opened.path).spectra(*opened.recording, lead, {}));
        VERIFY_OK(opened.store.setNotes(opened.added.id, "Quixotic"));
        REQUIRE(const QString backup, backUp(opened.path));
        QCOMPARE(opened.store.erase(opened.added.id).value_or(QStringList()), QStringList{backup});
        for (const char* extension : {"", "-wal", ".cache"})
            for (const QByteArray& trace : {QByteArray("Quixotic"), opened.added.identity.toUtf8()})
                QVERIFY2(!contentOf(opened.path + extension).contains(trace), extension);
    }

    void onlyTheUserCanReadTheFiles() {
        REQUIRE(const Opened opened, newCase());
        REQUIRE(const QString backup, backUp(opened.path));
        VERIFY_OK(Cache(opened.path).leads(*opened.recording, {}, EncoderInput::features));
        for (const QString& path : QStringList{opened.path, opened.path + "-wal", opened.path + ".cache",
                                               backup, QFileInfo(opened.path).path()})
            QVERIFY2(QFile::exists(path) &&
                         !(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther)),
                     qPrintable(path));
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
        REQUIRE(const Opened opened, newCase());
        const Cache cache(opened.path);
        REQUIRE(const Lead lead, analysisLead(*opened.recording, {}));
        REQUIRE(const NightSpectra spectra, cache.spectra(*opened.recording, lead, {}));
        REQUIRE(const auto leads, cache.leads(*opened.recording, {}, EncoderInput::features));
        QVERIFY(QFile::resize(opened.recording->path(), 100));
        QCOMPARE(spectraTable(cache.spectra(*opened.recording, lead, {}).value_or(NightSpectra())),
                 spectraTable(spectra));
        REQUIRE(const auto again, cache.leads(*opened.recording, {}, EncoderInput::features));
        QCOMPARE(again.front().features, leads.front().features);
        QVERIFY(!cache.spectra(*opened.recording, lead, {.knee = true}));
    }
};

const bool hasCasesTest = addSuite<CasesTest>("cases");

} // namespace nightscore::test

#include "cases_test.moc"
