#include "core/base/common/files.h"
#include "core/night/exchange/alignment.h"
#include "tests/core/scoring_words.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class MarkersTest : public Suite {
    Q_OBJECT

    static QString field(const QString& name) {
        return NIGHTSCORE_SOURCE "/tests/fixtures/field-0.2/" + name;
    }
    static QString night() { return "W W N1 N2 N2 N2 N3 N3 N3 N2 R R R N2 N1 W"; }
    static ImportSettings coded(const char* table) { return codesNamed(table).value_or(StageCodes()); }
    static Json reportOf(const QString& name) { return cli({"report", field(name), "--json"}).json(); }
    static QString warningsOf(const Result<ScoringDocument>& document) {
        return document ? document->warnings.join(' ') : document.error().message;
    }

    enum class Form : std::uint8_t { epochs, bouts, moments, changes };

    static std::vector<Annotation> annotationsOf(const Hypnogram& stages, Form form,
                                                 const QStringList& words) {
        std::vector<Annotation> annotations;
        for (const auto& [stage, epochs] : boutsOf(stages)) {
            const bool isOneRow = form == Form::bouts || form == Form::changes;
            for (Epoch epoch = epochs.first; epoch < (isOneRow ? epochs.first + 1 : epochs.end); ++epoch) {
                const Time length = isOneRow ? epochs.time().length() : epochLength;
                annotations.push_back(
                    {onsetOf(epoch), form <= Form::bouts ? length : Time(), words[int(stage)]});
            }
        }
        return annotations;
    }

    /// At whole hundredths of a second, so that some fall on the start of an epoch.
    static std::vector<Annotation> markersOver(Time length, std::mt19937& random) {
        std::vector<Annotation> markers;
        const Time size = std::array<Time, 3>{0ms, 10ms, 500ms}[random() % 3];
        for (Time beat = 370ms; beat < length; beat += 900ms + random() % 11 * 10ms)
            markers.push_back({beat, size, "R"});
        const QStringList triggers{"S  1", "S  2", "S  3", "R  1", "S 12", "Stimulus/S  4"};
        for (auto count = random() % 300; count > 0; --count)
            markers.push_back({random() % (length / 10s) * 10s, size, triggers[qsizetype(random() % 6)]});
        return markers;
    }

