#include "core/night/exchange/alignment.h"
#include "core/night/exchange/exchange.h"
#include "tests/support/support.h"

namespace nightscore::test {

class ExchangeTest : public Suite {
    Q_OBJECT

    static Result<ScoringDocument> importText(const QByteArray& text, const QString& codes = {}) {
        return importScoring(scratchFile("scoring.txt", text), codesNamed(codes).value_or(StageCodes()));
    }

    static ScoringDocument randomDocument(std::mt19937& random) {
        ScoringDocument document{.start = {QDate(2021, 3, 27), QTime(23, 59, 30)}};
        while (document.stages.size() < 40)
            document.stages.insert(document.stages.end(), 1 + random() % 6, Stage(random() % 6));
        const QStringList texts{"=1+1", "<b>&amp;", "'; --", "a,b;\"c\"", "打鼾"};
        for (int i = 0; i < 12; ++i) {
            using enum EventType;
            constexpr std::array types{arousal,   obstructiveApnea, centralApnea, mixedApnea, apnea, hypopnea,
                                       rera,      desaturation,     legMovement,  artefact,   note,  bookmark,
                                       lightsOff, lightsOn};
            const EventType type = types[random() % types.size()];
            const bool lasts = infoOf(type).family || type == artefact;
            document.events.push_back(eventAt(
                type, 90 * i + double(random() % 800) / 10, lasts ? 1 + double(random() % 300) / 10 : 0,
                lasts ? "Flow" : "", type == note ? texts[i % texts.size()] : ""));
        }
        return document;
    }

private slots:
    void everyRealScoringGivesItsCounts() {
        NEED_REAL_DATA();
        const QMap<QString, QString> codes{{"dreem_dodo_scorer1.json", "yasa"},
                                           {"bids_boas_events.tsv", "yasa"},
                                           {"ucddb002_stage.txt", "ucddb"}};
        int checked = 0;
        for (const auto& row : expectedRows("scoring/expected.tsv")) {
            if (row["file"].endsWith("_events.json"))
                continue;
            REQUIRE(const auto document,
                    importScoring(realData("scoring/" + row["file"]),
                                  codesNamed(codes[row["file"]]).value_or(StageCodes())));
            for (const Stage stage : scoredStages)
                QCOMPARE(std::ranges::count(document.stages, stage), row[nameOf(stage)].toInt());
            // A scoring that starts late has unscored epochs before its first row, which the table does not
            // count.
            const auto first =
                std::ranges::find_if(document.stages, [](Stage stage) { return stage != Stage::unscored; });
            const auto expected = row["unscored"].toInt() + row["gap_s"].toInt() / 30;
            QCOMPARE(std::count(expected > 0 ? document.stages.begin() : first, document.stages.end(),
                                Stage::unscored),
                     expected);
            ++checked;
        }
        QCOMPARE(checked, 12);
    }

    void everyExportComesBackTheSame() {
        for (unsigned seed = 1; seed <= 12; ++seed)
            for (const ExportFormat& format : exportFormats()) {
                std::mt19937 random(seed);
                const ScoringDocument original = randomDocument(random);
                const QString path = scratch(QString("out") + format.extension);
                VERIFY_OK(exportScoring(original, format, path));
                REQUIRE(const ScoringDocument back, importScoring(path));
                QVERIFY2(!format.holdsStages || back.stages == original.stages, format.key);
                QVERIFY2(!format.holdsEvents || back.events == original.events, format.key);
            }
    }

    void formatsWithNoRealSample_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("Profusion",
            "<CMPStudyConfig><EpochLength>30</EpochLength><SleepStages><SleepStage>0</"
            "SleepStage><SleepStage>4</SleepStage><SleepStage>5</SleepStage></SleepStages></CMPStudyConfig>");
        const auto nsrr = [](const char* name, int start) {
            return QString("<ScoredEvent><EventType>Stages|Stages</EventType><EventConcept>%1</"
                           "EventConcept><Start>%2</Start><Duration>30.0</Duration></ScoredEvent>")
                .arg(name)
                .arg(start)
                .toUtf8();
        };
        row("NSRR", "<PSGAnnotation><ScoredEvents>" + nsrr("Wake|0", 0) + nsrr("Stage 3 sleep|3", 30) +
                        nsrr("REM sleep|5", 60) + "</ScoredEvents></PSGAnnotation>");
        row("Domino",
            "Signal ID: SchlafProfil\\profil\nStart Time: 5/30/2024 11:59:30 PM\nRate: 30 s\n\n30.05.2024 "
            "23:59:30,000; Wach\n31.05.2024 00:00:00,000; N4\n31.05.2024 00:00:30,000; REM\n");
        row("Philips",
            "<PatientStudy><Acquisition><Sessions><Session><Duration>90</Duration></Session></Sessions></"
            "Acquisition><ScoringData><StagingData>"
            "<MachineStaging><Stage Type='REM' "
            "Start='0'/></MachineStaging><UserStaging><NeuroAdultAASMStaging><Stage Type='Wake' Start='0'/>"
            "<Stage Type='NonREM3' Start='30'/><Stage Type='REM' "
            "Start='60'/></NeuroAdultAASMStaging></UserStaging></StagingData></ScoringData></PatientStudy>");
        row("Luna", "class\tinstance\tchannel\tstart\tstop\tmeta\nW\t.\t.\t0\t30\t.\nN3\t.\t.\t30\t60\t."
                    "\nR\t.\t.\t60\t90\t.\n");
        row("ScoringHero",
            R"([[{"start":0,"end":30,"stage":"Wake"},{"start":30,"end":60,"stage":"N3"},{"start":60,"end":90,"stage":"REM"}],[]])");
        row("Dreem", "Dreem export\n\nSleep Stage\tTime "
                     "[hh:mm:ss]\tEvent\tDuration[s]\nSLEEP-S0\t23:59:30\tSLEEP-S0\t30\nSLEEP-S3\t00:00:"
                     "00\tSLEEP-S3\t30\nSLEEP-REM\t00:00:30\tSLEEP-REM\t30\n");
        row("spreadsheet", "\xEF\xBB\xBFNight of Mr X;;\r\n;;\r\nEPOCH; Stage "
                           ";\r\n1;wake;\r\n;;\r\n2;\"n3\";\r\n3;Rem;\r\n");
        row("lines", "# by hand\r Wake \rn3\rREM\r");
    }

