#include "core/desk/workspace.h"
#include "core/lab/cases/copying.h"
#include "core/lab/cases/server_connection.h"
#include "core/lab/commands/life.h"
#include "core/lab/commands/outbox.h"
#include "core/lab/commands/worklist.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class ServerTest : public Suite {
    Q_OBJECT

    static QString labWithAccounts() {
        QString address = TestServer::instance().newDatabase();
        const Run run = cli({"--database", address, "cases", "setup", "--reader", "rita", "--scorer", "ann",
                             "--physician", "roy", "--administrator", "ida"});
        return run.code == 0 ? address : run.err;
    }

    static Run runAs(const QString& address, const QString& account, const QString& command,
                     const QStringList& more = {}) {
        return cli(QStringList{"--database", asAccount(address, account)} + command.split(' ') + more);
    }

    /// Case 1, signed by ann.
    static void addPreliminary(const QString& address) {
        REQUIRE(const CaseStore store, CaseStore::open(asAccount(address, "ann")));
        REQUIRE(const Case added, admit(store, noiseNight(1)));
        REQUIRE(SavePoint point, savePointOf(store, added.key));
        VERIFY_OK(labelAt(store, point, 0, Stage::n2));
        VERIFY_OK(signScoring(store, point.content.info, signingBy("Ann")));
    }

    static void verifyRefused(const QString& address, const QString& account,
                              const QByteArrayList& statements) {
        REQUIRE(const Database server, Database::open(asAccount(address, account), Database::Access::write));

        for (const QByteArray& sql : statements) {
            const Result<> outcome = server.script(sql);
            QVERIFY2(!outcome, qPrintable(account + ": " + sql));
            // For the right reason, and not for a slip in this test.
            QVERIFY2(outcome.error().kind == Error::Kind::forbidden ||
                         outcome.error().cause.contains(QRegularExpression("never changes|only grows")),
                     qPrintable(outcome.error().message));
        }
    }

    struct Program {
        QString night;
        QProcess process;
        QByteArray printed;

        qsizetype count(const char* word) {
            printed += process.readAllStandardOutput();
            return printed.count(word);
        }
    };

    /// The notes 1 to N, each in one entry of the log of the scoring that was worked on last.
    static void verifyEachKeyOnce(const CaseStore& store, Program& program) {
        REQUIRE(const Case owner, admit(store, program.night));
        REQUIRE(const auto scorings, store.scorings().scoringsOf(owner.key));
        REQUIRE(const ScoringContent last, store.scorings().load(scorings.back()));
        std::multiset<int> notes;
        for (const auto& [id, event] : last.scoring.events)
            notes.insert(event.text.toInt());
        QVERIFY(std::ssize(notes) >= program.count("kept"));
        for (int key = 0; const int note : notes)
            QCOMPARE(note, ++key);
        for (std::size_t i = 1; i < last.log.size(); ++i)
            QVERIFY(last.log[i].edit.toJson() != last.log[i - 1].edit.toJson());
    }

