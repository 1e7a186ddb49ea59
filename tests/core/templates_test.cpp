#include "core/desk/preferences.h"
#include "core/night/report/report.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class TemplatesTest : public Suite {
    Q_OBJECT

    /// An hour of sleep between two epochs of wake, with R in its second half and three apneas before that.
    static ReportInput scoredHour() {
        const Events events{eventAt(EventType::obstructiveApnea, 100, 12),
                            eventAt(EventType::obstructiveApnea, 200, 12),
                            eventAt(EventType::obstructiveApnea, 300, 12)};
        const Hypnogram stages =
            stagesOf("W " + QString("N2 ").repeated(60) + QString("R ").repeated(60) + "W");
        return {.scoring = {stages, events}, .options = importedScoring(stages, events).options};
    }

    static QString summaryOf(ReportInput input, const QString& text) {
        input.letterhead.templates[StudyType::polysomnogram] = {.summary = text};
        return Report::of(input).draft.summary;
    }

    static QString tenths(double value) { return QLocale().toString(value, 'f', 1); }

private slots:
    void theUsualSummarySaysWhatIsKnown() {
        const QString summary = Report::of(scoredHour()).draft.summary;
        VERIFY_CONTAINS(summary, QString("slept %1 of %2 minutes").arg(tenths(60), tenths(61)));
        VERIFY_CONTAINS(summary,
                        QString("The AHI was %1 per hour. In REM it was %2.").arg(tenths(3), tenths(0)));
        for (const char* unknown : {"Supine", "ODI", "arousal", "{", "[", "Diagnosis"})
            QVERIFY2(!summary.contains(unknown), qPrintable(summary));
    }

    void eachUsualTemplateIsSound() {
        for (const StudyTypeInfo& kind : studyTypes())
            VERIFY_OK(ReportTemplate::usualFor(kind.type).check(kind.type));
    }

    void aFieldWithNoValueIsNeverZero() {
        QCOMPARE(summaryOf(scoredHour(), "PLMS {plms_index}. [ODI {odi_3}.] Done."),
                 "PLMS not available. Done.");
    }

    void aValueStaysText() {
        ReportInput input = scoredHour();
        input.scoring.patient.name = "[{ahi}] <b>%1";
        QCOMPARE(summaryOf(input, "[Dear {name}.]"), "Dear [{ahi}] <b>%1.");
    }

    void aFaultyTemplateIsRefused() {
        const auto check = [](const ReportTemplate& own) { return own.check(StudyType::polysomnogram); };
        VERIFY_REFUSED(check({.summary = "AHI {ahy}"}), "no field {ahy}");
        VERIFY_REFUSED(check({.summary = "{mask}"}), "no field {mask}");
        VERIFY_REFUSED(check({.summary = "[AHI {ahi}"}), "no partner");
        VERIFY_REFUSED(check({.sections = {Section::summary, Section::method}}), "must stand once");
    }

    void aLabsTemplateIsKept() {
        Preferences preferences;
        preferences.letterhead.templates[StudyType::homeTest] = {
            .summary = "REI, \"als\" {rei};\n睡眠", .sections = {Section::method, Section::signatures}};
        preferences.save();
        QVERIFY(Preferences::load().letterhead.templates == preferences.letterhead.templates);
    }

    void aChangedTemplateAltersNoSignedReport() {
        REQUIRE(const Lab lab, Lab::with());
        REQUIRE(SavePoint point, lab.savePoint());
        VERIFY_OK(labelAt(lab.store, point, 0, Stage::n2));
        SigningRequest request = signingBy("Ada");
        request.letterhead.templates[StudyType::polysomnogram] = {.summary = "As it was."};
        REQUIRE(Case owner, lab.store.find(lab.added.key));
        VERIFY_OK(signScoring(lab.store, owner.current, request));
        request = signingBy("Dr Bo", SignerRole::physician);
        request.letterhead.templates[StudyType::polysomnogram] = {.summary = "As it is now."};
        REQUIRE(owner, lab.store.find(lab.added.key));
        VERIFY_OK(signScoring(lab.store, owner.current, request));

        REQUIRE(owner, lab.store.find(lab.added.key));
        REQUIRE(const StoredScoring stored, loadScoring(lab.store, owner, owner.result));
        QCOMPARE(stored.signedReport->report.draft.summary, "As it was.");
    }

    void feetAndPoundsAreRead() {
        for (const char* height : {"5'11\"", "5 ft 11 in", "71 in", "180.3 cm"}) {
            REQUIRE(const PatientRecord record,
                    withEntries({}, {{"height_cm", height}, {"weight_kg", "180 lb"}}));
            QCOMPARE(record.details.heightCm, 180.3);
            QCOMPARE(record.details.weightKg, 81.6);
            QCOMPARE(record.details.heightInFeet(), "5′11″");
        }
        for (const char* unclear : {"5'13", "5.11", "tall"})
            QVERIFY2(!withEntries({}, {{"height_cm", unclear}}), unclear);
    }
};

const bool hasTemplatesTest = addSuite<TemplatesTest>("templates");

} // namespace nightscore::test

#include "templates_test.moc"
