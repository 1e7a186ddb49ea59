#include "core/night/exchange/alignment.h"
#include "core/night/exchange/exchange.h"
#include "tests/core/scoring_words.h"
#include "tests/support/support.h"

namespace nightscore::test {

class ReadingTest : public Suite {
    Q_OBJECT

    static QString field(const QString& name) { return NIGHTSCORE_SOURCE "/tests/fixtures/field/" + name; }

    static QString night() { return "W W W W N1 N1 N2 N2 N2 N2 N2 N2 N3 N3 N3 N3 R R R R"; }

private slots:
    void everyShapeOfOneNightGivesThatNight() {
        for (const char* name :
             {"stage_changes_only.edf", "visbrain_stage_end.txt", "stage_duration.csv", "mne_annot.csv",
              "nsrr_ontology.xml", "nsrr_lights.xml", "remlogic_fr.txt", "embla_export.xml", "wonambi.xml",
              "polysmith.xdf", "utime.ids", "yasa_hypno.json", "latency_type.txt", "letters_and_digits.txt",
              "luna_nsrr.annot", "alice.rml", "night.eannot"})
            QCOMPARE(name + outcomeOf(importScoring(field(name))), name + night());
        QCOMPARE(outcomeOf(importScoring(field("alice_ampm.csv"))), '?' + night().sliced(1));
        QCOMPARE(outcomeOf(importScoring(field("mne_annot_from_120s.csv"))), "? ? ? ? " + night());
        QCOMPARE(outcomeOf(importScoring(field("hero_inconclusive.json"))), "W N2 ?");
        REQUIRE(const auto recording, Recording::open(field("stage_changes_only.edf")));
        QCOMPARE(outcomeOf(importAligned(field("mne_annot.csv"), {}, NightFrame::of(*recording))), night());
    }

    void aStageHoldsUntilTheNextChange() {
        REQUIRE(const auto document, importScoring(field("changes_only_rk.edf")));
        QCOMPARE(std::ranges::count_if(document.stages, isSleep), 2 * 396);
        REQUIRE(const auto open, importText("onset,stage\n0,W\n60,N1\n150,N2\n"));
        QCOMPARE(namesOf(open.stages), "W W N1 N1 N1 N2");
        VERIFY_CONTAINS(unalignedWarnings(open).join(' '), "no end");
        QCOMPARE(namesOf(alignTo(open, {.epochs = 8}).document.stages), "W W N1 N1 N1 N2 N2 N2");
        QCOMPARE(outcomeOf(importText("onset,stage\n0,W\n30,W\n60,W\n150,N2\n180,N2\n")), "W W W ? ? N2 N2");
    }

    void twoReadingsAreRefusedUntilAnOptionDecides() {
        VERIFY_REFUSED(importScoring(field("blank_is_unscored.txt")), "lines 3 to 5");
        VERIFY_REFUSED(importScoring(field("visbrain_stage_end_headed.csv")), "--times ends");
        VERIFY_REFUSED(importText("epoch,stage\n1,W\n3,N1\n6,N2\n"), "--times changes");
        VERIFY_REFUSED(importText("10,20,hypopnea\n50,70,hypopnea\n"), "--times ends or");
        VERIFY_REFUSED(importText("onset (samples),stage\n0,W\n3000,N1\n"), "onsetsamples");
        VERIFY_REFUSED(importText("onset,stage\n0,W\n0.5,W\n1,N1\n"), "--time-unit");
        VERIFY_REFUSED(importText("onset;duration;label\n900;12;hypopnea\n1.200;12;hypopnea\n"),
                       "line 3: '1.200'");
        VERIFY_REFUSED(importText("onset;duration;label\n12.5;12;hypopnea\n1,200;12;hypopnea\n"),
                       "thousands");
        VERIFY_REFUSED(importText("onset;duration;label\n1,200;12;hypopnea\n3,600;12;hypopnea\n"),
                       "thousands");
        VERIFY_REFUSED(importText("Moment;Phase\n0;W\n1;N1\n"), "column named stage");
        ImportSettings settings;
        settings.emptyLines = EmptyLines::unscored;
        settings.times = TimeMeaning::ends;
        QCOMPARE(outcomeOf(importScoring(field("blank_is_unscored.txt"), settings)),
                 "W W ? ? ?" + night().sliced(10));
        QCOMPARE(outcomeOf(importScoring(field("visbrain_stage_end_headed.csv"), settings)), night());
        settings.times = TimeMeaning::changes;
        QCOMPARE(outcomeOf(importText("epoch,stage\n1,W\n3,N1\n6,N2\n", settings)), "W W N1 N1 N1 N2");
        settings.times = TimeMeaning::epochs;
        QCOMPARE(outcomeOf(importText("epoch,stage\n1,W\n3,N1\n6,N2\n", settings)), "W ? N1 ? ? N2");
    }

