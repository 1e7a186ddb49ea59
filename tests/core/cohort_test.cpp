#include "core/base/common/files.h"
#include "core/lab/cohort/robust.h"
#include "core/night/spectra/spectra.h"
#include "core/staging/inspect/audit.h"
#include "core/staging/training/evaluation.h"
#include "tests/support/json_compare.h"
#include "tests/support/lab.h"
#include "tests/support/tables.h"

#include <numbers>

namespace nightscore::test {

class CohortTest : public Suite {
    Q_OBJECT

    static QString newFolder() {
        const QString folder = scratch("nights");
        QDir().mkpath(folder);
        return folder;
    }

    /// Ten minutes of the wave, over a little noise.
    static void writeNight(const QString& path, const std::function<double(double)>& wave,
                           const QString& unit = "uV") {
        std::mt19937 random(std::uint32_t(path.size()));
        std::normal_distribution noise(0.0, 2.0);
        VERIFY_OK(writeEdf(path, {.channels = {signalOf(
                                      "C4-M1", 100, 600,
                                      [&](double second) { return wave(second) + noise(random); }, unit)}}));
    }

    static void put(const QString& path, const QByteArray& text) { VERIFY_OK(writeAtomically(path, text)); }

    /// Between two bins, since Simpson's rule weighs every other one double.
    static double alphaWave(double second) { return 20 * sine(10.125, second); }

    /// a and b with scorings, and c with none.
    static QString threeNights() {
        const QString folder = newFolder();
        writeNight(folder + "/a.edf", alphaWave);
        put(folder + "/a.eannot", QByteArray("W\n").repeated(4) + QByteArray("N2\n").repeated(6) + "W\n" +
                                      QByteArray("N2\n").repeated(7) + "R\nR\n");
        QFile::copy(syntheticNight(), folder + "/b.edf");
        put(folder + "/b.eannot", QByteArray("W\n").repeated(5) + QByteArray("N2\n").repeated(35));
        QFile::copy(syntheticNight(), folder + "/c.edf");
        return folder;
    }

private slots:
    void theTablesOfANight() {
        const QString out = scratch("out");
        const Run run =
            cli({"cohort", threeNights(), "-o", out, "--by", "cycle,hour", "--epochs", "--events", "--pdf"});
        QVERIFY2(run.code == 0, qPrintable(run.err));
        const auto nights = csv::table(out, "nights");
        QCOMPARE(nights.size(), 3);
        QCOMPARE(nights[0]["stages_from"] + nights[1]["stages_from"] + nights[2]["stages_from"],
                 "scoringscoringmodel");
        QCOMPARE(csv::number(nights[0], "tst_min"), 7.5);
        QCOMPARE(csv::number(nights[0], "transitions_per_hour"), 4 / (7.5 / 60));
        QCOMPARE(csv::number(nights[0], "brief_awakenings"), 1);
        const csv::Cells n2 = csv::table(out, "bouts")[1];
        QCOMPARE(n2["stage"] + ' ' + n2["bouts"] + ' ' + n2["mean_min"] + ' ' + n2["longest_min"],
                 "N2 2 3.25 3.5");
        const csv::Cells waking = csv::table(out, "transitions")[5];
        QCOMPARE(waking["from_stage"] + waking["to_stage"], "N2W");
        VERIFY_NEAR(csv::number(waking, "probability"), 1 / 13.0, 1e-6);
        // A sine of 20 µV has a power of 200 µV², and the noise 4 µV² over 50 Hz.
        const csv::Cells wake = csv::table(out, "stages")[0];
        VERIFY_NEAR(csv::number(wake, "alpha"), 200.4, 4);
        VERIFY_NEAR(csv::number(wake, "beta"), 4 * 17 / 50.0, 0.1);
        QCOMPARE(csv::table(out, "hours")[0]["alpha"], wake["alpha"]);
        QCOMPARE(csv::table(out, "cycles")[0]["cycle"], "1");
        VERIFY_CONTAINS(pdfText(out + "/cohort.pdf"), "c.edf (model)");

        std::map<QString, QStringList> described;
        for (const csv::Cells& entry : csv::table(out, "dictionary")) {
            QVERIFY(!entry["method"].isEmpty());
            described[entry["table"]] += entry["column"];
        }
        for (const QString& name : QDir(out).entryList({"*.csv"}))
            QCOMPARE(QString(contentOf(out + '/' + name)).section('\n', 0, 0), described[name].join(','));
    }

