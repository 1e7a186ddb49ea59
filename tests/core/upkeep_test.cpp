#include "core/desk/workspace.h"
#include "core/lab/cases/backups.h"
#include "core/lab/cases/places.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class UpkeepTest : public Suite {
    Q_OBJECT

private slots:
    void theWatchedFolderLosesNoNightAndBringsNoneBack() {
        const QString folder = scratch("inbox");
        QVERIFY(QDir().mkpath(folder) && QFile::copy(noiseNight(1), folder + "/a.edf") &&
                QFile::copy(noiseNight(2), folder + "/b.edf"));
        REQUIRE(const CaseStore store, CaseStore::open(scratch("cases.db")));
        const QString& path = store.database().path();
        REQUIRE(const QString empty, backUp(path));
        FolderWatch watch(folder, path, 0s);
        const auto take = [&](const QStringList& files) {
            return takeIn(store, watch, files, {}, fail("no model")).value().done;
        };

        REQUIRE(const QStringList ready, watch.look());
        QVERIFY(QDir().rename(folder, folder + "-away"));
        QCOMPARE(take(ready), 0);
        QVERIFY(QDir().rename(folder + "-away", folder));
        QCOMPARE(take(watch.look().value()), 2);

        VERIFY_OK(restoreBackup(path, empty));
        QCOMPARE(take(watch.look().value()), 2);

        VERIFY_OK(eraseCase(store, store.list()->front().key, Erasure::unlessSigned));
        QVERIFY(QFile::rename(folder + "/a.edf", folder + "/c.edf") &&
                QFile::rename(folder + "/b.edf", folder + "/d.edf"));
        QCOMPARE(take(watch.look().value()), 0);
        QCOMPARE(store.list()->size(), 1);
        QCOMPARE(store.list()->front().path, folder + "/d.edf");
    }

    void aProgramThatStaysOpenBacksUp() {
        const QString path = scratch("cases.db");
        const Workspace workspace(path, FolderWatch::usualQuiet, 50ms);
        QTest::qWait(100);
        QVERIFY(backupsOf(path).isEmpty());
        REQUIRE(const CaseStore store, CaseStore::open(path));
        VERIFY_OK(admit(store, noiseNight(1)));
        QTRY_COMPARE(backupsOf(path).size(), 1);
    }

    void whatAKilledBackupLeftIsRemoved() {
        REQUIRE(const Lab lab, Lab::with());
        REQUIRE(const QString backup, backUp(lab.path));
        VERIFY_OK(writeAtomically(backup + ".aB3xYz", "pages"));
        VERIFY_OK(eraseCase(lab.store, lab.added.key, Erasure::unlessSigned));
        QVERIFY(!QFileInfo::exists(backup + ".aB3xYz") && QFileInfo::exists(backup));
    }

    void aShareIsAddressedAndKnownAsOne() {
        // SQLite takes no authority but an empty one or localhost.
        QCOMPARE(sqliteAddressOf("//server/lab/cases.db"), "file:////server/lab/cases.db");
        QCOMPARE(sqliteAddressOf("C:/a b/c?#%.db"), "file:///C:/a%20b/c%3F%23%25.db");
        QVERIFY(isNetworkFileSystem("nfs4", "nas:/lab") && isNetworkFileSystem("NTFS", R"(\\nas\lab)"));
        QVERIFY(!isNetworkFileSystem("ext4", "/dev/sda1") &&
                !isNetworkFileSystem("NTFS", R"(\\?\Volume{1}\)"));
    }

    void tooManyEventsForACaseAreRefused() {
        const ScoringDocument crowded{.events = Events(200'001, eventAt(EventType::arousal, 1, 3))};
        VERIFY_REFUSED(planImport({}, crowded, "crowded.csv", {}, OwnEvents::replace), "limit of 200000");
    }
};

const bool upkeepSuite = addSuite<UpkeepTest>("upkeep");

} // namespace nightscore::test

#include "upkeep_test.moc"
