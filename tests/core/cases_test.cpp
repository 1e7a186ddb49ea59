#include "core/base/files.h"
#include "core/cases/backups.h"
#include "core/cases/cache.h"
#include "core/cases/schema.h"
#include "core/cases/store.h"
#include "core/commands/cached.h"
#include "core/commands/records.h"
#include "core/scoring/edits.h"
#include "core/spectra/spectra_table.h"
#include "tests/support/lab.h"

#include <QDirIterator>
#include <QThread>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace nightscore::test {

class CasesTest : public Suite {
    Q_OBJECT

    /// Revision N labels epoch N, round and round the night, with a stage that follows from N.
    static Result<> commitNext(const CaseStore& store, ScoringContent& stored) {
        const Revision revision = stored.info.revision;
        const Epoch epoch{revision % 40};
        const LogEntry entry =
            Scorer{"Ann"}.entryFor(labelEdit(stored.scoring, {epoch, epoch + 1}, Stage(revision % 3)));
        RETURN_IF_ERROR(store.commit(stored.info, entry));
        stored.append(entry);
        return {};
    }

    static QByteArray everythingIn(const QString& folder) {
        QByteArray bytes;
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            bytes += contentOf(files.next());
        return bytes;
    }

    /// Tells the pipe of each commit, until it is killed.
    [[noreturn]] static void editForever(const QString& path, const ScoringInfo& id, int pipe) {
        if (const auto store = CaseStore::open(path))
            for (auto stored = store->load(id); stored &&
                                                write(pipe, &stored->info.revision, sizeof(Revision)) > 0 &&
                                                commitNext(*store, *stored);) {
            }
        _exit(1);
    }

    static Revision lastCommitBeforeKill(const QString& path, const ScoringInfo& id,
                                         unsigned long microseconds) {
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
            REQUIRE(const auto place, Lab::with().map([](const Lab& opened) {
                return std::pair(opened.path, opened.added.current);
            }));
            for (int death = 0; death < 10; ++death) {
                const Revision told = lastCommitBeforeKill(place.first, place.second, random() % 4000);
                REQUIRE(const CaseStore store, CaseStore::open(place.first));
                VERIFY_OK(checkIntegrity(store.database()));
                REQUIRE(const ScoringContent stored, store.load(place.second));
                QVERIFY(told >= 0 && (stored.info.revision == told || stored.info.revision == told + 1));
                QCOMPARE(std::ssize(stored.log), stored.info.revision);
                for (Revision revision = std::max<Revision>(0, stored.info.revision - 40);
                     revision < stored.info.revision; ++revision)
                    QCOMPARE(stored.scoring.labels.at(revision % 40).stage, Stage(revision % 3));
            }
        }
    }

    void aMovedRecordingIsFoundAgain() {
        REQUIRE(const Lab opened, Lab::with());
        REQUIRE(const auto moved, Recording::open(syntheticNight("'; DROP TABLE recordings; --.edf")));
        REQUIRE(const Case found, admit(opened.store, moved->path()));
        QCOMPARE(found.id, opened.added.id);
        QCOMPARE(found.path, moved->path());
        QVERIFY(found.matches({"drop", "ANN"}) && !found.matches({"drop", "Bob"}));
    }

    void aStaleOrSignedScoringTakesNoEdit() {
        REQUIRE(const Lab opened, Lab::with());
        REQUIRE(const CaseStore other, CaseStore::open(opened.path));
        REQUIRE(ScoringContent mine, opened.store.load(opened.added.current));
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
        REQUIRE(ScoringContent stored, opened.store.load(opened.added.current));
        VERIFY_OK(commitNext(opened.store, stored));
        const Scoring early = stored.scoring;
        VERIFY_OK(commitNext(opened.store, stored));
        REQUIRE(const ScoringInfo restored, restoreRevision(opened.store, stored.info, 1, {"Bob"}));
        REQUIRE(const ScoringContent branch, opened.store.load(restored));
        QCOMPARE(branch.scoring, early);
        QCOMPARE(branch.info.author, "Bob");
        VERIFY_REFUSED(amendScoring(opened.store, stored.info, " ", {"Bob"}), "needs a reason");
        QCOMPARE(branch.log.size(), 1);
        QCOMPARE(opened.store.load(stored.info).value_or(ScoringContent()).scoring, stored.scoring);
    }

    void backupsRotateAndRestore() {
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

    void aKilledBackupLeavesNoPatientBehind() {
        REQUIRE(const QString path, Lab::with().and_then([](const Lab& lab) {
            return lab.store.setNotes(lab.added.key, QString("Quixotic").repeated(1'000'000)).map([&] {
                return lab.path;
            });
        }));
        int unfinished = 0;
        for (unsigned long microseconds = 2000; microseconds < 400'000; microseconds += microseconds / 4) {
            const QString target = scratch("copy.db");
            const pid_t child = fork();
            if (child == 0)
                _exit(backUpTo(path, target) ? 0 : 1);
            QThread::usleep(microseconds);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            if (QFile::exists(target)) {
                VERIFY_OK(Database::open(target, Database::Access::read).and_then(checkIntegrity));
                break;
            }
            ++unfinished;
            QVERIFY(!everythingIn(QFileInfo(target).path()).contains("Quixotic"));
        }
        QVERIFY(unfinished > 0);
    }

    void aReadOnlyDatabaseOfEitherSchemaCanBeRead() {
        for (const char* release : {"0.1", "0.2"}) {
            const QByteArray bytes =
                contentOf(QString(NIGHTSCORE_SOURCE "/tests/fixtures/%1/cases.db").arg(release));
            const QTemporaryDir folder;
            const QString path = folder.filePath("cases.db");
            VERIFY_OK(writeAtomically(path, bytes));
            const auto readable = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther;
            QVERIFY(QFile::setPermissions(path, readable) &&
                    QFile::setPermissions(folder.path(),
                                          readable | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther));
            const pid_t child = fork();
            if (child == 0) {
                // Permissions do not bind root.
                constexpr uid_t nobody = 65534;
                const auto store = getuid() != 0 || setuid(nobody) == 0 ? CaseStore::open(path) : fail({});
                const auto found = store.and_then([](const CaseStore& open) { return open.find(1); });
                _exit(found && loadScoring(*store, *found, found->result) &&
                              errorOf(store->setNotes(found->key, "x")).contains("read-only")
                          ? 0
                          : 1);
            }
            int status = -1;
            waitpid(child, &status, 0);
            QCOMPARE(status, 0);
            QCOMPARE(everythingIn(folder.path()), bytes);
            QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
    }

    void onlyTheUserCanReadTheFiles() {
        REQUIRE(const Lab opened, Lab::with());
        REQUIRE(const QString backup, backUp(opened.path));
        VERIFY_OK(cachedLeads(Cache(opened.path), *opened.recording, {}, EncoderInput::features));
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
