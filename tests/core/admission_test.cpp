#include "core/base/common/files.h"
#include "core/lab/commands/cached.h"
#include "core/lab/commands/many_cases.h"
#include "core/lab/commands/records.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class AdmissionTest : public Suite {
    Q_OBJECT

    const Patient jane_{"P1", "Jane Doe", "F", QDate(1970, 1, 1)};
    const Patient john_{"P2", "John Roe", "M", QDate(1960, 5, 6)};

private slots:
    void anotherHeaderOverTheSameSamplesIsAQuestion() {
        REQUIRE(const Lab lab, Lab::with(noiseNight(1, jane_)));
        const QString renamed = noiseNight(1, john_);
        VERIFY_REFUSED(admit(lab.store, renamed), "Jane Doe");
        VERIFY_REFUSED(admit(lab.store, renamed), "John Roe");
        VERIFY_REFUSED(admit(lab.store, noiseNight(1, jane_, 300, QDate(2021, 6, 7))), "2021-06-07");
        QCOMPARE(lab.store.find(1).value_or(Case()).path, lab.added.path);
        QCOMPARE(admit(lab.store, noiseNight(1, {}, 300, {})).value_or(Case()).id, 1);

        REQUIRE(const Case own, admit(lab.store, renamed, CaseDecision::newCase));
        QCOMPARE(std::pair(own.id, own.patient), std::pair(CaseId{2}, john_));
        QCOMPARE(admit(lab.store, noiseNight(1, john_)).value_or(Case()).id, 2);
        QCOMPARE(admit(lab.store, noiseNight(1, jane_)).value_or(Case()).id, 1);
        VERIFY_REFUSED(admit(lab.store, noiseNight(1, {}, 300, {})), "Several cases");
    }

    void aHeaderThatWasAcceptedIsNotAskedAboutAgain() {
        REQUIRE(const Lab lab, Lab::with(noiseNight(1, jane_)));
        REQUIRE(const Case same, admit(lab.store, noiseNight(1, john_), CaseDecision::sameCase));
        QCOMPARE(std::pair(same.id, same.patient), std::pair(CaseId{1}, jane_));
        QCOMPARE(admit(lab.store, noiseNight(1, john_)).value_or(Case()).id, 1);
    }

    void mostlyFlatRecordingsStayTwoCases() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchDatabase()));
        for (CaseId expected = 0; const double liveAt : {103, 203}) {
            REQUIRE(const auto flat, recordingWith({signalOf("C4-M1", 100, 3200, [=](double t) {
                        return t >= liveAt && t < liveAt + 20 ? 50 * sine(9, t) : 0;
                    })}));
            QCOMPARE(admit(store, flat->path()).value_or(Case()).id, ++expected);
        }
    }

    void aFileThatGrewCanBeJoinedToItsCase() {
        NEED_UNIX();
        const QByteArray complete = contentOf(noiseNight(1, jane_, 600));
        const QByteArray half = complete.first(complete.size() / 2);
        const QByteArray padded = half + QByteArray(complete.size() - half.size(), 0);
        for (const QByteArray& early : {half, padded}) {
            const QString path = scratchFile("copying.edf", early);
            REQUIRE(const Lab lab, Lab::with(path));
            REQUIRE(SavePoint point, lab.savePoint());
            VERIFY_OK(labelAt(lab.store, point, 1, Stage::n3));
            VERIFY_OK(writeAtomically(path, complete));
            VERIFY_REFUSED(admit(lab.store, path), "finished copying");
            REQUIRE(const Case joined, admit(lab.store, path, CaseDecision::sameCase));
            QCOMPARE(
                namesOf(
                    lab.store.scorings().load(joined.current).value_or(ScoringContent()).scoring.reviewed()),
                "? N3" + QString(" ?").repeated(18));
            VERIFY_OK(recordingOf(joined));

            VERIFY_OK(writeAtomically(path, contentOf(noiseNight(2, jane_, 600))));
            VERIFY_REFUSED(recordingOf(joined), "not the recording of this case");
            QCOMPARE(admit(lab.store, path, CaseDecision::sameCase).value_or(Case()).id, 2);
        }
    }

    void aPatientHasSeveralStudies() {
        REQUIRE(const Lab lab, Lab::with(noiseNight(1, jane_)));
        REQUIRE(const Case second, admit(lab.store, noiseNight(2, jane_)));
        REQUIRE(const Case namesake, admit(lab.store, noiseNight(3, {.name = jane_.name})));
        QVERIFY(second.patientNumber == lab.added.patientNumber &&
                namesake.patientNumber != second.patientNumber);

        VERIFY_OK(editRecord(lab.store, second.key,
                             {{"name", " Jane  Smith "},
                              {"height_cm", "180"},
                              {"weight_kg", "81,0"},
                              {"birth_date", "2.1.1970"}},
                             "Bob", PatientChange::correction));
        QCOMPARE(lab.store.find(second.key).value_or(Case()).record().details.bmi(), 25.0);
        REQUIRE(const Case first, lab.store.find(lab.added.key));
        QCOMPARE(first.record(), PatientRecord({{"P1", "Jane Smith", "F", QDate(1970, 1, 2)}}));
        REQUIRE(const RecordContext context, recordContextOf(lab.store, first.key));
        QCOMPARE(context.studies.size(), 2);
        QCOMPARE(context.history.size(), 2);
        const RecordChange& change = context.history.front();
        QCOMPARE(QStringList({change.field, change.before, change.after, change.author}),
                 QStringList({"name", "Jane Doe", "Jane Smith", "Bob"}));
        QCOMPARE(admit(lab.store, first.path).value_or(Case()).id, first.id);

        QCOMPARE(changePatient(lab.store, namesake.key, first.key, "Bob").value_or(Case()).patient,
                 first.patient);
        VERIFY_OK(changePatient(lab.store, second.key, {}, "Bob"));
        VERIFY_OK(editRecord(lab.store, second.key, {{"id", "P9"}}, "Bob"));
        QCOMPARE(lab.store.find(first.key).value_or(Case()).patient.id, "P1");
    }

    void aRecordRefusesWhatItCannotBe() {
        for (const auto& [key, text, cause] : {std::tuple("birth_date", "01/02/1970", "year-month-day"),
                                               {"birth_date", "2970-01-01", "future"},
                                               {"height_cm", "1.80", "from 30 to 260"},
                                               {"epworth", "25", "from 0 to 24"},
                                               {"sex", "q", "F, M or D"},
                                               {"shoe", "44", "no field"}})
            VERIFY_REFUSED(withEntries({}, {{key, text}}), cause);
    }

    void theQueueAndTheReportUseTheCasesOwnLeads() {
        REQUIRE(const Lab lab, Lab::with());
        const QString lead = eegLeads(*lab.recording).back().name;
        QVERIFY(lead != eegLeads(*lab.recording).front().name);
        VERIFY_OK(lab.store.setAnalysis(lab.added.key, AnalysisChoices{.leads = {lead}}.toText()));
        REQUIRE(const Model model, openModel("none"));
        NnProcess nn;
        VERIFY_OK(stageCases(lab.store, {lab.added}, {nn, model, {"cpu"}}));
        REQUIRE(const Case owner, lab.store.find(lab.added.key));
        REQUIRE(const StoredScoring stored, loadScoring(lab.store, owner, owner.current));
        QCOMPARE(stored.proposal->usedLeads(), QStringList{lead});
        REQUIRE(const ReportSignals measured, readReportSignals(lab.store, owner, {.reportsBeta = true}));
        QCOMPARE(measured.beta.value_or(BetaTrace()).lead, lead);
    }
};

const bool hasAdmissionTest = addSuite<AdmissionTest>("admission");

} // namespace nightscore::test

#include "admission_test.moc"
