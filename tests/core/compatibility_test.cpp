// What each release stored must open whole in every later one. The files in tests/fixtures/ are never
// rewritten.

#include "core/base/common/files.h"
#include "core/desk/preferences.h"
#include "core/lab/cases/backups.h"
#include "core/lab/cases/schema.h"
#include "core/lab/cases/store.h"
#include "core/lab/commands/packing.h"
#include "core/lab/commands/records.h"
#include "core/staging/stager/stager.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class CompatibilityTest : public Suite {
    Q_OBJECT

    static QByteArray fixture(const QString& name, const QString& release = "0.1") {
        return contentOf(NIGHTSCORE_SOURCE "/tests/fixtures/" + release + '/' + name);
    }

    static std::vector<QByteArray> frozenReportsIn(const Database& database) {
        std::vector<QByteArray> reports;
        const Result<> read = database.run("SELECT json, content, pdf FROM signatures ORDER BY signed_at", {},
                                           [&](SqlRow& row) {
                                               for (int part = 0; part < 3; ++part)
                                                   reports.push_back(row.bytes());
                                           });
        return read ? reports : std::vector<QByteArray>();
    }

    /// Each link as its AHI, F or P for final or preliminary, and its reason.
    static QString chainIn(const CaseStore& store) {
        const Case owner = store.find(1).value();
        const auto scorings = store.scorings().scoringsOf(owner.key).value();
        QStringList links;
        for (const ReportLink& link :
             store.signatures().chainOf(owner.key).value_or(std::vector<ReportLink>())) {
            const ScoringInfo info = *std::ranges::find(scorings, link.scoring, &ScoringInfo::id);
            const Json report = loadScoring(store, owner, info).value().signedReport->json();
            links += QString("%1%2 %3")
                         .arg(report.at("ahi").get<double>())
                         .arg(link.isFinal ? "F" : "P", link.reason)
                         .trimmed();
        }
        return links.join(", ");
    }

