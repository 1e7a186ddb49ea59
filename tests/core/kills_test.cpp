// These fork, kill and change their user, and so are for Unix alone.

#include "core/base/common/files.h"
#include "core/lab/cases/backups.h"
#include "core/lab/cases/schema.h"
#include "core/lab/commands/cached.h"
#include "tests/support/lab.h"

#include <QDirIterator>
#include <QThread>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace nightscore::test {

class KillsTest : public Suite {
    Q_OBJECT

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
            for (auto stored = store->scorings().load(id);
                 stored && write(pipe, &stored->info.revision, sizeof(Revision)) > 0 &&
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
                REQUIRE(const ScoringContent stored, store.scorings().load(place.second));
                QVERIFY(told >= 0 && (stored.info.revision == told || stored.info.revision == told + 1));
                QCOMPARE(std::ssize(stored.log), stored.info.revision);
                for (Revision revision = std::max<Revision>(0, stored.info.revision - 40);
                     revision < stored.info.revision; ++revision)
                    QCOMPARE(stored.scoring.labels.at(revision % 40).stage, Stage(revision % 3));
            }
        }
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
};

const bool killsSuite = addSuite<KillsTest>("kills");

} // namespace nightscore::test

#include "kills_test.moc"