    void simpsonsRuleIsExactForAParabola() {
        std::vector<float> density(41);
        for (std::size_t bin = 0; bin < density.size(); ++bin)
            density[bin] = float(bin * bin) / 16;
        VERIFY_NEAR(integralOf(density, 0.25, 1, 4), (64 - 1) / 3.0, 1e-9);
        VERIFY_NEAR(integralOf(density, 0.25, 1, 4.25), (std::pow(4.25, 3) - 1) / 3, 1e-9);
        QVERIFY(std::isnan(integralOf(density, 0.25, 8, 10.25)));
    }

    void artefactsAreLeftOutAndCounted() {
        const QString folder = newFolder();
        // Epoch 3 is marked, 6 has muscle, and 10 is far louder than the amplifier's range.
        writeNight(folder + "/a.edf", [](double second) {
            const int epoch = int(second / 30) + 1;
            return alphaWave(second) + (epoch == 6 ? 30 * sine(20, second) : 0) +
                   (epoch == 10 ? 1e4 * sine(1, second) : 0);
        });
        put(folder + "/a.eannot", QByteArray("N2\n").repeated(20));
        put(folder + "/a.events.csv", "onset_s,duration_s,label\n65,3,artefact\n");
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", folder, "-o", out, "--outliers", "6"}).code, 0);
        const csv::Cells row = csv::table(out, "stages").at(0);
        QCOMPARE(row["epochs"], "17");
        QCOMPARE(row["epochs_rejected"], "3");
        QCOMPARE(row["epochs_marked"], "1");
        QCOMPARE(row["epochs_bad_signal"], "1");
        QCOMPARE(row["epochs_outlying"], "1");
        QVERIFY(csv::number(row, "beta") < 2);
    }

    void couplingFindsThePlantedPhase_data() {
        QTest::addColumn<double>("degrees");
        for (const double degrees : {-120, -45, 0, 60, 170})
            QTest::addRow("%g", degrees) << degrees;
    }

    void couplingFindsThePlantedPhase() {
        QFETCH(const double, degrees);
        const QString folder = newFolder();
        // Waves of 0.8 Hz and 120 µV, and on every fourth a spindle of 13 Hz and 40 µV.
        writeNight(folder + "/a.edf", [degrees](double second) {
            const double fromPeak = std::remainder(second - 2.5 - degrees / 360 / 0.8, 5);
            return 60 * std::cos(2 * std::numbers::pi * 0.8 * second) +
                   20 * std::exp(-fromPeak * fromPeak / 0.125) * sine(13, second);
        });
        put(folder + "/a.eannot", QByteArray("N2\n").repeated(20));
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", folder, "-o", out}).code, 0);
        const csv::Cells row = csv::table(out, "stages").at(0);
        VERIFY_NEAR(std::remainder(csv::number(row, "coupling_phase_deg") - degrees, 360), 0, 5);
        QVERIFY(csv::number(row, "coupling_strength") > 0.95);
        VERIFY_NEAR(csv::number(row, "spindle_density"), 12, 0.3);
        VERIFY_NEAR(csv::number(row, "spindle_frequency_hz"), 13, 0.1);
        VERIFY_NEAR(csv::number(row, "spindle_amplitude_uv"), 40, 2);
        VERIFY_NEAR(csv::number(row, "slow_wave_density"), 48, 0.5);
        VERIFY_NEAR(csv::number(row, "slow_wave_amplitude_uv"), 120, 5);
    }

    void badNightsAreNamedAndTheRestGoesOn() {
        const QString folder = threeNights();
        put(folder + "/a.txt", contentOf(folder + "/a.eannot"));
        put(folder + "/c.eannot", QByteArray("N2\n").repeated(400));
        put(folder + "/d.edf", "no recording");
        writeNight(folder + "/e.edf", alphaWave, "adc");
        put(folder + "/e.eannot", QByteArray("W\n").repeated(20));
        const QString out = scratch("out");
        const Run run = cli({"cohort", folder, "-o", out});
        QCOMPARE(run.code, 1);
        const auto nights = csv::table(out, "nights");
        for (const auto& [night, cause] :
             {std::pair(0, "a.eannot, a.txt"), {2, "does not fit"}, {3, "d.edf"}}) {
            QCOMPARE(nights[night]["status"], "failed");
            VERIFY_CONTAINS(nights[night]["error"], cause);
            VERIFY_CONTAINS(run.err, cause);
        }
        const csv::Cells uncalibrated = csv::table(out, "stages").back();
        QCOMPARE(uncalibrated["recording"], "e.edf");
        QCOMPARE(uncalibrated["alpha"] + uncalibrated["offset"] + uncalibrated["slow_waves"], "");
        QVERIFY(csv::number(uncalibrated, "alpha_rel") > 0.98);
        cli({"cohort", folder, "-o", out, "--scoring", ".txt"});
        QCOMPARE(csv::table(out, "nights")[0]["scoring"], "a.txt");
    }