    void aValueASecondIsNoticed() {
        REQUIRE(StageCodes codes, codesNamed("yasa"));
        REQUIRE(const auto slow, importScoring(field("per_second.txt"), codes));
        QCOMPARE(slow.stages.size(), 600);
        VERIFY_CONTAINS(slow.warnings.join(' '), "--step 1.");
        codes.step = 1s;
        QCOMPARE(outcomeOf(importScoring(field("per_second.txt"), codes)), night());
    }

    void clocksAreFollowed() {
        REQUIRE(const auto spring, importScoring(field("spring_offsets.csv")));
        Hypnogram expected(90, Stage::n2);
        expected.resize(120, Stage::rem);
        QCOMPARE(namesOf(spring.stages), namesOf(expected));
        REQUIRE(const auto clockless, importScoring(field("n2_1h.csv")));
        VERIFY_REFUSED(importAligned(field("clock_events.csv"), {}, NightFrame::of(clockless)), "no clock");
        const NightFrame frame{.start = {.time = QTime(22, 40)}, .epochs = 120};
        QCOMPARE(eventsOf(importAligned(field("clock_events.csv"), {}, frame)),
                 "hypopnea 600+20, hypopnea 1800+20");
        REQUIRE(const auto recording, Recording::open(field("early_start.edf")));
        REQUIRE(const auto late, importAligned(field("early_start_nox.csv"), {}, NightFrame::of(*recording)));
        QCOMPARE(eventsOf(late), "analysis start 3600+0");
        QCOMPARE(sleepPeriodOf(late.stages).value_or(EpochRange()).first.index, 130);
    }

    void flagsBesideStagesAreLeftOut() {
        REQUIRE(const StageCodes codes, codesNamed("rk"));
        for (const char separator : {',', ' ', '\t'})
            QCOMPARE(
                outcomeOf(importText(contentOf(field("sleeptrip_flags.csv")).replace(',', separator), codes)),
                "W W N1 N2 N2 N3 R ?");
    }

    void eventsGetTheirTypes_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("milliseconds.csv") << "hypopnea 60+12";
        QTest::newRow("nsrr_ontology.xml") << "hypopnea 200+15, arousal 214+5";
        QTest::newRow("nsrr_labels.xml")
            << "position/supine 0+0, arousal 150+5, arousal 190+5, hypopnea 220+15";
        QTest::newRow("nsrr_lights.xml") << "lights off 60+0";
        QTest::newRow("luna_nsrr.annot")
            << "obstructive apnea 200+15, central apnea 240+15, hypopnea 280+15, leg movement/left 300+2, "
               "leg movement 320+2, artefact 330+10";
        QTest::newRow("alice.rml") << "lights off 0+0, position/supine 100+300, obstructive apnea 200+12, "
                                      "desaturation 210+12, leg movement 240+2, lights on 600+0";
        QTest::newRow("french_labels.csv")
            << "obstructive apnea 200+15, hypopnea/obstructive 230+15, hypopnea/central 260+15, mixed apnea "
               "290+15, central apnea 320+15, hypopnea/mixed 350+15";
        QTest::newRow("domino_flow.txt") << "obstructive apnea 3605+15, hypopnea 3665+15, hypopnea/central "
                                            "3725+15, hypopnea/obstructive 3785+15, desaturation 3845+15";
        QTest::newRow("domino_marker.txt") << "lights off 600+0, lights on 29400+0";
        QTest::newRow("resmed_EVE.edf")
            << "ignore 0+0, obstructive apnea 106+14, hypopnea 300+0, central apnea 409+11";
    }

    void eventsGetTheirTypes() {
        QFETCH(const QString, expected);
        QCOMPARE(eventsOf(importScoring(field(QTest::currentDataTag()))), expected);
    }