private slots:
    void theFirstDatabaseOpens() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchFile("cases.db", fixture("cases.db"))));
        VERIFY_OK(checkIntegrity(store.database()));
        REQUIRE(const Case owner, store.find(1));
        QCOMPARE(owner.notes, "Synthetic 夜");
        QCOMPARE(owner.position, Epoch{2});
        QCOMPARE(owner.result.id, 1);
        REQUIRE(const StoredScoring first, loadScoring(store, owner, owner.result));
        QCOMPARE(first.info.signedBy, "Dr Chen");
        QCOMPARE(namesOf(first.scoring.reviewed()), "W N3 ? ? ? ?");
        QCOMPARE(first.scoring.labels.back().origin, Origin::acceptedInBulk);
        QCOMPARE(first.scoring.eventsByOnset(),
                 Events({{EventType::hypopnea, 40s, 12s, "Flow", "checked", EventState::confirmed, 1}}));
        QCOMPARE(first.scoring.options,
                 ScoringOptions({HypopneaRule::fourPercent, {Family::breathing}, "Restless", "degrees"}));
        QCOMPARE(first.log.size(), 7);
        QCOMPARE(first.log[3].edit.step, Edit::Step::undone);
        QVERIFY(first.proposal && first.proposal->head == "rgflow" &&
                first.proposal->traces.at("gamma").size() == 6);
        QCOMPARE(owner.current.reason, "second look");
        REQUIRE(const ScoringInfo earlier, restoreRevision(store, first.info, 1, {"Ann"}));
        QCOMPARE(namesOf(store.scorings().load(earlier).value_or(ScoringContent()).scoring.hypnogram()),
                 "W ? ? ? ? ?");
    }

    void theFirstDatabaseIsBackedUpBeforeItIsMigrated() {
        const QString path = scratchFile("cases.db", fixture("cases.db"));
        REQUIRE(const CaseStore store, CaseStore::open(path));
        QCOMPARE(schemaVersionOf(store.database()).value_or(0), 3);
        const QFileInfoList copies = QDir(path + ".backups").entryInfoList(QDir::Files);
        QCOMPARE(copies.size(), 1);
        QCOMPARE(Database::open(copies.front().filePath(), Database::Access::read)
                     .and_then(schemaVersionOf)
                     .value_or(0),
                 1);

        // A program that has the database open goes on, even after that older schema is restored.
        REQUIRE(const Case owner, store.find(1));
        REQUIRE(SavePoint point, savePointOf(store, owner.key));
        VERIFY_OK(restoreBackup(path, copies.front().filePath()));
        QCOMPARE(labelAt(store, point, 4, Stage::rem), Saved::inPlace);
    }

    void aSignatureOfTheFirstReleaseIsReportedFromItsStoredData() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchFile("cases.db", fixture("cases.db"))));
        const auto reportNow = [&] {
            const Case owner = store.find(1).value_or(Case());
            const auto stored = loadScoring(store, owner, owner.result);
            return stored ? stored->signedReport->json() : Json();
        };
        const Json before = reportNow();
        QVERIFY(before.at("draft") == false && before.at("signed_by") == "Dr Chen" &&
                before.at("comments") == "Restless");
        VERIFY_CONTAINS(jsonText(before.at("notes")), "signed in Nightscore 0.1");
        REQUIRE(const Case owner, admit(store, scratchFile("night.edf", fixture("synthetic.edf"))));
        VERIFY_OK(editRecord(store, owner.key, {{"name", "Other"}, {"weight_kg", "80"}}, "Ann"));
        QVERIFY(reportNow() == before);
        QVERIFY(store.find(1)->lastLink->isFinal && store.find(1)->needsAmending());
        QVERIFY(!signScoring(store, owner.result, signingBy("Dr Roy", SignerRole::physician)));
    }

    void theSecondDatabaseOpens() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchFile("cases.db", fixture("cases.db", "0.2"))));
        VERIFY_OK(checkIntegrity(store.database()));
        REQUIRE(const Case owner, admit(store, scratchFile("night.edf", fixture("synthetic.edf"))));
        QCOMPARE(owner.id, 1);
        QCOMPARE(owner.patient, Patient({"S-1", "Synthetic 夜", "F", QDate(1970, 3, 4)}));
        QCOMPARE(owner.record().details.epworth, 12.0);
        QCOMPARE(store.patients().recordHistory(owner.key).value_or(std::vector<RecordChange>()).back().after,
                 "Snoring");
        QCOMPARE(owner.current.reason, "second look");
        REQUIRE(const StoredScoring stored, loadScoring(store, owner, owner.result));
        QCOMPARE(namesOf(stored.scoring.reviewed()), "W N2 N2 N2 R R");
        QCOMPARE(stored.scoring.eventsByOnset().at(0).details.subtype, Subtype::central);
        const IssuedReport& issued = *stored.signedReport;
        QCOMPARE(jsonText(issued.json()), fixture("report.json", "0.2"));
        QCOMPARE(issued.report.figure("ahi").value, 24.0);
        QCOMPARE(issued.report.interpretation, "Synthetic.");
        QCOMPARE(issued.report.signOffs.at(1).name, "Dr Chen");
        QVERIFY(issued.frozen->pdf.startsWith("%PDF"));
    }

    // The night is 20 minutes of N2, so each apnea adds 3 to its AHI.
    void aLabAndItsPackOpenWhole_data() {
        QTest::addColumn<QString>("release");
        QTest::addColumn<QString>("chain");
        QTest::addColumn<QString>("returnNote");
        QTest::addRow("stages imported over a final report") << "0.2" << "3P, 3F, 6P not recorded" << "";
        QTest::addRow("reviewed, amended and returned")
            << "0.3" << "3P, 6F, 9P second look" << "Look at the end";
    }

    void aLabAndItsPackOpenWhole() {
        QFETCH(const QString, release);
        const QString path = scratchFile("lab.db", fixture("lab.db", release));
        const auto frozen = frozenReportsIn(Database::open(path, Database::Access::read).value());
        QCOMPARE(frozen.size(), 9);
        REQUIRE(const CaseStore lab, CaseStore::open(path));
        REQUIRE(const CaseStore colleague, CaseStore::open(scratch("other.db")));
        VERIFY_OK(unpackCase(colleague, scratchFile("case.nspack", fixture("case.nspack", release))));
        for (const CaseStore* store : {&lab, &colleague}) {
            VERIFY_OK(checkIntegrity(store->database()));
            QTEST(chainIn(*store), "chain");
            QTEST(store->find(1)->current.returnNote, "returnNote");
            QVERIFY(!store->find(1)->needsAmending() && frozenReportsIn(store->database()) == frozen);
        }
        VERIFY_OK(recordingOf(*colleague.find(1)));
    }

    void patientsThatAPlaceholderJoinedArePointedOut() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchFile("lab.db", fixture("lab.db", "0.2"))));
        QVERIFY(!store.find(1)->mayBeAnotherPatient && store.find(2)->mayBeAnotherPatient &&
                store.find(3)->mayBeAnotherPatient);
        VERIFY_OK(changePatient(store, store.find(3)->key, {}, "Ann"));
        QVERIFY(!store.find(2)->mayBeAnotherPatient && !store.find(3)->mayBeAnotherPatient);
    }

    void theFirstIdentityStillFindsItsRecording() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchFile("cases.db", fixture("cases.db"))));
        QCOMPARE(admit(store, scratchFile("night.edf", fixture("synthetic.edf"))).value_or(Case()).id, 1);
    }

    void theFirstModelGivesTheSameAnswer() {
        NEED_HELPER();
        REQUIRE(const Model model,
                openModel({}, scratchFile("model.safetensors", fixture("model.safetensors"))));
        REQUIRE(const auto recording, Recording::open(scratchFile("night.edf", fixture("synthetic.edf"))));
        NnProcess nn;
        REQUIRE(const Staging staging, Stager(nn, model, {"cpu"}).stage(*recording, {}));
        const QByteArrayList rows = fixture("stages.csv").split('\n');
        QCOMPARE(staging.stages.size(), 6);
        for (int epoch = 0; epoch < 6; ++epoch)
            for (int stage = 0; stage < 5; ++stage)
                VERIFY_NEAR(staging.probabilities.at(epoch)[stage],
                            rows[epoch + 1].split(',')[4 + stage].toDouble(), 2e-3);
    }

    void theFirstSettingsOpen() {
        const QString path = SettingsFile().fileName();
        QVERIFY(QFileInfo(path).dir().mkpath("."));
        VERIFY_OK(writeAtomically(path, fixture("nightscore.ini")));
        SettingsFile().sync();
        const Preferences preferences = Preferences::load();
        QCOMPARE(preferences.scorer, "Ann, RPSGT");
        QCOMPARE(preferences.letterhead.heading, "Sleep lab\nSecond floor");
        QCOMPARE(preferences.head, "rgflow");
        QCOMPARE(preferences.notchHz, 60);
        QCOMPARE(preferences.limits.hypopneaDropPercent, 40.0);
        REQUIRE(const auto recording, Recording::open(scratchFile("night.edf", fixture("synthetic.edf"))));
        const Montage montage = chosenMontage(*recording);
        QCOMPARE(montage.name, "Mine");
        QCOMPARE(montage.rows.at(0).colour, "#112233");
        QCOMPARE(montage.rows.at(0).band, FilterBand({0.3, 35}));
    }
};

const bool hasCompatibilityTest = addSuite<CompatibilityTest>("compatibility");

} // namespace nightscore::test

#include "compatibility_test.moc"