    void noScoringIsPassedOver() {
        const QString folder = threeNights();
        put(folder + "/a_scorer2.eannot", QByteArray("W\n").repeated(20));
        put(folder + "/c.hypno.txt", QByteArray("N3\n").repeated(40));
        const QString out = scratch("out");
        VERIFY_CONTAINS(cli({"cohort", folder, "-o", out}).err, "a.eannot, a_scorer2.eannot");
        QCOMPARE(csv::table(out, "nights")[2]["n3_min"], "20");
        VERIFY_CONTAINS(cli({"cohort", folder, "-o", out, "--scoring", ".eanot"}).err,
                        "none whose name ends in .eanot");
    }

    void aSplitNightIsKnownForOne() {
        const QString night = scratch("night.edf");
        VERIFY_OK(writeSyntheticStudy(night, SyntheticStudy::splitNight, 240));
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", night, "-o", out, "--channel", "C4-M1"}).code, 0);
        QCOMPARE(csv::table(out, "nights").at(0)["figures_of"], "diagnostic");
    }

    void aTableGivesSubjectsAndGroups() {
        const QString folder = threeNights();
        put(folder + "/list.csv",
            "My study\n\nRecording;Subject;GROUP\r\nb.edf;=s1;Patients\r\n;;\r\na.edf;s2;patients\r\n");
        const QString out = scratch("out");
        QCOMPARE(
            cli({"cohort", folder + "/list.csv", "-o", out, "--channel", "C4-M1", "--band", "Alpha=9-11"})
                .code,
            0);
        const csv::Cells row = csv::table(out, "stages").front();
        QCOMPARE(row["recording"] + row["subject"] + row["channel"], "b.edf'=s1EEG C4-M1");
        QCOMPARE(csv::table(out, "nights").back()["group"], "Patients");
        QCOMPARE(cli({"cohort", folder, "-o", out, "--band", "epochs=1-2"}).code, 2);
        QVERIFY(QFile::copy(folder + "/list.csv", folder + "/nights.csv"));
        QCOMPARE(cli({"cohort", folder, "-o", folder}).code, 1);
        QCOMPARE(contentOf(folder + "/nights.csv"), contentOf(folder + "/list.csv"));
    }

    void casesAreNamedByNumber() {
        REQUIRE(const Lab lab, Lab::with());
        const QString out = scratch("out");
        const QStringList command{"--database", lab.path, "cohort", "--cases", "all", "-o", out};
        QCOMPARE(cli(command).code, 0);
        QCOMPARE(csv::table(out, "nights").at(0)["stages_from"], "model");
        VERIFY_OK(
            importIntoCase(lab.store, lab.added, {Hypnogram(40, Stage::n2)}, "ref", {}, OwnEvents::replace));
        QCOMPARE(cli(command).code, 0);
        const csv::Cells night = csv::table(out, "nights").at(0);
        QCOMPARE(night["recording"] + ' ' + night["stages_from"] + ' ' + night["n2_min"],
                 "case 1 scoring 20");
    }

    void shardsAndRepeatsGiveTheSameBytes() {
        const QString folder = threeNights();
        const QString whole = scratch("whole");
        const QString parts = scratch("parts");
        const QString again = scratch("again");
        QCOMPARE(cli({"cohort", folder, "-o", whole, "--events"}).code, 0);
        QCOMPARE(cli({"cohort", folder, "-o", parts, "--events", "--shard", "2/2"}).code, 0);
        VERIFY_CONTAINS(cli({"merge", parts}).err, "1-of-2");
        QCOMPARE(cli({"cohort", folder, "-o", parts, "--events", "--shard", "1/2", "--jobs", "1"}).code, 0);
        QCOMPARE(cli({"merge", parts}).code, 0);
        QCOMPARE(cli({"cohort", whole + "/provenance.json", "-o", again}).code, 0);
        for (const QString& name : QDir(whole).entryList(QDir::Files)) {
            QCOMPARE(contentOf(parts + '/' + name), contentOf(whole + '/' + name));
            QCOMPARE(contentOf(again + '/' + name), contentOf(whole + '/' + name));
        }

        const auto newestFirst = [&] {
            return QDir(again + "/.nights").entryInfoList(QDir::Files, QDir::Time);
        };
        const QDateTime before = newestFirst().front().lastModified();
        put(folder + "/b.eannot", QByteArray("N3\n").repeated(40));
        VERIFY_CONTAINS(cli({"cohort", whole + "/provenance.json", "-o", again}).err,
                        "b.edf: its recording or scoring is not");
        QVERIFY(newestFirst()[0].lastModified() > before && newestFirst()[1].lastModified() <= before);
        QCOMPARE(cli({"cohort", folder, "-o", whole}).code, 0);
        QVERIFY(!QFile::exists(whole + "/events.csv"));
    }