    void nearLabelsAreToldApart() {
        QCOMPARE(eventsOf(importText("onset,duration,label\n1,3,Arousal (Autonome)\n2,3,Cardiac Arousal "
                                     "(EEG)\n3,2,PLM\n4,127,PLM\n5,9,Hypopnea?\n")),
                 "autonomic arousal 1+3, arousal 2+3, leg movement 3+2, ignore 4+127, other 5+9");
        QCOMPARE(outcomeOf(importText("Undefined\nNo Stage\nStage 2\nS. Paradoxal\n")), "? ? N2 R");
        QCOMPARE(outcomeOf(importText("onset,type\n0,W\n60,Movement\n120,N2\n135,Movement\n180,R\n")),
                 "W W ? ? N2 N2 R");
        QCOMPARE(outcomeOf(importText("onset,duration,type\n0,30,W\n0,30,Artefact\n30,60,Unknown\n")),
                 "W ? ?");
        QCOMPARE(outcomeOf(importText("Sleep Stage\nStage 1\nStage 2\n")), "N1 N2");
        VERIFY_REFUSED(importText("onset,duration,label\n0,30,W\n30,60,Leggero\n90,30,R\n"),
                       "line 3: 'Leggero'");
        VERIFY_REFUSED(importScoring(field("four_stage_events.tsv")), "line 6: 'LIGHT' is neither N1 nor N2");
    }

    void theUserHasTheLastWord() {
        ImportSettings settings;
        QVERIFY(previewImport(field("mesa_unsure.xml"), settings).unknown ==
                std::vector<UnknownLabel>({{"Unsure", 16}}));
        QVERIFY(previewImport(field("four_stage_events.tsv"), settings).unknown ==
                std::vector<UnknownLabel>({{"LIGHT", 8}}));
        REQUIRE(settings.labels,
                LabelMapping::fromText(
                    "Label;Meaning\nunsure;Hypopnea/Central\nLight;N2\nHypopnea;ignore\n7;R\n"));
        REQUIRE(const auto mapped, importScoring(field("mesa_unsure.xml"), settings));
        QCOMPARE(std::ranges::count(mapped.events, EventType::hypopnea, &Event::type), 16);
        QCOMPARE(mapped.events.front(), eventAt(EventType::ignored, 50, 20, {}, "Hypopnea"));
        VERIFY_CONTAINS(outcomeOf(importScoring(field("four_stage_events.tsv"), settings)), "W N2 N2");
        QCOMPARE(eventsOf(importText("onset_s,duration_s,label,text\n5,20,other,Unsure\n", settings)),
                 "hypopnea/central 5+20");
        VERIFY_OK(settings.labels.remember());
        QVERIFY(LabelMapping::remembered().find("UNSURE") == settings.labels.find("Unsure"));
        QVERIFY(!LabelMapping::remembered().find("7"));
        VERIFY_OK(LabelMapping().remember());
        VERIFY_REFUSED(LabelMapping::fromText("a,arousal\nb,hypopnea/left\n"), "line 2");
        VERIFY_REFUSED(LabelMapping::fromText("a,arousal\nA,rera\n"), "two meanings");
    }

    void realScoringsLeaveOnlyFreeTextUnknown() {
        NEED_REAL_DATA();
        const QStringList remarks{"Nap starts", "Nap ends", "ook centrale hypopneus", "中文测试八个字"};
        for (const char* folder : {"scoring", "edf"})
            for (const QFileInfo& file :
                 QDir(realData(folder)).entryInfoList({"*.edf", "*.bdf", "remlogic*", "nox*.csv"}))
                for (const UnknownLabel& unknown : previewImport(file.filePath(), {}).unknown)
                    QVERIFY2(remarks.contains(unknown.label), qPrintable(unknown.label));
    }

    void aCodePageIsNamedOrRefused() {
        const QByteArray western = "onset,duration,event\n0,30,\xC9veil\n5,10,Hypopn\xE9"
                                   "e \x96 centrale\n";
        VERIFY_REFUSED(importText(western), "line 2: it is no text in the encoding UTF-8");
        ImportSettings settings;
        settings.encoding = "windows-1252";
        QCOMPARE(eventsOf(importText(western, settings)), "hypopnea/central 5+10");
        settings.encoding = "runes";
        VERIFY_REFUSED(importText(western, settings), "runes");
    }

