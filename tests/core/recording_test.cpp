#include "core/base/common/files.h"
#include "core/night/detection/evidence.h"
#include "core/night/recording/page.h"
#include "core/night/recording/strict_check.h"
#include "core/night/recording/synthetic.h"
#include "tests/support/edflib_reader.h"
#include "tests/support/lab.h"
#include "tests/support/support.h"

#include <QSaveFile>

namespace nightscore::test {

class RecordingTest : public Suite {
    Q_OBJECT

    static QStringList labelsOf(const Montage& montage) {
        QStringList labels;
        for (const MontageRow& row : montage.rows)
            labels += row.label;
        return labels;
    }

    static QString withHeaderField(int position, const QByteArray& field) {
        return scratchFile("odd.edf", contentOf(syntheticNight()).replace(position, field.size(), field));
    }

    /// Ten minutes that are flat but for one second.
    static Result<std::shared_ptr<const Recording>> flatBut(int second) {
        return recordingWith(
            {signalOf("EEG", 100, 600, [=](double t) { return int(t) == second ? 50 * sine(5, t) : 0; })});
    }

    /// Writes into the file that is there, at another time of day.
    static bool overwrite(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        return file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() &&
               file.setFileTime(file.fileTime(QFile::FileModificationTime).addSecs(60),
                                QFile::FileModificationTime);
    }

    static QByteArray withFirstSampleChanged(const Recording& recording) {
        return contentOf(recording.path()).replace(recording.header().headerBytes, 2, "xx");
    }

    static QString findingOn(const QString& path) {
        const auto verdict = strictVerdictOn(path);
        return verdict ? errorOf(*verdict) : "no verdict";
    }

private slots:
    void everyPublishedFileGivesItsValues() {
        NEED_REAL_DATA();
        const auto rows = expectedRows("edf/expected.tsv");
        QVERIFY(rows.size() > 30);
        for (const auto& row : rows) {
            REQUIRE(const auto recording, Recording::open(realData("edf/" + row["file"])));
            QCOMPARE(std::ssize(recording->channels()), row["channels"].toInt());
            QCOMPARE(std::ssize(recording->annotations()), row["annotations"].toInt());
            VERIFY_NEAR(toSeconds(recording->duration()), row["duration_s"].toDouble(), 1e-3);
            VERIFY_NEAR(toSeconds(recording->span()), row["span_s"].toDouble(), 1e-3);
        }
    }

    void samplesEqualThoseOfEdflib() {
        REQUIRE(const auto recording, Recording::open(syntheticNight()));
        QVERIFY(isSynthetic(recording->header()));
        NEED_EDFLIB();
        const auto theirs = ByEdflib::read(recording->path()).value_or(ByEdflib()).samples;
        QCOMPARE(theirs.size(), recording->channels().size());
        for (std::size_t index = 0; index < theirs.size(); ++index) {
            REQUIRE(const auto ours, recording->read(recording->channels()[index], {77}, 500));
            for (std::size_t i = 0; i < ours.size(); ++i)
                VERIFY_NEAR(ours[i], theirs[index][77 + i], 1e-3);
        }
    }

