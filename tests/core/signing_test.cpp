#include "core/base/common/files.h"
#include "core/desk/preferences.h"
#include "core/lab/commands/records.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class SigningTest : public Suite {
    Q_OBJECT

    QString database_;
    QString night_;

    Run run(const QString& command, const QStringList& more = {}) const {
        return cli(QStringList{"--database", database_} + command.split(' ') + more);
    }

    QString reportText(const QStringList& options = {}) const {
        const QString path = scratch("report.pdf");
        return run("report --case 1 --language en -o", QStringList{path} + options).code == 0 ? pdfText(path)
                                                                                              : QString();
    }

    /// 20 minutes of N2 with one apnea: an AHI of 3.
    void addScoredCase() {
        database_ = scratchDatabase();
        night_ = syntheticNight();
        QCOMPARE(run("cases add", {night_}).code, 0);
        QCOMPARE(run("cases import 1", {scratchFile("stages.eannot", QByteArray("N2\n").repeated(40))}).code,
                 0);
        QCOMPARE(run("cases import 1",
                     {scratchFile("events.csv", "onset_s,duration_s,label\n100,20,obstructive apnea\n")})
                     .code,
                 0);
    }

private slots:
    void eventsAloneAreMergedIntoTheCurrentScoring() {
        addScoredCase();
        QCOMPARE(run("cases list --json").json().at(0).at("scorings").size(), 2);
        QCOMPARE(run("report --case 1 --json").json().at("ahi").get<double>(), 3.0);
    }

    void eventsThatReplaceScoredOnesSaySoOrAreAdded() {
        addScoredCase();
        const QString more = scratchFile("more.csv", "onset_s,duration_s,label\n300,20,central apnea\n");
        QCOMPARE(run("cases import 1 --add", {more}).code, 0);
        QCOMPARE(run("report --case 1 --json").json().at("ahi").get<double>(), 6.0);
        VERIFY_CONTAINS(run("cases import 1", {more}).err, "took the place of 2");
        QCOMPARE(run("report --case 1 --json").json().at("ahi").get<double>(), 3.0);
    }

    void thePhysicianDoesNotSignForAPatientSinceCorrected() {
        addScoredCase();
        QCOMPARE(run("cases record 1 --set name=Wrong").code, 0);
        QCOMPARE(run("cases sign 1 --force --name Ann").code, 0);
        QCOMPARE(run("cases record 1 --set name=Right").code, 0);
        VERIFY_CONTAINS(run("cases sign 1 --language en --role physician --name Roy").err, "Amend");
        QCOMPARE(run("cases amend 1 --reason misspelt").code, 0);
        QCOMPARE(run("cases sign 1 --language en --force --name Ann").code, 0);
        QCOMPARE(run("cases sign 1 --language en --role physician --name Roy").code, 0);
        VERIFY_CONTAINS(reportText().section('\f', 0, 0), "Reason: misspelt");
    }

    void anAnonymousCopyLeavesTheCaseWithItsRecording() {
        addScoredCase();
        const QString copy = scratch("copy.edf");
        QCOMPARE(run("anonymise", {night_, "-o", copy}).code, 0);
        QCOMPARE(run("cases add", {copy}).code, 0);
        QVERIFY(QFile::remove(copy));
        QVERIFY(run("report --case 1 --json").json().at("spo2_lowest").is_number());
    }

    void theChecksStopASignatureAndArePrintedWhenItIsForced() {
        addScoredCase();
        const Run refused = run("cases sign 1 --language en --name Ann");
        QCOMPARE(refused.code, 1);
        VERIFY_CONTAINS(refused.err, "Lights off is not marked");
        VERIFY_CONTAINS(refused.err, "Patient details are missing");
        VERIFY_CONTAINS(run("cases sign 1 --language en --force --role physician --name Roy").err,
                        "scorer has not signed");
        VERIFY_CONTAINS(reportText(), "DRAFT");

        QCOMPARE(run("cases record 1 --set name=Jane --set id=P1 --set birth_date=1970-01-01 --set "
                     "indication=Snoring")
                     .code,
                 0);
        QCOMPARE(run("cases sign 1 --language en --force --name Ann").code, 0);
        const QString firstPage = reportText().section('\f', 0, 0);
        for (const QString words :
             {"Jane", "Indication: Snoring", "Scorer: Ann", "Physician: not signed",
              "Signed over these open points", "Lights off is not marked", "3.0", "normal", "Page 1 of 3"})
            VERIFY_CONTAINS(firstPage, words);
        VERIFY_CONTAINS(firstPage, "account " + (runsOnServer() ? "owner" : systemUserName()));
        QVERIFY(!firstPage.contains("DRAFT") && !firstPage.contains("details are missing"));
        VERIFY_CONTAINS(reportText().section('\f', 1, 1), "Jane · ID P1");
        QCOMPARE(run("cases sign 1 --force --name Bob").code, 1);
    }

    void aCaseWithNoOpenPointSignsWithoutForce() {
        addScoredCase();
        QCOMPARE(
            run("cases import 1",
                {scratchFile("lights.csv", "onset_s,duration_s,label\n0,0,lights off\n1200,0,lights on\n")})
                .code,
            0);
        QCOMPARE(run("cases record 1 --set name=Jane --set id=P1 --set birth_date=1970-01-01").code, 0);
        QCOMPARE(run("cases sign 1 --name Ann").code, 0);
    }

    void nothingChangesASignedReport() {
        addScoredCase();
        QCOMPARE(run("cases sign 1 --language en --force --name Ann").code, 0);
        const QByteArray json = run("report --case 1 --json").out;
        const QByteArray table = run("cases table").out;
        const QString text = reportText();
        QVERIFY(Json::parse(json.toStdString()).at("spo2_mean").is_number());
        VERIFY_CONTAINS(text, "Mean SpO2");

        const Preferences changed{.scorer = "Bob",
                                  .letterhead = {.heading = "Another lab", .paper = Paper::letter},
                                  .phrases = {"Fine."},
                                  .language = "de",
                                  .theme = "dark",
                                  .head = "ra",
                                  .device = "cpu",
                                  .blind = true,
                                  .notchHz = 50,
                                  .upperPaneSeconds = 10,
                                  .lowerPaneSeconds = 60,
                                  .doubtBelowPercent = 90,
                                  .hypopneaRule = HypopneaRule::fourPercent,
                                  .limits = {.shortestBreathingSeconds = 30}};
        changed.save();
        QVERIFY(QFile::remove(night_));
        const QStringList options{"--comments", "later", "--heading",           "new", "--scorer", "Eve",
                                  "--beta",     "--set", "interval_shortest=10"};
        QCOMPARE(run("report --case 1 --json", options).out, json);
        VERIFY_CONTAINS(run("report --case 1 --json", options).err, "frozen");
        QCOMPARE(reportText(options), text);
        QCOMPARE(
            run("cases import 1", {scratchFile("more.csv", "onset_s,duration_s,label\n300,20,hypopnea\n")})
                .code,
            1);

        QCOMPARE(run("cases import 1", {scratchFile("awake.eannot", QByteArray("W\n").repeated(40))}).code,
                 0);
        QCOMPARE(run("cases table").out, table);
        QCOMPARE(run("cases list --json").json().at(0).at("signed_by").get<QString>(), "Ann");
        QCOMPARE(run("cases record 1 --set name=Other").code, 0);
        QCOMPARE(run("report --case 1 --scoring 2 --json").out, json);
        QCOMPARE(run("cases delete 1").code, 1);
        QCOMPARE(run("cases sign 1 --force --name Bob").code, 0);
        QCOMPARE(run("cases list --json").json().at(0).at("signed_by").get<QString>(), "Bob");
        QCOMPARE(run("cases delete 1 --force").code, 0);
    }

    void thePhysicianAddsToWhatTheScorerFroze() {
        addScoredCase();
        QCOMPARE(run("cases sign 1 --language en --force --name Ann").code, 0);
        Json before = run("report --case 1 --json").json();
        QVERIFY(QFile::remove(night_));
        QCOMPARE(run("cases sign 1 --language en --role physician --name Roy --interpretation",
                     {"No <b>sleep</b> apnea."})
                     .code,
                 0);
        const Json after = run("report --case 1 --json").json();
        QVERIFY(after.at("signatures").at(0) == before.at("signatures").at(0) &&
                after.at("signatures").at(1).at("name") == "Roy");
        before["signatures"] = after["signatures"];
        QVERIFY(before.at("standing") == "preliminary" && after.at("standing") == "final");
        before["standing"] = after["standing"];
        before["interpretation"] = "No <b>sleep</b> apnea.";
        QCOMPARE(jsonText(after), jsonText(before));
        for (const QString words : {"Scorer: Ann", "Physician: Roy", "No <b>sleep</b> apnea."})
            VERIFY_CONTAINS(reportText().section('\f', 0, 0), words);
        QCOMPARE(run("cases sign 1 --role physician --name Eve").code, 1);

        QCOMPARE(run("cases amend 1 --reason", {"wrong onset"}).code, 0);
        const Json amended = run("report --case 1 --current --json").json();
        QVERIFY(amended.at("draft") == true && amended.at("interpretation").is_null());
    }

    void aNameInEveryTextFieldReachesNoAnonymousOutput() {
        const QString name = "Zbigniew";
        const QString night = scratchFile(name + ".edf", contentOf(syntheticNight()));
        REQUIRE(const Lab lab, Lab::with(night));
        database_ = lab.path;
        RecordEntries entries{{"birth_date", "1961-04-28"}};
        for (const char* key : {"name", "id", "referrer", "indication", "medicines", "history"})
            entries[key] = name;
        VERIFY_OK(editRecord(lab.store, lab.added.key, entries, name));
        VERIFY_OK(lab.store.setNotes(lab.added.key, name));
        Events events;
        for (const EventTypeInfo& info : eventTypes())
            events.push_back(eventAt(info.type,
                                     info.type == EventType::lightsOff ? 0 : 600 + 10 * double(events.size()),
                                     10, name, name));
        Scoring scoring = importedScoring(Hypnogram(40, Stage::n2), events);
        for (QString* text :
             {&scoring.options.comments, &scoring.options.positionMapping, &scoring.options.importedModel,
              &scoring.options.eegFindings, &scoring.options.ecgFindings, &scoring.options.behaviour})
            *text = name;
        scoring.options.printedEpochs = {{20}};
        VERIFY_OK(lab.store.scorings().addScoring(
            lab.added.key, {.info = {.author = name, .source = name, .reason = name}, .scoring = scoring}));
        Preferences preferences = Preferences::load();
        preferences.letterhead.heading = name;
        preferences.save();

        const bool writesSvg = !cli({"--help"}).out.contains("no Qt SVG");
        const auto everyOutput = [&](const QStringList& options) {
            QString all = run("cases table", options).out;
            for (const QString file : {"r.json", "r.pdf"}) {
                const QString path = scratch(file);
                run("report --case 1 -o", QStringList{path} + options);
                all += file.endsWith("pdf") ? pdfText(path) : contentOf(path);
            }
            for (const QString file : {"s.edf", "s.csv", "s.events.csv", "s.tsv", "s.annot", "s.eannot",
                                       "s.xml", "s-profusion.xml", "s.txt", "s.svg"}) {
                if (file.endsWith("svg") && !writesSvg)
                    continue;
                const QString path = scratch(file);
                all += run("cases export 1 -o", QStringList{path} + options).code == 0
                           ? contentOf(path) + contentOf(withExtension(path, ".json"))
                           : "failed";
            }
            return all;
        };
        const QString date = lab.added.start.date.toString(Qt::ISODate);
        QVERIFY(everyOutput({}).count(name) > 30);
        for (const QStringList& signature : {QStringList(), QStringList{"--force"},
                                             QStringList{"--role", "physician", "--interpretation", name}}) {
            if (!signature.isEmpty())
                QCOMPARE(run("cases sign 1 --name " + name, signature).code, 0);
            const QString anonymous = everyOutput({"--anonymous"});
            for (const QString& secret :
                 {name, date, QString("1961"), QDate::currentDate().toString(Qt::ISODate), QString("failed")})
                QVERIFY2(
                    !anonymous.contains(secret, Qt::CaseInsensitive),
                    qPrintable(anonymous.mid(anonymous.indexOf(secret, 0, Qt::CaseInsensitive) - 80, 200)));
        }
    }
};

const bool hasSigningTest = addSuite<SigningTest>("signing");

} // namespace nightscore::test

#include "signing_test.moc"
