#include "core/desk/workspace.h"
#include "core/lab/cases/backups.h"
#include "core/lab/commands/packing.h"
#include "core/lab/commands/related.h"
#include "core/night/scoring/edits.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class LifeTest : public Suite {
    Q_OBJECT

    static Patient ida() {
        return {.id = "P4711", .name = "Ida Berg", .sex = "F", .birthDate = QDate(1961, 4, 28)};
    }

    QString database_;

    Run run(const QString& command, const QStringList& more = {}) const {
        return cli(QStringList{"--database", database_} + command.split(' ') + more);
    }
    double reportedAhi() const { return run("report --case 1 --json").json().at("ahi"); }
    Json listed() const { return run("cases list --index --json").json().at(0); }

    QString firstPage() const {
        const QString path = scratch("report.pdf");
        return run("report --case 1 --language en -o", {path}).code == 0
                   ? pdfText(path).section('\f', 0, 0).simplified()
                   : QString();
    }

    /// The night is 20 minutes of N2, so each apnea adds 3 to its AHI.
    void importApneas(int count) const {
        QByteArray table = "onset_s,duration_s,label\n";
        for (int apnea = 1; apnea <= count; ++apnea)
            table += QByteArray::number(60 * apnea) + ",20,obstructive apnea\n";
        QCOMPARE(run("cases import 1", {scratchFile("events.csv", table)}).code, 0);
    }

    void importStages() const {
        QCOMPARE(run("cases import 1", {scratchFile("a.eannot", QByteArray("N2\n").repeated(40))}).code, 0);
    }

    void addPreliminary(const Patient& patient = ida()) {
        database_ = scratchDatabase();
        QCOMPARE(run("cases add", {noiseNight(1, patient, 1200)}).code, 0);
        importStages();
        importApneas(1);
        QCOMPARE(run("cases sign 1 --language en --force --name Ann").code, 0);
    }

    Run signAsPhysician(const QString& name = "Roy") const {
        return run("cases sign 1 --language en --force --role physician --name " + name);
    }

    static Result<Unpacked> send(const CaseStore& from, const CaseKey& key, const CaseStore& to,
                                 const PackChoices& choices = {}) {
        const QString pack = scratch("case.nspack");
        RETURN_IF_ERROR(packCase(from, key, pack, choices));
        return unpackCase(to, pack);
    }

    static Result<> label(const CaseStore& store, const CaseKey& key, std::int64_t epoch) {
        QTest::qSleep(2);
        ASSIGN_OR_RETURN(SavePoint point, savePointOf(store, key));
        return labelAt(store, point, epoch, Stage::n2).map([](Saved) {});
    }

    static Result<> sign(const CaseStore& store, const CaseKey& key, SignerRole role = SignerRole::scorer) {
        return signScoring(store, store.find(key)->current, signingBy("Bo", role));
    }

    static Result<Case> addNap(const CaseStore& store, const StartClock& start, bool hasLights) {
        const QString path = scratch("nap.edf");
        const double hz = 3 + start.time.hour() / 7.0 + start.date.day() / 11.0;
        RETURN_IF_ERROR(
            writeEdf(path, {.start = start,
                            .patient = ida(),
                            .channels = {signalOf("C4-M1", 100, 1200,
                                                  [hz](double second) { return 40 * sine(hz, second); })},
                            .annotations = hasLights ? std::vector<Annotation>{{{}, {}, "Lights off"}}
                                                     : std::vector<Annotation>()}));
        ASSIGN_OR_RETURN(const Case added, admit(store, path));
        RETURN_IF_ERROR(
            importIntoCase(store, added,
                           {Hypnogram(40, Stage::n1),
                            {eventAt(EventType::lightsOff, 0, 0), eventAt(EventType::lightsOn, 1200, 0)}},
                           "file", {}, OwnEvents::replace));
        return store.find(added.key);
    }

    static QString concernsOf(const CaseStore& store, CaseId id) {
        QStringList texts;
        std::ranges::transform(outlineReportOf(store, store.find(id).value()).value().concerns(),
                               std::back_inserter(texts), &Remark::text);
        return texts.join('\n');
    }

