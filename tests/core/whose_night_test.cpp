#include "core/lab/commands/records.h"
#include "core/night/exchange/alignment.h"
#include "core/night/exchange/exchange.h"
#include "core/night/patient/identity.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class WhoseNightTest : public Suite {
    Q_OBJECT

    static Patient ida() {
        return {.id = "P4711", .name = "Ida Berg", .sex = "F", .birthDate = QDate(1961, 4, 28)};
    }

private slots:
    void aPlaceholderJoinsNobody() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchDatabase()));
        const QDate born(1961, 4, 28);
        unsigned seed = 0;
        for (const Patient& header : std::vector<Patient>{{"0", "Unknown"},
                                                          {"", "Anonymous", "", QDate(1900, 1, 1)},
                                                          {"0000", "Ida Berg", "F", born},
                                                          {"P1", "No Name", "F", born},
                                                          {"P1", "Ida Berg"},
                                                          {"", "Ida Berg", "F", born},
                                                          ida()}) {
            REQUIRE(const Case first, admit(store, noiseNight(++seed, header, 60)));
            REQUIRE(const Case second, admit(store, noiseNight(++seed, header, 60)));
            QCOMPARE(first.patientNumber == second.patientNumber, header == ida());
        }
        const Case last = store.list()->back();
        VERIFY_REFUSED(editRecord(store, last.key, {{"name", "Eva Berg"}}, "Al"), "another person");
        VERIFY_OK(editRecord(store, last.key, {{"name", "Ida Borg"}}, "Al", PatientChange::correction));
        VERIFY_OK(editRecord(store, last.key, {{"name", "Eva Berg"}}, "Al", PatientChange::anotherPerson));
        QCOMPARE(store.find(last.id - 1)->patient.name, "Ida Borg");
        QVERIFY(store.find(last.id - 1)->patientNumber != store.find(last.id)->patientNumber);
    }

    void aBirthDateWithoutAStudyDateMakesNoAdult() {
        const auto reportOfOneBorn = [](QDate born) {
            return Report::of({.scoring = {.stages = Hypnogram(120, Stage::n2),
                                           .events = {eventAt(EventType::obstructiveApnea, 100, 20)},
                                           .patient = {.birthDate = born}},
                               .options = {.scored = {Family::breathing}}});
        };
        QVERIFY(reportOfOneBorn(QDate::currentDate().addYears(-7)).isByChildRules);
        const Report unsure = reportOfOneBorn(QDate::currentDate().addYears(-25));
        QVERIFY(unsure.figure("ahi").value && !severityOf(unsure.figure("ahi"), unsure));
        VERIFY_CONTAINS(unsure.concerns().back().text, "no date");
    }

    void aScoringOfAnotherPatientIsRefused() {
        const auto fits = [](const Patient& named) {
            return alignTo({.stages = Hypnogram(10, Stage::n2), .patient = named},
                           {.epochs = 10, .patient = ida()})
                .misfits.isEmpty();
        };
        QVERIFY(fits({}) && fits({.name = "BERG, Ida"}) && fits({.name = "I. Berg"}) &&
                fits({.id = "0", .name = "Anonymous"}));
        QVERIFY(!fits({.name = "Eva Berg"}) && !fits({.sex = "M"}) &&
                !fits({.id = "P4711", .birthDate = QDate(1961, 4, 29)}) && !fits({.id = "P4712"}));

        const QString folder = QFileInfo(scratch("a")).path() + '/';
        for (const char* name :
             {"P002-Hypnogram.edf", "P003-Hypnogram.edf", "SC4001EC-Hypnogram.edf", "SC4002EC-Hypnogram.edf"})
            VERIFY_OK(writeAtomically(folder + name, "0"));
        QCOMPARE(scoringsBeside(folder + "P001-PSG.edf"), QStringList());
        QCOMPARE(scoringsBeside(folder + "P002-PSG.edf"), QStringList{folder + "P002-Hypnogram.edf"});
        QCOMPARE(scoringsBeside(folder + "SC4001E0-PSG.edf"), QStringList{folder + "SC4001EC-Hypnogram.edf"});
    }
};

const bool whoseNightSuite = addSuite<WhoseNightTest>("whose_night");

} // namespace nightscore::test

#include "whose_night_test.moc"