    void aFormatsOwnEncodingIsRead() {
        const QByteArray remLogic = contentOf(field("remlogic_fr.txt"));
        QCOMPARE(outcomeOf(importText(QString::fromLatin1(remLogic).toUtf8())), night());
        QCOMPARE(outcomeOf(importText("RemLogic Event Export\nPatient:\tM\xFCller\n\nSleep Stage\tTime "
                                      "[hh:mm:ss]\nW\t23:00:00\nN1\t23:00:30\n")),
                 "W N1");
        const auto channelIn = [](const QByteArray& declared, const QByteArray& name) {
            const auto document = importText(
                "<?xml version='1.0' encoding='" + declared +
                "'?><CMPStudyConfig><EpochLength>30</EpochLength><ScoredEvents><ScoredEvent><Name>Hypopnea"
                "</Name><Start>5</Start><Duration>12</Duration><Input>" +
                name + "</Input></ScoredEvent></ScoredEvents></CMPStudyConfig>");
            return document ? document->events.at(0).channel : document.error().message;
        };
        QCOMPARE(channelIn("windows-1252", "N\xE9z \x96 2"), "Néz – 2");
        QCOMPARE(channelIn("utf-16", "Néz"), "Néz");
        VERIFY_CONTAINS(channelIn("UTF-8", "N\xE9z"), "no text in the encoding UTF-8");
        VERIFY_CONTAINS(channelIn("runes", "N\xE9z"), "no encoding named 'runes'");
    }

    void unicodeIsReadByItsMarkAndNeverCutShort() {
        const QByteArray wide("W\0\r\0\n\0R\0", 8);
        QCOMPARE(outcomeOf(importText("\xFF\xFE" + wide)), "W R");
        VERIFY_REFUSED(importText(wide), "line 1: it is no text in the encoding UTF-8");
        VERIFY_REFUSED(importText("W\rN1\rN\xE9"), "line 3: it is no text in the encoding UTF-8");
        QCOMPARE(textInRecording("caf\xE9"), "café");
        QCOMPARE(textInRecording("café"), "café");
    }

    void oneOfSeveralScorersIsChosen() {
        const auto rater = [](const QByteArray& stage) -> QByteArray {
            return "<rater><stages><epoch><epoch_start>0</epoch_start><epoch_end>30</epoch_end><stage>" +
                   stage + "</stage></epoch></stages></rater>";
        };
        const QByteArray text = "<annotations>" + rater("Wake") + rater("NREM1") + "</annotations>";
        VERIFY_REFUSED(importText(text), "--scorer-number");
        ImportSettings settings;
        settings.scorer = 2;
        QCOMPARE(outcomeOf(importText(text, settings)), "N1");
    }

    void polysmithsEventsCountFromItsSession() {
        const auto document = importScoring(NIGHTSCORE_SOURCE "/tests/fixtures/formats/polysmith.xdf");
        QCOMPARE(outcomeOf(document), "W N1");
        QCOMPARE(eventsOf(document), "lights off 5+0, central apnea 40+12");
    }

    void noColumnIsMisreadInSilence() {
        QCOMPARE(
            eventsOf(
                importText("Start,Duration,Event,Type\n100,15,Apnea,Central\n200,15,Hypopnea,Central\n")),
            eventsOf(importText("Start,Duration,Event\n100,15,Central apnea\n200,15,Central hypopnea\n")));
        VERIFY_REFUSED(importText("Epoch,Start,Duration,Event\n10,12,15,Hypopnea\n"), "first 30 s");
        VERIFY_REFUSED(importText("Start (ms),Duration,Event\n100000,15000,Hypopnea\n"), "no unit");
        VERIFY_REFUSED(importText("Time,Stage\n12:59:30,W\n01:00:00,N1\n"), "12-hour");
        const QByteArray twoScorers = "Epoch,Stage,Stage\n1,W,W\n2,N1,N2\n";
        VERIFY_REFUSED(importText(twoScorers), "--scorer-number");
        ImportSettings second;
        second.scorer = 2;
        QCOMPARE(outcomeOf(importText(twoScorers, second)), "W N2");
    }

    void aRefusalSaysWhatWouldHelp() {
        VERIFY_REFUSED(importText("{\n\"a\": 1\n}"), "no list of stages");
        VERIFY_REFUSED(importText("Dear colleague,\nhere it is\n"), "one stage a line");
        VERIFY_REFUSED(importText("PK\x03\x04"), "CSV");
        VERIFY_REFUSED(importText("<html></html>"), "root html");
    }
};

const bool hasReadingTest = addSuite<ReadingTest>("reading");

} // namespace nightscore::test

#include "reading_test.moc"
