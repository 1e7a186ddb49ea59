#include "core/base/common/files.h"
#include "core/base/common/json.h"
#include "tests/support/lab.h"

#include <QProcess>

namespace nightscore::test {

class CommandLineTest : public Suite {
    Q_OBJECT

private slots:
    void everyCommandHasHelp() {
        for (const QString command :
             {"info",         "spectra",      "features",      "stage",      "evaluate",     "train",
              "adapt",        "experiments",  "convert",       "compare",    "report",       "events",
              "batch",        "merge",        "demo",          "cases list", "cases export", "cases add",
              "cases import", "cases backup", "cases restore", "cases sign", "cases record", "cases amend"}) {
            const Run run = cli(command.split(' ') << "--help");
            QCOMPARE(run.code, 0);
            VERIFY_CONTAINS(run.out, "--help");
        }
    }

    void exitCodesTellBadInputFromBadUsage() {
        QCOMPARE(cli({"stage"}).code, 2);
        QCOMPARE(cli({"stage", syntheticNight(), "--head", "psychic"}).code, 2);
        QCOMPARE(cli({"batch", "in", "-o", "out", "--shard", "0/2"}).code, 2);
        const Run run = cli({"spectra", scratchFile("notes.edf", "hello")});
        QCOMPARE(run.code, 1);
        VERIFY_CONTAINS(run.err, "notes.edf");
    }

    void aNightGoesFromRecordingToReport() {
        const QString night = syntheticNight();
        QCOMPARE(cli({"info", night, "--json"}).json().at("duration_s").get<int>(), 1200);
        QVERIFY(cli({"spectra", night}).out.startsWith("epoch,onset_s,offset,exponent,r_squared,"));
        const QString stages = scratch("stages.csv");
        const QString attention = scratch("attention.csv");
        QCOMPARE(cli({"stage", night, "--head", "ra", "-o", stages, "--attention", attention}).code, 0);
        QVERIFY(contentOf(stages).startsWith("epoch,onset_s,clock,stage,p_W,p_N1,p_N2,p_N3,p_R"));
        QVERIFY(contentOf(attention).startsWith("epoch,source_epoch,weight"));

        const QString edf = scratch("stages.edf");
        VERIFY_CONTAINS(cli({"convert", stages, "-o", edf}).err, "40");
        QCOMPARE(cli({"compare", stages, edf, "--json"}).json().at("accuracy").get<double>(), 1.0);
        QVERIFY(cli({"events", night}).out.startsWith("onset_s,duration_s,label,channel"));
        const QString asleep = scratchFile("asleep.eannot", QByteArray("N2\n").repeated(40));
        const QString events =
            scratchFile("events.csv", "onset_s,duration_s,label,channel\n100,12.5,hypopnea,Flow\n");
        QCOMPARE(cli({"report", asleep, "--recording", night, "--events", events, "--json"})
                     .json()
                     .at("ahi")
                     .get<double>(),
                 3.0);
        const QString pdf = scratch("report.pdf");
        QCOMPARE(cli({"report", stages, "--recording", night, "--beta", "-o", pdf}).code, 0);
        QCOMPARE(pdfText(pdf).count('\f'), 2);
    }

    void casesAreAddedImportedAndExported() {
        const QString database = scratch("cases.db");
        const auto cases = [&](const QStringList& arguments) {
            return cli(QStringList{"--database", database, "cases"} + arguments);
        };
        const QString night = syntheticNight();
        QCOMPARE(cases({"add", night}).code, 0);
        QCOMPARE(cases({"list", "--json"}).json().at(0).at("recording").get<QString>(), night);
        QCOMPARE(cases({"backup"}).code, 0);
        QCOMPARE(cases({"import", "1", scratchFile("long.eannot", QByteArray("R\n").repeated(400))}).code, 1);
        QCOMPARE(cases({"list", "--json"}).json().at(0).at("scorings").size(), 1);
        const QString scoring = scratchFile("right.eannot", QByteArray("R\nN2\n").repeated(20));
        QCOMPARE(cases({"import", "1", scoring, "--author", "=1+1"}).code, 0);
        QCOMPARE(cases({"export", "1"}).out, cli({"convert", scoring}).out);
        VERIFY_CONTAINS(cases({"table"}).out, ",in review,0,20,20,100,");
        QCOMPARE(cases({"restore"}).code, 0);
        QCOMPARE(cases({"list", "--json"}).json().at(0).at("status").get<QString>(), "new");
        QCOMPARE(cases({"check"}).out, "ok\n");
    }

    void cudaIsUsedOrRefusedWithAReason() {
        NEED_HELPER();
        const Run run = cli({"stage", syntheticNight(), "--head", "lstm", "--device", "cuda"});
        QCOMPARE(run.code, run.err.contains("the device cuda cannot be used") ? 1 : 0);
    }
};

const bool hasCommandLineTest = addSuite<CommandLineTest>("command_line");

} // namespace nightscore::test

#include "command_line_test.moc"
