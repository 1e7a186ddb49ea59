#include "core/base/common/files.h"
#include "core/night/exchange/exchange.h"
#include "core/night/exchange/import_choices.h"
#include "core/night/scoring/edits.h"
#include "tests/support/support.h"

#include <QProcess>

namespace nightscore::test {

class ProvenanceTest : public Suite {
    Q_OBJECT

    static QString field(const QString& name) { return NIGHTSCORE_SOURCE "/tests/fixtures/field/" + name; }

    static QString copyOfField(const QString& name) { return scratchFile(name, contentOf(field(name))); }

    /// What it wrote to standard error, with `failed` before it if it did.
    static QString cli(const QStringList& arguments) {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/nightscore-cli", arguments);
        process.waitForFinished();
        return (process.exitCode() == 0 ? "" : "failed ") + process.readAllStandardError();
    }

    static ScoringDocument proposedDocument() {
        ScoringDocument document{
            .stages = stagesOf("W N1 N2 N2 ? R"),
            .events = {eventAt(EventType::hypopnea, 40, 12), eventAt(EventType::desaturation, 50, 20)}};
        document.events[1].details = {.depthPercent = 4.5, .nadirPercent = 88};
        document.provenance = {.program = "Nightscore " + QString(NIGHTSCORE_VERSION),
                               .model = "moving-average 0a1b2c3d",
                               .unreviewed = {{1}, {2}, {5}},
                               .hypopneaRule = HypopneaRule::fourPercent,
                               .limits = {{"hypopnea_drop", 40.5}},
                               .scored = std::set{Family::arousals, Family::breathing},
                               .lookedFor = {EventType::atrialFibrillation},
                               .unreviewedFamilies = {Family::oxygen}};
        return document;
    }

    static Result<ScoringDocument> throughFile(const ScoringDocument& document, const ExportFormat& format) {
        const QString path = scratch(QString("out") + format.extension);
        RETURN_IF_ERROR(exportScoring(document, format, path));
        return importScoring(path);
    }

    static ScoringDocument documentNaming(const QString& name) {
        ScoringDocument document = proposedDocument();
        document.start = {QDate(2021, 3, 27), QTime(23, 0)};
        document.patient = {name, name, name, QDate(1961, 1, 1)};
        document.format = document.provenance.program = name;
        document.warnings += name;
        document.provenance.limits[name.toStdString()] = 1;
        document.provenance.model = name.toLower() + " 0a1b2c3d";
        for (const EventTypeInfo& info : eventTypes())
            for (const QString& channel : {name, QString("Flow " + name)})
                document.events.push_back(eventAt(info.type, 60, 10, channel, name));
        document.events.push_back(eventAt(EventType::pressure, 70, 0, "19610101", "19610101"));
        return document;
    }

private slots:
    void provenanceComesBackAlsoFromAnAnonymousFile() {
        const ScoringDocument original = proposedDocument();
        ScoringDocument anonymous = original;
        anonymise(anonymous);
        for (const ExportFormat& format : exportFormats()) {
            REQUIRE(const ScoringDocument back, throughFile(anonymous, format));
            Provenance expected = original.provenance;
            if (!format.holdsStages) {
                expected.model.clear();
                expected.unreviewed.clear();
            }
            if (!format.holdsEvents)
                expected = {
                    .program = expected.program, .model = expected.model, .unreviewed = expected.unreviewed};
            QVERIFY2(back.provenance == (format.holdsProvenance ? expected : Provenance()), format.key);
            QVERIFY2(!format.holdsEvents || back.events == original.events, format.key);
        }
        REQUIRE(const ExportFormat eannot, exportFormatFor("eannot", {}));
        VERIFY_CONTAINS(exportScoring(original, eannot, {}).value_or(Exported()).warnings.join(' '),
                        "no room");
    }

    void everyTypeAndSubtypeComesBack() {
        ScoringDocument original{.stages = stagesOf("W")};
        for (const LabelMeaning& meaning : LabelMeaning::choices()) {
            if (meaning.stage)
                continue;
            original.events.push_back(meaning.eventFor("Mask 7"));
            original.events.back().onset = std::chrono::seconds(original.events.size());
            original.events.back().duration = 20s;
        }
        for (const ExportFormat& format : exportFormats()) {
            REQUIRE(const ScoringDocument back, throughFile(original, format));
            for (std::size_t i = 0; i < original.events.size() && format.holdsEvents; ++i)
                QVERIFY2(i < back.events.size() && back.events[i] == original.events[i],
                         qPrintable(format.key + original.events[i].title()));
        }
    }

    void eachFormatGetsItsOwnLabels() {
        QCOMPARE(labelOf({.type = EventType::arousal}), "EEG arousal");
        QCOMPARE(labelOf({.type = EventType::desaturation}, LabelStyle::nsrr),
                 "SpO2 desaturation|SpO2 desaturation");
        QCOMPARE(labelOf({.type = EventType::lightsOff}, LabelStyle::nsrr), "Lights Off");
    }