    void edflibReadsOurAnnotations() {
        NEED_EDFLIB();
        const QString path = scratch("scoring.edf");
        VERIFY_OK(writeEdf(
            path, {.start = {QDate(2020, 1, 2), QTime(23, 0, 1, 250)},
                   .patient = {.id = "P 1", .name = "Jörg 睡", .sex = "M", .birthDate = QDate(1951, 5, 2)},
                   .annotations = {{30'000s + 1ms, 12s, "Hypopnea", "Flow"}, {{}, {}, "Licht aus 睡"}}}));
        QCOMPARE(ByEdflib::read(path).value_or(ByEdflib()).annotations.join('|'),
                 "0 Licht aus 睡|30000.001 Hypopnea@@Flow");
        QCOMPARE(contentOf(path).mid(8, 24), "P_1 M 02-MAY-1951 Jorg_?");
    }

    void anUnknownDateIsWrittenAsX() {
        for (const QDate date : {QDate(), QDate(1984, 12, 31), edfUnknownDate(), QDate(2085, 1, 1)}) {
            const QString path = scratch("scoring.edf");
            VERIFY_OK(writeEdf(path, {.start = {date, QTime(23, 0)}, .annotations = {{-5s, 30s, "W"}}}));
            QCOMPARE(contentOf(path).mid(88, 80).trimmed(), "Startdate X X X X");
            QCOMPARE(contentOf(path).mid(168, 16), "01.01.8523.00.00");
            REQUIRE(const auto back, Recording::open(path));
            QVERIFY(!back->start().date.isValid());
        }
    }

    void anyPatientAndAnyTextAreWrittenStrictly() {
        const std::vector<Patient> patients{
            {.id = "1", .name = "Kim", .sex = "D"},
            {.id = QString("ß").repeated(70), .name = "Kim", .birthDate = QDate(1951, 5, 2)},
            {.id = "a\u00a0b¨", .name = "\u0301", .birthDate = QDate(12'000, 1, 1)}};
        for (const Patient& patient : patients) {
            const QString path = scratch("scoring.edf");
            VERIFY_OK(writeEdf(
                path, {.patient = patient, .annotations = {{}, {1s, -1s, QString("睡").repeated(400)}}}));
            QCOMPARE(findingOn(path), ByEdflib::isAtHand ? "" : "no verdict");
        }
    }

    void whatIsTooLargeForEdflibIsStillWritten() {
        const SignalToWrite flat = signalOf("EEG", 1, 1, [](double) { return 0; });
        const QString path = scratch("wide.edf");
        VERIFY_OK(writeEdf(path, {.channels = std::vector(700, flat)}));
        QCOMPARE(findingOn(path), "no verdict");
    }

    void aFileThatDoesNotReadBackNeverTakesItsName() {
        NEED_EDFLIB();
        const QString path = scratchFile("night.edf", "old");
        const SignalToWrite rangeless{"EEG", "uV", 1, 1, 1 + 1e-9, {1}};
        VERIFY_REFUSED(writeEdf(path, {.channels = {rangeless}}), "cannot read it back: its signal 1");
        {
            QSaveFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(contentOf(syntheticNight())) > 0);
            VERIFY_REFUSED(checkReadsBack(file, {.signalCount = 1, .records = 1200}),
                           "were written (1, 1200, 0)");
        }
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden), QStringList{"night.edf"});
    }

    void threadsMayAskForVerdictsAtOnce() {
        NEED_EDFLIB();
        const QString night = syntheticNight();
        VERIFY_OK(parallelFor(
            8, {},
            [&](std::int64_t) -> Result<> {
                const QString finding = findingOn(night);
                return finding.isEmpty() ? Result<>() : fail(finding);
            },
            4));
    }

    void aStrictVerdictNamesItsCause() {
        NEED_EDFLIB();
        VERIFY_CONTAINS(strictVerdictText(syntheticNight()), "accepts");
        VERIFY_CONTAINS(strictVerdictText(withHeaderField(8, "\xB5")), "outside printable ASCII");
        VERIFY_CONTAINS(strictVerdictText(scratchFile("letter.edf", "Dear colleague")), "no verdict");
        VERIFY_CONTAINS(findingOn(withHeaderField(192, "EDF+D")), "discontinuous");
        VERIFY_CONTAINS(findingOn(withHeaderField(236, "-1  ")), "records as -1");
        VERIFY_CONTAINS(findingOn(withHeaderField(168, "02")), "different days");
        VERIFY_CONTAINS(findingOn(withHeaderField(178, ":")), "hh.mm.ss");
        VERIFY_CONTAINS(findingOn(scratchFile("long.edf", contentOf(syntheticNight()) + 'x')), "calls for");
    }

    void everyPublishedFileGetsTheVerdictOfEdflib() {
        NEED_EDFLIB();
        NEED_REAL_DATA();
        for (const auto& row : expectedRows("edf/expected.tsv")) {
            const auto verdict = strictVerdictOn(realData("edf/" + row["file"]));
            QVERIFY2(verdict && verdict->has_value() == (row["edflib_code"] == "0"), qPrintable(row["file"]));
        }
    }

    void infoGivesTheStrictVerdict() {
        const Json sound = cli({"info", syntheticNight(), "--json"}).json();
        QVERIFY(sound.at("strict_edf") == (ByEdflib::isAtHand ? Json(true) : Json()));
        QVERIFY(sound.at("strict_edf_finding").is_null());
        NEED_EDFLIB();
        const Json odd = cli({"info", withHeaderField(236, "-1  "), "--json"}).json();
        QVERIFY(odd.at("strict_edf") == Json(false));
        QVERIFY(odd.at("strict_edf_finding").is_string());
    }

    void aDerivedLeadIsTheDifferenceAcrossUnitsAndRates() {
        REQUIRE(
            const auto recording,
            recordingWith({signalOf("C4", 200, 40, [](double t) { return 80 * sine(5, t); }),
                           signalOf("A1", 100, 40, [](double t) { return 0.03 * sine(2, t); }, "mV", 0.5)}));
        REQUIRE(const Lead lead, findLead(*recording, "C4-M1"));
        REQUIRE(const auto samples, readLead(*recording, lead, {1000}, 400));
        for (int i = 0; i < 400; ++i)
            VERIFY_NEAR(samples[i], 80 * sine(5, 5 + i / 200.0) - 30 * sine(2, 5 + i / 200.0), 0.1);
    }

    void aPageIsFilteredAsWithinTheNight() {
        REQUIRE(const auto recording, Recording::open(syntheticNight()));
        const auto leads = resolve(aasmMontage(*recording), *recording, 50).leads;
        REQUIRE(const Page page, readPage(*recording, leads, rangeOf({20})));
        REQUIRE(const Page night, readPage(*recording, leads, {{}, recording->span()}));
        for (std::size_t row = 0; row < leads.size(); ++row) {
            REQUIRE(const RowScale scale, scaleOf(*recording, leads[row]));
            const PageTrace& trace = page.traces[row];
            for (const std::size_t i : {std::size_t{0}, trace.samples.size() - 1})
                VERIFY_NEAR(trace.samples[i],
                            night.traces[row].samples[trace.first - night.traces[row].first + i],
                            scale.span / 300);
        }
    }

    void slowWavesCountAboveSeventyFiveMicrovolts() {
        REQUIRE(const auto recording, recordingWith({signalOf("C4-M1", 100, 90, [](double t) {
                    return (t > 35 && t < 45 ? 40 : 35) * sine(1, t);
                })}));
        REQUIRE(const Lead lead, analysisLead(*recording, {}));
        REQUIRE(const NightEvidence evidence,
                gatherEvidence(*recording, {}, {}, {}, EvidenceScope::slowWavesAlone));
        VERIFY_NEAR(evidence.epochs[Epoch{1}].slowWaveShare.value_or(0), 1.0 / 3, 0.04);
        REQUIRE(const Page page, readPage(*recording, {{{}, lead, {}}}, rangeOf({1})));
        const Measurement ruler = measure(page.traces[0], lead, {36s, 44s});
        VERIFY_NEAR(ruler.peakToPeak, 80, 0.1);
        VERIFY_NEAR(ruler.frequencyHz.value_or(0), 1, 0.01);
    }

    void realMontagesAreBuilt() {
        NEED_REAL_DATA();
        REQUIRE(const auto nox, Recording::open(realData("edf/nox_a1_utf8_header.edf")));
        QCOMPARE(labelsOf(aasmMontage(*nox)).mid(0, 5).join(' '), "E1-M2 E2-M2 F4-M1 C4-M1 O2-M1");
        VERIFY_CONTAINS(labelsOf(aasmMontage(*nox)).join(','), "Abdomen,Chest");
        REQUIRE(const auto somnoscreen, Recording::open(realData("edf/somnoscreen_psg_15min.edf")));
        QCOMPARE(labelsOf(aasmMontage(*somnoscreen)).mid(0, 5).join(' '), "E1-M1 E2-M1 F4-M1 C4-M1 O2-M1");
        VERIFY_CONTAINS(aasmMontage(*somnoscreen).missing.join(' '), "E1-M2");
    }

    void aSavedMontageShowsWhatItCan() {
        REQUIRE(const auto recording, Recording::open(syntheticNight()));
        Montage montage = aasmMontage(*recording);
        montage.missing.clear();
        montage.rows[1].source = "Lost";
        QCOMPARE(Montage::fromJson(jsonText(montage.toJson())).value_or(Montage()), montage);
        const ResolvedMontage resolved = resolve(montage, *recording);
        QCOMPARE(resolved.leads.size(), montage.rows.size() - 1);
        VERIFY_CONTAINS(resolved.missing.value(0), "Lost");
    }

    void duplicateLabelsStayApart() {
        REQUIRE(const auto recording, recordingWith({signalOf("EEG", 100, 2, [](double) { return 10; }),
                                                     signalOf("EEG", 100, 2, [](double) { return 20; })}));
        REQUIRE(const Lead second, findLead(*recording, recording->channels()[1].name));
        REQUIRE(const auto samples, readLead(*recording, second, {}, 1));
        VERIFY_NEAR(samples[0], 20, 0.02);
    }

    void identitySurvivesAnonymising() {
        REQUIRE(const auto original, Recording::open(syntheticNight()));
        REQUIRE(const auto renamed, Recording::open(withHeaderField(8, "123 F 01-JAN-1970 Doe_Jane")));
        QCOMPARE(renamed->identity(), original->identity());
    }

    void mostlyFlatRecordingsDiffer() {
        REQUIRE(const auto one, flatBut(101));
        REQUIRE(const auto other, flatBut(102));
        REQUIRE(const auto same, flatBut(101));
        QCOMPARE(one->fingerprints().sampled, other->fingerprints().sampled);
        QVERIFY(one->identity() != other->identity());
        QCOMPARE(same->identity(), one->identity());
        QVERIFY(overwrite(one->path(), contentOf(other->path())));
        VERIFY_REFUSED(one->checkIsUnchanged(), "overwritten");
    }

    void aFileOverwrittenInPlaceOrReplacedIsNoticed() {
        NEED_UNIX();
        REQUIRE(const auto inPlace, Recording::open(syntheticNight()));
        QVERIFY(overwrite(inPlace->path(), contentOf(inPlace->path())));
        VERIFY_OK(inPlace->checkIsUnchanged());
        REQUIRE(const auto changed, Recording::open(syntheticNight()));
        QVERIFY(overwrite(changed->path(), withFirstSampleChanged(*changed)));
        VERIFY_REFUSED(changed->checkIsUnchanged(), "overwritten");
        VERIFY_REFUSED(changed->read(changed->channels()[0], {}, 10), "overwritten");

        REQUIRE(const auto replaced, Recording::open(syntheticNight()));
        VERIFY_OK(writeAtomically(replaced->path(), withFirstSampleChanged(*replaced)));
        QVERIFY(overwrite(replaced->path(), "0"));
        VERIFY_REFUSED(replaced->checkIsUnchanged(), "overwritten");
    }

    void aFileThatGrewIsTheSame() {
        NEED_UNIX();
        const QByteArray whole = contentOf(syntheticNight());
        REQUIRE(const auto inPlace, Recording::open(scratchFile("half.edf", whole.first(whole.size() / 2))));
        QVERIFY(overwrite(inPlace->path(), whole));
        VERIFY_OK(inPlace->checkIsUnchanged());
        REQUIRE(const auto replaced, Recording::open(scratchFile("half.edf", whole.first(whole.size() / 2))));
        VERIFY_OK(writeAtomically(replaced->path(), whole));
        QVERIFY(overwrite(replaced->path(), "0"));
        VERIFY_OK(replaced->checkIsUnchanged());
        REQUIRE(const auto grown, Recording::open(replaced->path()));
        QCOMPARE(grown->fingerprints().opening, replaced->fingerprints().opening);
    }

    void resmedsEventFileOpensAndIsProtected() {
        NEED_REAL_DATA();
        REQUIRE(const auto events, Recording::open(realData("field/resmed_EVE.edf")));
        QVERIFY(events->channels().empty());
        QCOMPARE(events->annotations().size(), 4);
        QCOMPARE(events->annotations()[1], (Annotation{120s, 14s, "Obstructive Apnea"}));
        VERIFY_REFUSED(checkIsNoRecording(events->path()), "never overwritten");
    }

    void parsingStopsAtTheLimitOfAnnotations() {
        const QByteArray list = "+1\x14" + QByteArray("x\x14").repeated(maxAnnotations + 500);
        QCOMPARE(parseAnnotations(list).annotations.size(), maxAnnotations + 1);
    }

    void badFilesAreRefusedByNameAndCause() {
        VERIFY_REFUSED(Recording::open(scratchFile("letter.edf", "Dear colleague")), "letter.edf");
        VERIFY_REFUSED(Recording::open(withHeaderField(252, "2000")), "limit of 1024");
        VERIFY_REFUSED(Recording::open(withHeaderField(244, "9999999 ")), "limit of 14 days");
        REQUIRE(const auto brief,
                recordingWith({signalOf("EEG", 100, 29, [](double t) { return sine(9, t); })}));
        VERIFY_REFUSED(analysisLead(*brief, {}), "shorter than one epoch");
        REQUIRE(const auto heart,
                recordingWith({signalOf("ECG", 100, 60, [](double t) { return sine(1, t); })}));
        VERIFY_REFUSED(analysisLead(*heart, {}), "no channel is labelled as EEG");
    }

    void aGapOfAMonthIsRefused() {
        QByteArray bytes = contentOf(syntheticNight()).replace(192, 5, "EDF+D");
        const QByteArray stamp = "+2600000\x14\x14";
        QVERIFY(bytes.contains("+1199\x14\x14"));
        bytes.replace(bytes.lastIndexOf("+1199\x14\x14"), stamp.size(), stamp);
        VERIFY_REFUSED(Recording::open(scratchFile("month.edf", bytes)), "limit of 14 days");
    }

    void aRecordingRemovedOrCutWhileOpenGivesNoWrongSample() {
        NEED_UNIX();
        REQUIRE(const auto removed, Recording::open(syntheticNight()));
        REQUIRE(const auto before, removed->read(removed->channels()[0], {50'000}, 100));
        QVERIFY(QFile::remove(removed->path()));
        QCOMPARE(removed->read(removed->channels()[0], {50'000}, 100).value_or(std::vector<float>()), before);
        REQUIRE(const auto cut, Recording::open(syntheticNight("cut.edf")));
        QVERIFY(QFile::resize(cut->path(), 20'000));
        VERIFY_REFUSED(cut->read(cut->channels()[0], {50'000}, 100), "cut.edf");
    }

    void filesAreWrittenWholeOrNotAtAll() {
        NEED_UNIX();
        const QString path = scratchFile("table.csv", "old");
        VERIFY_REFUSED(writeAtomically("/proc/read-only.csv", "new"), "/proc/read-only.csv");
        const QString edf = scratch("full.edf");
        {
            const FullDisk full(1000);
            QVERIFY(!writeAtomically(path, QByteArray(5000, 'x')));
            QVERIFY(!writeSyntheticNight(edf, 4));
        }
        QCOMPARE(contentOf(path), "old");
        QVERIFY(QFileInfo(edf).dir().isEmpty());
    }
};

const bool hasRecordingTest = addSuite<RecordingTest>("recording");

} // namespace nightscore::test

#include "recording_test.moc"
