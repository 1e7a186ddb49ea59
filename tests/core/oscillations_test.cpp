#include "core/base/common/files.h"
#include "core/base/dsp/filter.h"
#include "core/night/detection/heart_variability.h"
#include "core/night/detection/oscillations.h"
#include "tests/support/lab.h"
#include "tests/support/tables.h"

namespace nightscore::test {

class OscillationsTest : public Suite {
    Q_OBJECT

    struct Night {
        std::vector<float> samples;
        Hypnogram stages;
    };

    static Night prerau() {
        const auto recording = Recording::open(realData("nights/prerau.edf")).value();
        const Lead lead = analysisLead(*recording, {}).value();
        return {.samples = readLead(*recording, lead, {}, 3000 * recording->epochCount()).value(),
                .stages = stagesOf(QString(contentOf(realData("nights/prerau.eannot"))).simplified())};
    }

    static SignalToWrite signalIn(const Night& night) {
        return signalOf(
            "C3-M2", 100, double(night.samples.size()) / 100,
            [&](double second) { return night.samples[std::lround(100 * second)]; }, "uV", 1000);
    }

    static LeadOscillations measure(const Night& night, const DetectionSettings& limits = {}) {
        const auto recording = recordingWith({signalIn(night)}).value();
        const DetectionRequest request{.stages = night.stages, .limits = limits};
        return measureOscillations(Search(*recording, request, {}), analysisLead(*recording, {}).value())
            .value();
    }

    static void append(Night& night, const Night& from, Stage stage) {
        for (Epoch epoch; epoch.index * 3000 < std::ssize(from.samples); ++epoch)
            if (from.stages[epoch] == stage) {
                std::copy_n(&from.samples[epoch.index * 3000], 3000, std::back_inserter(night.samples));
                night.stages.push_back(stage);
            }
    }

private slots:
    void couplingIsLostWhenSigmaIsShifted() {
        NEED_REAL_DATA();
        const Night night = prerau();
        const Coupling own = measure(night).coupling;
        QCOMPARE(own.p, 0.001);
        QVERIFY(!own.seemsInverted());
        std::vector<float> sigma = night.samples;
        ZeroPhaseFilter({.highPassHz = 8, .lowPassHz = 30}, 100).apply(sigma);
        int significant = 0;
        for (std::size_t shift = 1; shift <= 10; ++shift) {
            Night shifted = night;
            for (std::size_t i = 0; i < sigma.size(); ++i)
                shifted.samples[i] += sigma[(i + shift * 1700) % sigma.size()] - sigma[i];
            const Coupling destroyed = measure(shifted).coupling;
            QVERIFY(destroyed.phases.size() > 30);
            qInfo("shifted by %zu s: p %.3f", 17 * shift, destroyed.p.value_or(NAN));
            significant += int(destroyed.isSignificant());
        }
        QVERIFY(significant <= 1);
    }

    void wakeAndRMoveNoThreshold() {
        NEED_REAL_DATA();
        const Night whole = prerau();
        Night alone;
        append(alone, whole, Stage::n2);
        const auto usual = double(measure(alone).coupling.spindles);
        QVERIFY(usual > 100);
        for (const Stage stage : {Stage::wake, Stage::rem}) {
            Night longer = alone;
            while (longer.stages.size() < 3 * alone.stages.size())
                append(longer, whole, stage);
            const auto count = double(measure(longer).coupling.spindles);
            qInfo("%.0f spindles alone, and %.0f with %s", usual, count, qPrintable(nameOf(stage)));
            VERIFY_NEAR(count / usual, 1, 0.03);
        }
    }

    void slowAndFastSpindlesAreToldApart() {
        // Every 5 s a spindle, of 11.5 and 14.5 Hz in turn.
        Night night{.stages = Hypnogram(10, Stage::n2)};
        std::mt19937 random(1);
        for (int sample = 0; sample < 30'000; ++sample) {
            const double second = sample / 100.0;
            const double fromPeak = std::remainder(second - 2.5, 5);
            night.samples.push_back(float(std::normal_distribution(0.0, 4.0)(random) +
                                          20 * std::exp(-fromPeak * fromPeak / 0.125) *
                                              sine(sample % 1000 < 500 ? 11.5 : 14.5, second)));
        }
        const LeadOscillations both = measure(night);
        QCOMPARE(both.ofSlow.spindles, 30);
        QCOMPARE(both.ofFast.spindles, 30);
        const LeadOscillations high = measure(night, {.spindleLowHz = 13});
        QCOMPARE(high.ofSlow.spindles, 0);
        QCOMPARE(high.ofFast.spindles, 30);
        VERIFY_REFUSED(DetectionSettings::fromJson({{"spindle_low", 14}, {"spindle_high", 12}}),
                       "at least 3 Hz");
        VERIFY_REFUSED(DetectionSettings::fromJson({{"spindle_low", 11.5}}), "whole Hz");
    }

    void anInvertedLeadIsNamedAndCanBeFlipped() {
        NEED_REAL_DATA();
        Night night = prerau();
        std::ranges::transform(night.samples, night.samples.begin(), std::negate());
        const QString path = scratch("inverted.edf");
        VERIFY_OK(writeEdf(path, {.channels = {signalIn(night)}}));
        QVERIFY(QFile::copy(realData("nights/prerau.eannot"), withExtension(path, ".eannot")));
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", path, "-o", out}).code, 0);
        QCOMPARE(csv::table(out, "coupling").at(0)["seems_inverted"], "1");
        VERIFY_CONTAINS(csv::table(out, "nights").at(0)["warnings"], "C3-M2 seems inverted");
        QCOMPARE(cli({"cohort", path, "-o", out, "--flip", "C3-M2"}).code, 0);
        const csv::Cells flipped = csv::table(out, "coupling").at(0);
        QCOMPARE(flipped["flipped"] + flipped["seems_inverted"], "10");
        // YASA has 2° for the lead as it was recorded.
        VERIFY_NEAR(csv::number(flipped, "phase_deg"), 2, 15);
    }