private slots:
    void theRefusedFormsGiveTheNight() {
        for (const char* name : {"long_headings.tsv", "snooz.tsv", "luna_epochs.annot", "luna_elapsed.annot",
                                 "luna_instance.annot", "remlogic_sleep_re.txt", "wfdb_text.txt"})
            QCOMPARE(name + outcomeOf(importScoring(field(name))), name + night());
        QCOMPARE(outcomeOf(importScoring(field("one_line.txt"), coded("yasa"))), night());
        QCOMPARE(outcomeOf(importScoring(field("aligned_columns.txt"))), night() + " ?");
        QCOMPARE(outcomeOf(importScoring(field("ucddb_8.txt"), coded("ucddb"))), "W N1 N2 ? N2 R");
        QCOMPARE(eventsOf(importScoring(field("snooz.tsv"))), "spindle 100.2+0.9");
        QCOMPARE(outcomeOf(importText("W N1 N2 N2 R\n")), "W N1 N2 N2 R");
        VERIFY_REFUSED(importText("W,N1,,N2,R\n"), "--empty-lines");
        QCOMPARE(outcomeOf(importText("0    Wake\n30   Stage 1\n60   Stage 2\n")), "W N1 N2");
        QCOMPARE(outcomeOf(importText("W\t.\te:1\te:2\nN2\t.\te:3\t.\n")), "W W N2");
    }

    void wfdbTextOfOtherDatabasesIsRead() {
        const auto mitBih =
            importText("    0:00.004        1     \"    0    0    0\tW\n    0:30.000     7500     \"    0    "
                       "0    0\t2 OA\n    1:00.000    15000     \"    0    0    0\tR\n");
        QCOMPARE(outcomeOf(mitBih), "W N2 R");
        VERIFY_CONTAINS(warningsOf(mitBih), "OA (1)");
        QCOMPARE(outcomeOf(importText(
                     "[22:09:33.000 01/01/2007]  0  \"  0  0  0\tSLEEP-S0 30 W ROC-LOC\n[22:10:03.000 "
                     "01/01/2007]  3840  \"  0  0  0\tSLEEP-S2 30 S2 ROC-LOC\n")),
                 "W N2");
        VERIFY_REFUSED(
            importText(
                "    0:00.214       77     N    0    0    0\n    0:01.028      370     N    0    0    0\n"),
            "no stages");
    }

    void triggersAndSignalsAreNoScoring() {
        VERIFY_REFUSED(importScoring(field("triggers_events.tsv")), "it holds no scoring");
        VERIFY_REFUSED(importScoring(field("domino_analog.txt")), "samples of a signal");
        VERIFY_REFUSED(importText("onset,duration,label\n0,0,S1\n30,0,S2\n60,0,S3\n90,0,S1\n"), "S1 (2)");
        const QByteArray remarks = "onset,label\n312,Wake\n1047,N2\n5003,REM\n";
        VERIFY_REFUSED(importText(remarks), "--times changes");
        ImportSettings settings;
        settings.times = TimeMeaning::changes;
        REQUIRE(const auto stated, importText(remarks, settings));
        QCOMPARE(std::ranges::count(stated.stages, Stage::n2), 132);
        QCOMPARE(outcomeOf(importText("onset,label\n0,W\n60,S1\n90,S2\n150,REM\n")), "W W N1 N2 N2 R");
        QCOMPARE(outcomeOf(importText("onset,duration,label\n0,60,W\n31.5,0,1\n60,30,N2\n95,0,2\n")),
                 "W W N2");
    }

    void markersChangeNoStage() {
        const std::array vocabularies{
            QStringList{"W", "N1", "N2", "N3", "R"}, QStringList{"Wake", "S1", "S2", "S3", "REM"},
            QStringList{"Sleep stage W", "Sleep stage 1", "Sleep stage 2", "Sleep stage 3", "Sleep stage R"}};
        for (unsigned seed = 0; seed < 24; ++seed) {
            std::mt19937 random(seed);
            Hypnogram stages(3, Stage::wake);
            while (stages.size() < 60)
                stages.insert(stages.end(), 2 + random() % 5, scoredStages[random() % 5]);
            stages.insert(stages.end(), {Stage::n2, Stage::wake});
            std::vector<Annotation> annotations =
                annotationsOf(stages, Form(seed % 4), vocabularies[seed % 3]);
            std::ranges::copy(markersOver(onsetOf(stages.endEpoch()) + 2min, random),
                              std::back_inserter(annotations));
            std::ranges::stable_sort(annotations, {}, &Annotation::onset);
            QByteArray table = "onset\tduration\ttrial_type\n";
            for (const Annotation& one : annotations)
                table += QString("%1\t%2\t%3\n")
                             .arg(toSeconds(one.onset))
                             .arg(toSeconds(one.duration))
                             .arg(one.text)
                             .toUtf8();
            const QString expected = QString::number(seed) + namesOf(stages);
            QCOMPARE(QString::number(seed) + outcomeOf(importText(table)), expected);
            const QString edf = scratch("marked.edf");
            VERIFY_OK(writeEdf(edf, {.annotations = annotations}));
            QCOMPARE(QString::number(seed) + outcomeOf(importScoring(edf)), expected);
        }
    }

    void aRowOfNoLengthReplacesNoStage() {
        QCOMPARE(outcomeOf(importScoring(field("mne_cropped.edf"))), "N1 N2 N2");
        const auto table = importText("onset,duration,stage\n0,0,W\n0,30,N1\n30,60,N2\n60,0,R\n");
        QCOMPARE(outcomeOf(table), "N1 N2 N2");
        VERIFY_CONTAINS(warningsOf(table), "R (1), W (1)");
    }

    void shortEpochsAreCounted() {
        const auto merged =
            importText("onset,duration,stage\n0,20,W\n20,20,W\n40,20,N2\n60,20,N2\n80,20,R\n100,20,R\n");
        QCOMPARE(outcomeOf(merged), "W N2 N2 R");
        VERIFY_CONTAINS(warningsOf(merged), "6 epochs of 20 s");
        QCOMPARE(warningsOf(importScoring(field("night.eannot"))), QString());
    }

    void whatAFileScoresIsRead() {
        QCOMPARE(eventsOf(importScoring(field("resmed_ends_EVE.edf"))),
                 "ignore 0+0, obstructive apnea 200+20");
        QCOMPARE(eventsOf(importScoring(field("resmed_CSL.edf"))), "ignore 0+0, cheyne-stokes 60+340");
        QCOMPARE(eventsOf(importScoring(field("wonambi_poor.xml"))), "artefact 120+30");
        QCOMPARE(eventsOf(importScoring(field("mne_bad.csv"))),
                 "artefact 95+20, artefact 125+20, arousal 160+6");
        VERIFY_CONTAINS(eventsOf(importScoring(field("rml_positions.rml"))), "position/left 300+0");
        QCOMPARE(eventsOf(importText("onset,label\n10,Arousal start\n16,Arousal end\n40,End of artefact\n")),
                 "arousal 10+6");
        QCOMPARE(
            eventsOf(importText("epoch,stage,position\n1,W,Unknown\n2,N1,Supine\n3,N2,Supine\n4,N2,Left\n")),
            "position/supine 30+0, position/left 90+0");
        REQUIRE(const auto periodic, importScoring(field("rml_periodic.rml")));
        VERIFY_CONTAINS(ignoredLabelNotes(periodic).join(' '), "PeriodicRespiration (2)");
    }

    void vendorsLabelsHoldBackNoIndex() {
        QCOMPARE(reportOf("rml_periodic.rml")["ahi"], 18.0);
        QCOMPARE(reportOf("rml_two_legs.rml")["limb_movements"], 4);
        QCOMPARE(reportOf("embla_labels.xml")["ahi"], 6.0);
        const QString events = eventsOf(importScoring(field("embla_labels.xml")));
        for (const char* type : {"rera", "leg movement", "bradycardia", "tachycardia", "atrial fibrillation",
                                 "pause", "cheyne-stokes"})
            VERIFY_CONTAINS(events, type);
    }

    void nobodysStagesArePassedOverUnnamed() {
        VERIFY_REFUSED(importScoring(field("scorer_column.tsv")), "(A, B)");
        ImportSettings settings;
        settings.scorer = 1;
        QCOMPARE(outcomeOf(importScoring(field("scorer_column.tsv"), settings)), night());
        QCOMPARE(outcomeOf(importText("epoch,stage,scorer\n1,W,A\n2,N1,B\n")), "W N1");
        REQUIRE(const auto byModel, importScoring(field("stage_ai_events.tsv"), coded("yasa")));
        QCOMPARE(namesOf(byModel.stages), night() + " ?");
        QCOMPARE(byModel.provenance.unreviewed.size(), 16);
        const QByteArray both = "onset\tduration\tstage_ai\tstage_hum\n0\t30\tW\tN1\n";
        QCOMPARE(outcomeOf(importText(both)), "N1");
        VERIFY_CONTAINS(warningsOf(importText(both)), "stageai");
        const QByteArray two = "onset,stage_anna,stage_ben,zustand\n0,W,N1,N2\n";
        VERIFY_REFUSED(importText(two), "stageanna, stageben");
        settings = {};
        settings.stageColumn = "Zustand";
        QCOMPARE(outcomeOf(importText(two, settings)), "N2");
        QCOMPARE(outcomeOf(importText("onset\tduration\tvigilance\n0\t30\tW\n30\t30\tN2\n")), "W N2");
    }

    void lunaKnowsTheNamesInOurNsrrXml() {
        REQUIRE(const auto document,
                importText("onset,duration,label\n1,12,Obstructive hypopnea\n20,12,Central "
                           "hypopnea\n40,12,Mixed hypopnea\n60,4,PLM arousal\n"));
        const QByteArray xml = writeNsrr(document).bytes;
        for (const char* known :
             {">Obstructive Hypopnea<", ">hypopnea_central<", ">Hypopnea|Hypopnea<", ">Arousal (ARO Limb)<"})
            QVERIFY2(xml.contains(known), known);
        QCOMPARE(eventsOf(importText(xml)), eventsOf(document));
    }

    void brainVisionsTypesAreKept() {
        NEED_REAL_DATA();
        VERIFY_REFUSED(importScoring(realData("field-0.2/bv_r_peaks.vhdr")), "it holds no scoring");
        QCOMPARE(eventsOf(importScoring(realData("field-0.2/bv_bad_interval.vhdr"))), "artefact 60+15");
        REQUIRE(const auto vAmp, Recording::open(realData("field-0.2/bv_vamp.ahdr")));
        QCOMPARE(vAmp->span(), 120s);
    }

    void bidsIsReadAsDataSetsAre() {
        NEED_REAL_DATA();
        QCOMPARE(outcomeOf(importScoring(
                     realData("field-0.2/bids_inherited/sub-01/eeg/sub-01_task-sleep_events.tsv"))),
                 night());
        const QStringList beside =
            scoringsBeside(realData("field-0.2/bids_scoring_apart/sub-01/eeg/sub-01_task-sleep_eeg.edf"));
        QCOMPARE(beside.size(), 2);
        QCOMPARE(outcomeOf(importScoring(beside.front())), night());
    }
};

const bool hasMarkersTest = addSuite<MarkersTest>("markers");

} // namespace nightscore::test

#include "markers_test.moc"