    void formatsWithNoRealSample() {
        QFETCH(const QByteArray, text);
        REQUIRE(const ScoringDocument document, importText(text));
        QCOMPARE(namesOf(document.stages), "W N3 R");
    }

    void bareCodesAreNeverGuessed() {
        VERIFY_REFUSED(importText("0\n1\n5\n"), "--codes");
        QCOMPARE(namesOf(importText("0\n1\n5\n", "rk").value_or(ScoringDocument()).stages), "W N1 R");
        QCOMPARE(namesOf(importText("0\n1\n5\n", "ucddb").value_or(ScoringDocument()).stages), "W R N3");
    }

    void anUnknownStageNamesItsLine() { VERIFY_REFUSED(importText("W\nN2\nN7\n"), "line 3"); }

    void aSpreadsheetsErrorIsNoComment() {
        QCOMPARE(namesOf(importText("W\n#N/A\nN2\n").value_or(ScoringDocument()).stages), "W ? N2");
        VERIFY_REFUSED(importText("#WERT!\nW\nN2\n"), "line 1");
        VERIFY_REFUSED(importText("onset,stage\n0,W\n#REF!,N1\n60,N2\n"), "line 3: '#REF!' is neither");
        REQUIRE(const auto read, importText("epoch,onset_s,stage\n# Checked!\n#REF!,0,W\n2,30,N1\n"));
        QCOMPARE(namesOf(read.stages), "W N1");
        VERIFY_REFUSED(importText("epoch,onset_s,stage\n"), "no stages");
    }

    void anUnknownEventIsKeptAndListed() {
        REQUIRE(const auto document,
                importText("onset_s,duration_s,label\n5,12,Obstructive Apnea\n40,2,Hiccup\n"));
        QCOMPARE(document.events, Events({eventAt(EventType::obstructiveApnea, 5, 12),
                                          eventAt(EventType::other, 40, 2, {}, "Hiccup")}));
        VERIFY_CONTAINS(document.warnings.join(' '), "Hiccup");
    }

    void anotherNightIsNotAlignedSilently() {
        const NightFrame frame{{QDate(2020, 1, 2), QTime(23, 0)}, 100};
        const Hypnogram stages(100, Stage::n2);
        QVERIFY(alignTo({stages, {}, frame.start}, frame).misfits.isEmpty());
        QVERIFY(!alignTo({stages, {}, {QDate(2020, 3, 2), QTime(23, 0)}}, frame).misfits.isEmpty());
        QVERIFY(!alignTo({Hypnogram(60, Stage::n2)}, frame).misfits.isEmpty());
        QCOMPARE(
            namesOf(alignTo({Hypnogram(98, Stage::n2), {}, frame.start.after(60s)}, frame).document.stages)
                .left(9),
            "? ? N2 N2");
    }

    void timeAfterAWithheldStartSurvivesEdf() {
        const QString path = scratch("late.edf");
        REQUIRE(const ExportFormat edf, exportFormatFor("edf", {}));
        VERIFY_OK(exportScoring({stagesOf("N2 R"), {}, {edfUnknownDate(), QTime(0, 1)}}, edf, path));
        for (const QDate date : {edfUnknownDate(), QDate()}) {
            REQUIRE(const auto aligned, importAligned(path, {}, {{date, QTime(0, 0)}, 4}));
            QCOMPARE(namesOf(aligned.stages), "? ? N2 R");
        }
    }

    void limitsAreNamed() {
        VERIFY_REFUSED(importText("<?xml version='1.0'?><!DOCTYPE a [<!ENTITY x 'xx'><!ENTITY y "
                                  "'&x;&x;'>]><PSGAnnotation>&y;</PSGAnnotation>"),
                       "entities");
        VERIFY_REFUSED(importText(QByteArray("<a>").repeated(100)), "limit of 32");
        VERIFY_REFUSED(importText(QByteArray("[").repeated(100) + QByteArray("]").repeated(100)),
                       "limit of 32");
        VERIFY_REFUSED(importText("onset_s,stage\n0,W\n2600010,N2\n"), "limit of 14 days");
    }

    void textStaysTextAndRecordingsStayWhole() {
        const ScoringDocument document{stagesOf("W"), {eventAt(EventType::note, 1, 0, {}, "=1+1")}};
        REQUIRE(const ExportFormat events, exportFormatFor("events", {}));
        VERIFY_CONTAINS(exportScoring(document, events, {}).value_or(Exported()).bytes, ",'=1+1");
        const QString night = syntheticNight();
        const QByteArray before = contentOf(night);
        for (const ExportFormat& format : exportFormats())
            QVERIFY(!exportScoring(document, format, night));
        QCOMPARE(contentOf(night), before);
    }
};

const bool hasExchangeTest = addSuite<ExchangeTest>("exchange");

} // namespace nightscore::test

#include "exchange_test.moc"