    void theAuditOfANight() {
        const NightAudit audit =
            NightAudit::of("h", stagesOf("W W N2 W N2 N3 N2 R R W"), stagesOf("W N2 N2 N2 N2 N2 N2 R R W"),
                           stagesOf("W W N2 W N2 N2 N2 N2 R ?"), {{0}, {10}});
        const AuditCounts& counts = audit.counts;
        QCOMPARE(Json::array({counts.epochs, counts.agreeing, counts.changed, counts.fixed, counts.broken,
                              counts.briefAwakenings, counts.awakeningsLost, counts.awakeningsSmoothedAway}),
                 Json::parse("[9, 6, 3, 1, 2, 1, 1, 1]"));
        // Two more epochs of sleep, one sooner; R as long after onset; and no wake after it.
        QCOMPARE(
            Json::array({audit.difference(0), audit.difference(1), audit.difference(2), audit.difference(3)}),
            Json::parse("[1, -0.5, 0, -0.5]"));
        const Bias bias = Bias::of({1, 3, 5});
        VERIFY_NEAR(bias.upper.value_or(0), 3 + 1.96 * 2, 1e-12);
        QVERIFY(!Bias::of({1}).upper);
    }

    void theAuditTakesScoredNightsAlone() {
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", threeNights(), "-o", out, "--audit", "--channel", "C4-M1"}).code, 0);
        const auto audit = csv::table(out, "audit");
        QCOMPARE(audit.front()["head"] + audit.front()["epochs_changed"], "none0");
        QCOMPARE(audit.back()["head"], "viterbi");
        QCOMPARE(csv::table(out, "audit_nights").back()["recording"], "b.edf");
    }

    void intervalsAreOverSubjects() {
        Evaluation evaluation;
        const std::vector<Probabilities> allWake(4, Probabilities{{1, 0, 0, 0, 0}});
        evaluation.addNight("a", stagesOf("W W W W"), allWake, "a1");
        evaluation.addNight("a", stagesOf("W W N1 N1"), allWake, "a2");
        QVERIFY(evaluation.detailsToJson()["with_intervals"].is_null());
        evaluation.addNight("b", stagesOf("W R R R"), allWake, "b1");
        Json details = evaluation.detailsToJson();
        QCOMPARE(details["with_intervals"]["accuracy"], Json::parse("[0.25, 0.75]"));
        QCOMPARE(details["within_nights"][1]["accuracy"], 0.5);
        QCOMPARE(details["with_labelled_confusion"]["scored R"]["proposed W"], 3);
    }

    void exponentsAreThoseOfSpectra() {
        NEED_REAL_DATA();
        const QString night = realData("nights/prerau.edf");
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", night, "-o", out, "--epochs"}).code, 0);
        const auto spectra = csv::rowsIn(cli({"spectra", night}).out);
        std::map<QString, std::vector<double>> exponents;
        for (const csv::Cells& epoch : csv::table(out, "epochs"))
            if (const csv::Cells& fit = spectra[epoch["epoch"].toInt() - 1];
                epoch["use"] == "used" && csv::number(fit, "error") <= 0.2)
                exponents[epoch["stage"]].push_back(csv::number(fit, "exponent"));
        QCOMPARE(exponents.size(), 5);
        for (const csv::Cells& row : csv::table(out, "stages")) {
            if (exponents[row["stage"]].size() < 10)
                QCOMPARE(row["exponent"], "");
            else
                VERIFY_NEAR(csv::number(row, "exponent"), medianOf(exponents[row["stage"]]).value_or(0),
                            2e-5);
        }
    }
};

const bool cohortSuite = addSuite<CohortTest>("cohort");

} // namespace nightscore::test

#include "cohort_test.moc"