    void heartVariabilityOfKnownRhythms() {
        // Intervals of 1 s that sway by 40 ms at 0.1 Hz and by 20 ms at 0.25 Hz, and in R one early beat.
        Heartbeats found{.beats = {Time()}};
        while (found.beats.back() < 600s) {
            const double second = toSeconds(found.beats.back());
            found.beats.push_back(found.beats.back() +
                                  fromSeconds(1 + 0.04 * sine(0.1, second) + 0.02 * sine(0.25, second)));
        }
        found.beats[450] -= 400ms;
        Hypnogram stages(10, Stage::n2);
        stages.resize(20, Stage::rem);
        const std::vector<BeatInterval> intervals = intervalsOf(found);
        for (const Stage stage : {Stage::n2, Stage::rem}) {
            const HeartVariability heart = HeartVariability::of(intervals, stages, stage);
            QCOMPARE(heart.otherIntervals, stage == Stage::rem ? 2 : 0);
            VERIFY_NEAR(heart.sdnnMs, std::sqrt(800 + 200), 0.5);
            VERIFY_NEAR(heart.lowPower, 800, 30);
            VERIFY_NEAR(heart.highPower, 200, 15);
        }
        QVERIFY(std::isnan(HeartVariability::of(intervals, stagesOf("W W"), Stage::wake).rmssdMs));
    }

    void heartVariabilityIsThatOfTheCardiologistsBeats() {
        NEED_REAL_DATA();
        // By tests/benchmarks/heart.py: mean, SDNN, RMSSD, LF and HF.
        const std::map<QString, std::array<double, 5>> expected{
            {"mit101", {928.91, 78.304, 37.807, 366.08, 868.99}},
            {"mit106", {919.49, 148.42, 58.775, 1517.2, 1461.5}},
            {"mit108", {1066, 61.897, 63.422, 1513.4, 1663.4}},
            {"mit109", {700.7, 35.001, 28.844, 53.336, 464.2}},
            {"mit112", {702.41, 16.595, 17.82, 28.482, 22.681}},
            {"mit114", {1079.1, 52.442, 61.729, 219.87, 1626}},
            {"mit115", {943.97, 65.754, 71.141, 1330.5, 1882.2}},
            {"mit116", {752.81, 16.913, 17.237, 37.412, 56.748}},
            {"mit118", {784.22, 62.495, 37.862, 192.28, 338.44}},
            {"mit119", {900.97, 27.867, 35.759, NAN, NAN}},
            {"mit122", {716.75, 42.119, 19.902, 128.11, 86.373}},
            {"mit124", {1145.8, 78.014, 45.247, 450.29, 528.22}},
            {"mit201", {785.83, 277.38, 118.78, NAN, NAN}},
            {"mit203", {586.25, 142.77, 97.553, NAN, NAN}},
            {"mit205", {651.78, 39.927, 14.859, 400.19, 903.76}},
            {"mit207", {797.75, 69.903, 28.876, 59.987, 465.91}},
            {"mit208", {545.62, 50.937, 76.914, NAN, NAN}},
            {"mit209", {590.57, 80.548, 36.461, 857.06, 517.21}},
            {"mit215", {530.35, 29.932, 31.099, 75.548, 525.11}},
            {"mit220", {867.5, 49.401, 30.819, 255.38, 512.66}},
            {"mit223", {715.92, 52.043, 49.946, 211.29, 385.57}},
            {"mit230", {822.94, 99.202, 33.607, 1477.5, 413.51}}};
        double worst = 0;
        for (const auto& [name, figures] : expected) {
            Heartbeats marked;
            for (const csv::Cells& row : csv::rowsIn(contentOf(realData("ecg/" + name + ".beats.csv"))))
                marked.beats.push_back(fromSeconds(csv::number(row, "onset_s")));
            const HeartVariability heart =
                HeartVariability::of(intervalsOf(marked), Hypnogram(20, Stage::n2), Stage::n2);
            for (std::size_t i = 0; const double ours : {heart.meanMs, heart.sdnnMs, heart.rmssdMs,
                                                         heart.lowPower, heart.highPower}) {
                const double theirs = figures[i++];
                QCOMPARE(std::isnan(ours), std::isnan(theirs));
                worst = std::fmax(worst, std::abs(ours / theirs - 1));
            }
        }
        qInfo("largest difference: %.2f%%", 100 * worst);
        QVERIFY(worst < 0.02);
        const QString path = scratch("ecg.edf");
        QVERIFY(QFile::copy(realData("ecg/mit115.edf"), path));
        VERIFY_OK(writeAtomically(withExtension(path, ".eannot"), QByteArray("N2\n").repeated(20)));
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", path, "-o", out}).code, 0);
        VERIFY_NEAR(csv::number(csv::table(out, "heart").at(0), "rmssd_ms") / expected.at("mit115")[2], 1,
                    0.02);
    }
};

const bool hasOscillationsTest = addSuite<OscillationsTest>("oscillations");

} // namespace nightscore::test

#include "oscillations_test.moc"