    void theTablesOfOurCommandsAreProposals() {
        REQUIRE(const auto staged,
                importScoring(scratchFile("a.csv", "epoch,stage,p_W,model\n1,W,1,\n2,N1,0,gru 0a1b2c3d\n")));
        QVERIFY(staged.provenance.unreviewed == std::set{Epoch{1}});
        QCOMPARE(staged.provenance.model, "gru 0a1b2c3d");
        REQUIRE(const auto found,
                importScoring(scratchFile("b.csv", "onset_s,duration_s,label,reason\n5,12,hypopnea,fell\n")));
        Scoring merged = scoringOf(staged);
        importEventsEdit(merged, scoringOf(found)).applyTo(merged);
        QVERIFY(merged.options.importedUnreviewed == std::set{Family::breathing});
    }

    void aSidecarOfTheFirstVersionIsReadAndReplaced() {
        const QString table = scratchFile("old.tsv", "onset\tduration\tstage\n0\t30\tW\n30\t30\tN1\n");
        const QString sidecar = withExtension(table, ".json");
        VERIFY_OK(writeAtomically(sidecar,
                                  R"({"trial_type": {"Description": "A sleep stage or the type of an event"},
            "stage": {"Levels": {"W": "Wake"}, "UnreviewedProposals": 1}})"));
        REQUIRE(const auto document, importScoring(table));
        QCOMPARE(document.provenance.unreviewed.size(), 2);
        REQUIRE(const ExportFormat bids, exportFormatFor("bids", {}));
        VERIFY_OK(exportScoring(document, bids, table));
        VERIFY_CONTAINS(contentOf(sidecar), "program=Nightscore");
    }

    void importChoicesKeepTheirStoredKeys() {
        const Json stored = Json::parse(R"({"codes": "rk", "stepSeconds": 5, "times": "", "timeUnit": "",
            "emptyLines": "", "encoding": "", "labels": "", "scorer": null, "despiteDoubts": true})");
        const auto choices = stored.get<ImportChoices>();
        QVERIFY(choices.despiteMisfits);
        QVERIFY(Json(choices) == stored);
    }

    void noInputAndNoStrangeFileIsReplaced() {
        NEED_UNIX();
        const QString hero = copyOfField("hero.json");
        const QString link = withExtension(hero, ".csv");
        QVERIFY(QFile::link(hero, link));
        VERIFY_CONTAINS(cli({"convert", hero, "-o", withExtension(hero, ".tsv")}), "No sidecar");
        VERIFY_CONTAINS(cli({"convert", field("night.eannot"), "-o", withExtension(hero, ".tsv")}),
                        "No sidecar");
        const QString other = field("hero_inconclusive.json");
        for (const QStringList& arguments :
             std::vector<QStringList>{{"convert", hero, "-o", link},
                                      {"compare", hero, other, "-o", hero},
                                      {"compare", other, hero, "--consensus", link}})
            VERIFY_CONTAINS(cli(arguments), "would replace an input");
        QCOMPARE(contentOf(hero), contentOf(field("hero.json")));
    }

    void aConsensusIsReviewedOnlyWhereAPersonAgrees() {
        const QString model = scratchFile("model.csv", "epoch,stage,reviewed\n1,W,0\n2,N1,0\n");
        const QString consensus = scratch("consensus.csv");
        VERIFY_CONTAINS(
            cli({"compare", model, model, scratchFile("person.txt", "W\nN2\n"), "--consensus", consensus}),
            "model.csv: Stages that are a model's proposal");
        REQUIRE(const auto document, importScoring(consensus));
        QCOMPARE(namesOf(document.stages), "W N1");
        QVERIFY(document.provenance.unreviewed == std::set{Epoch{1}});
    }

    void aMappingFileDecidesALabel() {
        const QString out = scratch("out.events.csv");
        QCOMPARE(cli({"convert", field("mesa_unsure.xml"), "-o", out, "--labels",
                      NIGHTSCORE_SOURCE "/tests/fixtures/formats/mapping.csv"}),
                 "");
        QCOMPARE(contentOf(out).count(",hypopnea,"), 20);
    }

    void aNamePlantedEverywhereReachesNoAnonymousFile() {
        REQUIRE(const ScoringDocument noted, importScoring(field("named_note.csv")));
        for (ScoringDocument document : {documentNaming("Jane"), noted}) {
            anonymise(document);
            for (const ExportFormat& format : exportFormats()) {
                const QString path = scratch(QString("out") + format.extension);
                VERIFY_OK(exportScoring(document, format, path));
                const QByteArray written =
                    (contentOf(path) + contentOf(withExtension(path, ".json"))).toLower();
                for (const char* detail : {"jane", "1961", "2021", "27.03"})
                    QVERIFY2(!written.contains(detail), format.key);
            }
        }
    }

    void whatIsSafeStaysInAnAnonymousFile() {
        ScoringDocument document{.events = {eventAt(EventType::position, 0, 0, "EEG C3-M2", "supine"),
                                            eventAt(EventType::pressure, 1, 0, "SpO2", "8.5")}};
        const Events safe = document.events;
        anonymise(document);
        QCOMPARE(document.events, safe);
        QCOMPARE(anonymousChannelName("ECG of Jane"), "ecg");
        QCOMPARE(anonymousModelName("gru Jane"), "gru");
    }
};

const bool hasProvenanceTest = addSuite<ProvenanceTest>("provenance");

} // namespace nightscore::test

#include "provenance_test.moc"