private slots:
    void aLookAtAnOlderVersionBringsNothingBack() {
        addPreliminary();
        QCOMPARE(run("cases amend 1 --reason more").code, 0);
        importApneas(4);
        QCOMPARE(reportedAhi(), 3.0);
        // It is text for a person, with their decimal sign.
        QCOMPARE(listed().at("main_index").get<QString>().replace(',', '.'), "AHI 3.0");
        QCOMPARE(run("cases sign 1 --force --name Ann").code, 0);
        {
            Workspace workspace(database_);
            REQUIRE(const CaseStore store, CaseStore::open(database_));
            workspace.open(store.find(1)->path);
            QTRY_VERIFY(workspace.study() != nullptr);
            const ScoringInfo first = store.scorings().scoringsOf(store.find(1)->key)->at(1);
            workspace.study()->versions().open(first);
            QTRY_COMPARE(workspace.study()->stored().info.id, first.id);
            QVERIFY(workspace.study()->isLooking() && !workspace.study()->awaitsPhysician());
            VERIFY_REFUSED(signScoring(store, first, signingBy("Roy", SignerRole::physician)), "replaced");
            VERIFY_REFUSED(adoptScoring(store, first), "replaced");
        }
        QCOMPARE(signAsPhysician().code, 0);
        QCOMPARE(reportedAhi(), 12.0);
        VERIFY_CONTAINS(run("report --case 1 --scoring 2 --json").err, "Replaced");
        QVERIFY(!firstPage().contains("Amended") && !firstPage().contains("PRELIMINARY"));
    }

    void aFinalReportIsReplacedOnlyWithAReason() {
        addPreliminary();
        VERIFY_CONTAINS(firstPage(), "PRELIMINARY");
        QCOMPARE(signAsPhysician("Ann").code, 0);
        VERIFY_CONTAINS(firstPage(), "both scorer and physician");
        importStages();
        VERIFY_CONTAINS(run("cases sign 1 --language en --force --name Bob").err, "--reason");
        QCOMPARE(reportedAhi(), 3.0);
        QCOMPARE(run("cases sign 1 --language en --force --name Bob --reason restaged").code, 0);
        VERIFY_CONTAINS(firstPage(), "Amended, in place of the final report of " +
                                         QDateTime::currentDateTimeUtc().toString("yyyy-"));
        VERIFY_CONTAINS(firstPage(), "Reason: restaged");
    }

    void aChangedRecordNeedsAmendingWhateverIsForced_data() {
        QTest::addColumn<QString>("entry");
        for (const char* entry : {"name=Other", "birth_date=2012-01-01", "sex=M", "id=P2"})
            QTest::addRow("%s", entry) << entry;
    }

    void aChangedRecordNeedsAmendingWhateverIsForced() {
        QFETCH(const QString, entry);
        addPreliminary({.id = "P1", .name = "Ida Berg"});
        QCOMPARE(run("cases record 1 --set " + entry).code, 0);
        VERIFY_CONTAINS(signAsPhysician().err, "Amend");
        QVERIFY(listed().at("work_status") == "needs amending" &&
                listed().at("standing") == "needs amending");
        VERIFY_CONTAINS(run("cases table").out, "needs amending,whole night");
        VERIFY_CONTAINS(run("report --case 1 --json").err, "Needs amending");
    }

    void thePhysicianChangesOrReturnsAndKeepsTheirWords() {
        addPreliminary();
        REQUIRE(const CaseStore store, CaseStore::open(database_));
        VERIFY_OK(store.signatures().setInterpretation(store.find(1)->result, "Mild apnea."));
        QCOMPARE(run("cases return 1 --name Roy --note", {"Look at the end"}).code, 0);
        QCOMPARE(store.find(1)->workStatus(), WorkStatus::scoring);
        QCOMPARE(store.find(1)->current.returnNote, "Look at the end");
        QCOMPARE(signAsPhysician().code, 1);
        importStages();
        importApneas(2);
        QCOMPARE(run("cases sign 1 --force --name Ann").code, 0);

        QCOMPARE(run("cases review 1 --name Roy").code, 0);
        importApneas(3);
        QCOMPARE(store.find(1)->current.changedBy, "Roy");
        QCOMPARE(store.find(1)->workStatus(), WorkStatus::awaitingPhysician);
        QCOMPARE(reportedAhi(), 6.0);
        QCOMPARE(run("cases sign 1 --force --name Ann").code, 1);
        QCOMPARE(signAsPhysician().code, 0);
        QCOMPARE(reportedAhi(), 9.0);
        for (const QString words :
             {"Scorer: Ann", "Physician: Roy", "Mild apnea.", "after the scorer had signed: 1"})
            VERIFY_CONTAINS(firstPage(), words);
        QVERIFY(!firstPage().contains("Amended"));
        QCOMPARE(run("cases return 1 --note late").code, 1);
    }

    void theSchemaRefusesEveryOtherWay() {
        addPreliminary();
        QCOMPARE(signAsPhysician().code, 0);
        QCOMPARE(run("cases amend 1 --reason again").code, 0);
        REQUIRE(const CaseStore store, CaseStore::open(database_));
        const auto link = [](const char* values) {
            return QByteArray("INSERT INTO reports VALUES (") + values + ", '', '', '', '', '')";
        };
        for (const QByteArray& sql : QByteArrayList{
                 "DELETE FROM reports WHERE link = 2", "UPDATE reports SET scoring = 3",
                 "DELETE FROM scorings WHERE id = 2", "DELETE FROM signatures",
                 "UPDATE signatures SET name = 'Eve'", "REPLACE INTO signatures SELECT * FROM signatures",
                 "UPDATE labels SET stage = 0 WHERE scoring = 2", "DELETE FROM events WHERE scoring = 2",
                 "UPDATE scorings SET options = '{}' WHERE id = 2",
                 "UPDATE scorings SET signed_by = '' WHERE id = 2", link("1, 3, 3, 0, 1, 2, 'unsigned'"),
                 link("1, 3, 2, 0, 1, 2, 'back'")})
            QVERIFY2(!store.database().script(sql), sql);
        VERIFY_OK(store.database().script("UPDATE scorings SET signed_by = 'Eve' WHERE id = 3"));
        for (const char* values :
             {"1, 3, 3, 0, 1, NULL, 'none replaced'", "1, 3, 3, 0, 1, 2, ' '", "1, 5, 3, 0, 1, 2, 'gap'"})
            QVERIFY2(!store.database().script(link(values)), values);
        VERIFY_OK(store.database().script(link("1, 3, 3, 0, 1, 2, 'in order'")));
        QCOMPARE(run("cases delete 1 --force").code, 0);
    }

    void aSignatureOfAnOlderStateIsASecondOpinion() {
        REQUIRE(const Lab here, Lab::with(noiseNight(1, ida())));
        REQUIRE(const CaseStore there, CaseStore::open(scratchDatabase()));
        const CaseKey key = here.added.key;
        VERIFY_OK(label(here.store, key, 0));
        VERIFY_OK(send(here.store, key, there));
        VERIFY_OK(label(here.store, key, 1));
        VERIFY_OK(sign(there, key));
        REQUIRE(const Unpacked back, send(there, key, here.store));
        QVERIFY(!back.owner.lastLink && back.owner.result.id == here.added.current.id);
        VERIFY_OK(adoptScoring(here.store, back.secondOpinion.value()));
        QCOMPARE(here.store.find(key)->result.signedBy, "Bo");
    }

    void aSignatureForAnotherNameDoesNotJoin() {
        REQUIRE(const Lab here, Lab::with(noiseNight(1, ida())));
        REQUIRE(const CaseStore there, CaseStore::open(scratchDatabase()));
        const CaseKey key = here.added.key;
        VERIFY_OK(sign(here.store, key));
        VERIFY_OK(send(here.store, key, there));
        VERIFY_OK(editRecord(here.store, key, {{"name", "Ida Borg"}}, "Al"));
        VERIFY_OK(editRecord(there, key, {{"epworth", "3"}}, "Bo"));
        VERIFY_OK(editRecord(here.store, key, {{"epworth", "9"}}, "Al"));
        VERIFY_OK(sign(there, key, SignerRole::physician));
        REQUIRE(const Unpacked back, send(there, key, here.store));
        QCOMPARE(back.owner.workStatus(), WorkStatus::needsAmending);
        QVERIFY(!back.owner.lastLink->isFinal);
        VERIFY_REFUSED(adoptScoring(here.store, back.secondOpinion.value()), "Amend");
        // Only what was changed here is logged here.
        QCOMPARE(here.store.patients().recordHistory(key)->size(), 2);
    }

    void anAnonymousPackBringsScoringsAlone() {
        const QString night = scratch("named.edf");
        VERIFY_OK(writeEdf(
            night,
            {{QDate(2020, 1, 2), QTime(23, 0)}, ida(), {}, {signalOf("C4-M1 Berg", 100, 300, [](double t) {
                 return 40 * sine(7, t);
             })}}));
        REQUIRE(const Lab here, Lab::with(night));
        REQUIRE(const CaseStore there, CaseStore::open(scratchDatabase()));
        const CaseKey key = here.added.key;
        REQUIRE(const Unpacked arrived, send(here.store, key, there, {.isAnonymous = true}));
        QVERIFY(arrived.owner.identity != here.added.identity);
        VERIFY_OK(recordingOf(arrived.owner));
        VERIFY_OK(editRecord(there, key, {{"weight_kg", "200"}}, "Bo"));
        VERIFY_OK(label(there, key, 0));
        VERIFY_OK(sign(there, key));
        REQUIRE(const Unpacked back, send(there, key, here.store));
        QVERIFY(!back.owner.record().details.weightKg && !back.owner.lastLink &&
                !back.secondOpinion.value().isSigned());

        VERIFY_OK(eraseCase(there, key, Erasure::signedToo));
        QVERIFY(!QFileInfo::exists(QFileInfo(arrived.owner.path).path()));
        VERIFY_OK(eraseCase(here.store, key, Erasure::signedToo));
        QVERIFY(QFileInfo::exists(night));
    }

    void aPersonConfirmsTheRecordingsOfATest() {
        database_ = scratchDatabase();
        REQUIRE(const CaseStore store, CaseStore::open(database_));
        const QDate day(2021, 3, 4);
        VERIFY_OK(addNap(store, {day, QTime(11, 0)}, true));
        VERIFY_OK(addNap(store, {day, QTime(9, 0)}, false));
        VERIFY_OK(addNap(store, {day.addDays(1), QTime(9, 0)}, true));
        const Report proposed = outlineReportOf(store, *store.find(1)).value();
        QVERIFY(proposed.naps.size() == 2 && !proposed.input.related.nightBefore);
        VERIFY_CONTAINS(concernsOf(store, 1),
                        "Case 2 was recorded on the same day, and nobody has confirmed");
        QCOMPARE(run("cases naps 1 3").code, 0);
        VERIFY_CONTAINS(concernsOf(store, 1), "Case 2 was recorded on the same day, and is left out");
        VERIFY_CONTAINS(concernsOf(store, 1), "Case 3 is counted in this test, but is of another day");
        QCOMPARE(run("cases naps 1 2").code, 0);
        QVERIFY(!concernsOf(store, 1).contains("Case "));

        const QString out = scratch("out");
        QCOMPARE(run("cohort --cases 1,3 -o", {out}).code, 0);
        REQUIRE(const auto nights,
                findTable(contentOf(out + "/nights.csv"), [](const Table&) { return true; }));
        QCOMPARE(nights->rows.at(0).cell(nights->column({"meansleeplatencymin"})), "0");
        QCOMPARE(nights->rows.at(1).cell(nights->column({"meansleeplatencymin"})), "");
        QVERIFY(!contentOf(out + "/provenance.json").contains("nap.edf"));
    }

    void aSignedTestCoversItsOtherNaps() {
        database_ = scratchDatabase();
        REQUIRE(const CaseStore store, CaseStore::open(database_));
        for (const int hour : {9, 11, 13})
            VERIFY_OK(addNap(store, {QDate(2021, 3, 4), QTime(hour, 0)}, true));
        QCOMPARE(run("cases naps 1 2 3").code, 0);
        QCOMPARE(run("cases sign 1 --force --name Ann").code, 0);
        QCOMPARE(run("cases sign 3 --force --name Ann").code, 0);
        QVERIFY(!store.find(1)->needsAmending());
        VERIFY_CONTAINS(run("cases delete 2").err, "nap of the signed test");
        VERIFY_OK(label(store, store.find(2)->key, 0));
        QCOMPARE(listed().at("standing").get<QString>(), "needs amending");
        VERIFY_CONTAINS(signAsPhysician().err, "another recording of this test");
        QCOMPARE(run("cases amend 1 --reason nap").code, 0);
        QCOMPARE(run("cases sign 1 --force --name Ann").code, 0);
        QCOMPARE(signAsPhysician().code, 0);
        QCOMPARE(run("cases record 2 --own-patient").code, 0);
        QCOMPARE(store.find(1)->workStatus(), WorkStatus::needsAmending);
    }

    void anImportGoesOnWithAReturnOrAReview() {
        addPreliminary();
        QCOMPARE(run("cases return 1 --name Roy --note again").code, 0);
        importStages();
        QVERIFY(listed().at("work_status") == "scoring" && listed().at("return_note") == "again");
        QCOMPARE(signAsPhysician().code, 1);
        importApneas(1);
        QCOMPARE(run("cases sign 1 --force --name Ann").code, 0);
        QCOMPARE(run("cases review 1 --name Roy").code, 0);
        importStages();
        importApneas(2);
        QCOMPARE(signAsPhysician("Kim").code, 0);
        QCOMPARE(reportedAhi(), 6.0);
        VERIFY_CONTAINS(firstPage(), "Changes that Roy made after the scorer had signed: 2");
    }

    void aRestoreNamesTheReportsThatItTakesBack() {
        NEED_FILE_DATABASE();
        addPreliminary();
        REQUIRE(const QString backup, backUp(database_));
        QVERIFY(!run("cases restore", {backup}).err.contains("signed after"));
        QCOMPARE(signAsPhysician().code, 0);
        VERIFY_CONTAINS(run("cases restore", {backup}).err, "only in the kept file. Their cases there: 1.");
    }

    void aCohortSaysWhatAnIndexStandsOn_data() {
        QTest::addColumn<QByteArray>("events");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("standing");
        QTest::addRow("scored") << QByteArray("onset_s,duration_s,label\n100,20,apnea\n") << "ok" << "draft";
        QTest::addRow("too short") << QByteArray("onset_s,duration_s,label\n100,3,apnea\n") << "unverified"
                                   << "draft";
        QTest::addRow("proposed")
            << QByteArray("onset_s,duration_s,label,channel,reason,in_sleep\n100,20,apnea,,flow down,1\n")
            << "unverified" << "proposed";
    }

    void aCohortSaysWhatAnIndexStandsOn() {
        QFETCH(const QByteArray, events);
        const QString night = noiseNight(1);
        VERIFY_OK(writeAtomically(withExtension(night, ".eannot"), QByteArray("N2\n").repeated(10)));
        VERIFY_OK(writeAtomically(withExtension(night, ".events.csv"), events));
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", night, "-o", out}).code, 0);
        REQUIRE(const auto nights,
                findTable(contentOf(out + "/nights.csv"), [](const Table&) { return true; }));
        QTEST(nights->rows.at(0).cell(nights->column({"status"})), "status");
        QTEST(nights->rows.at(0).cell(nights->column({"standing"})), "standing");
    }
};

const bool lifeSuite = addSuite<LifeTest>("life");

} // namespace nightscore::test

#include "life_test.moc"