private slots:
    void initTestCase() {
        if (const QString why = TestServer::whyNone(); !why.isEmpty())
            QSKIP(qPrintable(why));
    }

    void theProgramRefusesWhatARoleMayNotDo() {
        const QString lab = labWithAccounts();
        addPreliminary(lab);
        QCOMPARE(runAs(lab, "rita", "cases export 1 --format csv").code, 0);
        VERIFY_CONTAINS(runAs(lab, "rita", "cases amend 1 --reason why").err, "rita lacks the role");
        for (const char* account : {"rita", "ann", "ida"})
            for (const char* command : {"cases sign 1 --role physician --name Roy",
                                        "cases review 1 --name Roy", "cases return 1 --note no"})
                VERIFY_CONTAINS(runAs(lab, account, command).err, "Only a physician");
        for (const char* account : {"rita", "ann", "roy"})
            for (const char* command : {"cases delete 1 --force", "cases log"})
                VERIFY_CONTAINS(runAs(lab, account, command).err, "lacks the role");
        QCOMPARE(runAs(lab, "roy", "cases sign 1 --role physician --name Roy").code, 0);
        const Json signatures = runAs(lab, "rita", "report --case 1 --json").json()["signatures"];
        QCOMPARE(signatures[0].value("account", QString()), "ann");
        QCOMPARE(signatures[1].value("account", QString()), "roy");
        QCOMPARE(runAs(lab, "ida", "cases delete 1 --force").code, 0);
        QStringList log;
        for (const Json& entry : runAs(lab, "ida", "cases log --json").json())
            log += entry["account"].get<QString>() + ' ' + entry["action"].get<QString>();
        QCOMPARE(log.join(", "), "rita exported, rita exported, ida erased");
    }

    void theServerRefusesItInPlainSql() {
        const QString lab = labWithAccounts();
        addPreliminary(lab);
        const auto signature = [](const char* account) {
            return QByteArray("INSERT INTO signatures VALUES (1, 1, 'Roy', '") + account +
                   "', 1, '', '', '')";
        };
        const QByteArrayList forAll{
            "DELETE FROM changes",
            "UPDATE changes SET author = 'Eve'",
            "TRUNCATE changes",
            "DELETE FROM record_changes",
            "DELETE FROM reports",
            "DELETE FROM scorings",
            "UPDATE signatures SET pdf = ''",
            "UPDATE labels SET stage = 0",
            "DELETE FROM labels",
            "UPDATE scorings SET options = '{}'",
            "UPDATE scorings SET physician = 'Roy'",
            "UPDATE scorings SET author = 'Eve'",
            "DELETE FROM access_log",
            "INSERT INTO access_log (account, action, recording) VALUES ('roy', 'opened', 1)",
            "ALTER TABLE labels DISABLE TRIGGER USER",
            "SET session_replication_role = replica",
            "GRANT nightscore_physician TO ann",
            "CREATE TEMP TABLE scorings (id bigint, signed_by text, reviews bigint); UPDATE labels SET stage "
            "= 0"};
        for (const char* account : {"rita", "ann", "roy", "ida"})
            verifyRefused(lab, account, forAll);
        verifyRefused(lab, "rita",
                      {"UPDATE recordings SET notes = 'x'", "INSERT INTO taken VALUES ('', '')"});
        verifyRefused(lab, "ann",
                      {signature("ann"), signature("roy"), "UPDATE scorings SET interpretation = 'Normal'",
                       "DELETE FROM recordings"});
        verifyRefused(lab, "roy", {signature("ida"), "DELETE FROM recordings"});
        verifyRefused(lab, "ida", {signature("ida")});
        QCOMPARE(runAs(lab, "roy", "cases review 1 --name Roy").code, 0);
        verifyRefused(lab, "ann",
                      {"UPDATE labels SET stage = 0 WHERE scoring = 2",
                       "UPDATE scorings SET signed_by = 'Ann' WHERE id = 2"});
    }

    void eachRefusalNamesItsCause() {
        TestServer& server = TestServer::instance();
        const QString lab = server.newDatabase();
        REQUIRE(const CaseStore store, CaseStore::open(lab));
        VERIFY_OK(store.database().script(
            "CREATE ROLE guarded LOGIN PASSWORD 'right' IN ROLE nightscore_reader; CREATE ROLE nemo LOGIN"));
        QCOMPARE(CaseStore::open(asAccount(lab, "guarded")).error().kind, Error::Kind::needsPassword);
        setServerPassword("wrong");
        VERIFY_REFUSED(CaseStore::open(asAccount(lab, "guarded")), "password authentication failed");
        setServerPassword("right");
        QVERIFY(CaseStore::open(asAccount(lab, "guarded")).value().isReadOnly());
        setServerPassword({});
        const Run withPassword = runAs(lab, "guarded:right", "cases list");
        QVERIFY2(withPassword.code == 2 && !withPassword.err.contains("right"), qPrintable(withPassword.err));
        VERIFY_REFUSED(CaseStore::open(asAccount(lab, "nemo")), "nemo has no role");
        VERIFY_REFUSED(CaseStore::open(server.addressOf("postgres")), "not set up");
        VERIFY_CONTAINS(runAs(lab, "owner", "cases backup").err, "pg_dump");
        VERIFY_OK(store.database().script("UPDATE schema_version SET version = 99"));
        VERIFY_REFUSED(CaseStore::open(lab), "a newer Nightscore");
        server.kill();
        VERIFY_REFUSED(CaseStore::open(lab), "no connection to the server");
        server.start();
    }

    void eachComputerNamesTheSharedFolderItsOwnWay() {
        const QString lab = TestServer::instance().newDatabase();
        const QFileInfo night(noiseNight(1));
        VERIFY_OK(ServerChoice{.labFolder = night.path()}.save());
        VERIFY_OK(admit(CaseStore::open(lab).value(), night.filePath()));
        // One that knows no such folder leaves the place as it is.
        VERIFY_OK(ServerChoice().save());
        VERIFY_OK(admit(CaseStore::open(lab).value(), night.filePath()));
        VERIFY_OK(ServerChoice{.labFolder = "/mnt/sleep"}.save());
        QCOMPARE(CaseStore::open(lab).value().find(CaseId{1}).value().path, "/mnt/sleep/" + night.fileName());
    }

    void theWorklistKnowsWhoHasACaseOpen() {
        const QString lab = TestServer::instance().newDatabase();
        REQUIRE(const CaseStore store, CaseStore::open(lab));
        const auto openBy = [&] { return readWorklist(store, {}).value().at(0).openBy; };
        REQUIRE(const Case added, admit(store, noiseNight(1)));
        REQUIRE(const QString before, worklistStateOf(store));
        {
            REQUIRE(const CaseStore other, CaseStore::open(lab));
            QCOMPARE(other.claims().claimIfFree(added.key, {"one", "Ann"}).value(), std::nullopt);
            QVERIFY(worklistStateOf(store).value() != before);
            QCOMPARE(openBy(), "Ann");
            QCOMPARE(store.claims().claimIfFree(added.key, {"two", "Bo"}).value(), "Ann");
        }
        QTRY_COMPARE(openBy(), "");
    }

    void keysTypedWithNoServerReachItLaterBesideAnothersWork() {
        TestServer& server = TestServer::instance();
        const QString lab = server.newDatabase();
        {
            Workspace window(lab);
            window.open(noiseNight(1));
            QTRY_VERIFY_WITH_TIMEOUT(window.study() != nullptr, 60'000);
            server.kill();
            QTRY_VERIFY(!CaseStore::open(lab));
            QTest::qWait(500);
            window.study()->keys().label(Stage::n3);
            window.study()->keys().label(Stage::rem);
            QTRY_VERIFY(!window.study()->saver().isPending({1}) && !window.store().trouble().isEmpty());
            QVERIFY(window.store().unsavedEdits() >= 2);
        }
        server.start();
        REQUIRE(const CaseStore store, CaseStore::open(lab));
        const CaseKey key = store.find(CaseId{1}).value().key;
        REQUIRE(SavePoint theirs, savePointOf(store, key));
        VERIFY_OK(labelAt(store, theirs, 0, Stage::wake));
        REQUIRE(const Delivery delivery, Outbox::deliverLeftovers(store));
        QCOMPARE(delivery.edits, 2);
        VERIFY_CONTAINS(delivery.text(), "second opinion");
        QCOMPARE(store.find(key).value().current.id, theirs.content.info.id);
        QCOMPARE(Outbox::deliverLeftovers(store).value().edits, 0);
        QStringList starts;
        for (const auto scorings = store.scorings().scoringsOf(key);
             const ScoringInfo& info : scorings.value())
            starts += namesOf(store.scorings().load(info).value().scoring.reviewed()).section(' ', 0, 1);
        QCOMPARE(starts, QStringList({"W ?", "N3 R"}));
    }

    void fiveProgramsLoseNoKeyWhenTheServerIsKilled() {
        TestServer& server = TestServer::instance();
        const QString lab = server.newDatabase();
        std::array<Program, 5> programs;
        for (unsigned seed = 0; Program & program : programs) {
            program.night = noiseNight(++seed);
            program.process.start(QCoreApplication::applicationFilePath(),
                                  {"work-until-killed", lab, program.night});
        }
        const auto eachGoesOn = [](std::span<Program> running, const char* word, qsizetype by) {
            std::map<const Program*, qsizetype> goals;
            for (Program& program : running)
                goals[&program] = program.count(word) + by;
            return QTest::qWaitFor(
                [&] {
                    return std::ranges::all_of(running,
                                               [&](Program& one) { return one.count(word) >= goals[&one]; });
                },
                120'000);
        };
        QVERIFY(eachGoesOn(programs, "amended", 1));
        for (const std::size_t survivors : {5, 3}) {
            server.kill();
            // One that has just signed waits for the server, and the others go on.
            QTest::qWait(4000);
            for (Program& program : std::span(programs).subspan(survivors))
                program.process.kill();
            server.start();
            QVERIFY(eachGoesOn(std::span(programs).first(survivors), "amended", 1));
        }
        for (Program& program : programs) {
            program.process.kill();
            program.process.waitForFinished();
        }
        REQUIRE(const CaseStore store, CaseStore::open(lab));
        // None waits if those that were killed had just signed.
        VERIFY_OK(Outbox::deliverLeftovers(store));
        for (Program& program : programs)
            verifyEachKeyOnce(store, program);
    }

    void aDatabaseOfTheLastReleaseGoesThereAndBackUnchanged() {
        const QString original =
            scratchFile("lab.db", contentOf(NIGHTSCORE_SOURCE "/tests/fixtures/0.2/lab.db"));
        const QString lab = TestServer::instance().newDatabase();
        const QString back = scratch("back.db");
        QCOMPARE(cli({"--database", original, "cases", "copy", "--to", lab}).code, 0);
        VERIFY_CONTAINS(cli({"--database", original, "cases", "copy", "--to", lab}).err,
                        "holds cases already");
        QCOMPARE(cli({"--database", lab, "cases", "copy", "--to", back}).code, 0);
        const auto allOf = [](const QString& database) {
            QByteArrayList all{cli({"--database", database, "cases", "list", "--index", "--json"}).out};
            for (const auto cases = CaseStore::open(database).value().list();
                 const Case& one : cases.value()) {
                const QStringList report{"--database", database, "report", "--case", QString::number(one.id)};
                all += cli(report + QStringList{"--json"}).out;
                if (const QString pdf = scratch("report.pdf");
                    one.result.isSigned() && cli(report + QStringList{"-o", pdf}).code == 0)
                    all += contentOf(pdf);
            }
            return all;
        };
        const QByteArrayList expected = allOf(original);
        QVERIFY(expected.size() > 3 && !expected.contains({}) && expected.join().contains("%PDF"));
        QVERIFY(allOf(lab) == expected);
        QVERIFY(allOf(back) == expected);
        QCOMPARE(admit(CaseStore::open(lab).value(), noiseNight(9)).value().id,
                 CaseStore::open(back).value().list().value().back().id + 1);
    }
};

const bool hasServerTest = addSuite<ServerTest>("server");

} // namespace nightscore::test

#include "server_test.moc"
