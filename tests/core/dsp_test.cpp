#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/base/dsp/filter.h"
#include "core/base/dsp/resample.h"
#include "core/base/dsp/welch.h"
#include "core/night/recording/montage.h"
#include "tests/support/support.h"

namespace nightscore::test {

class DspTest : public Suite {
    Q_OBJECT

    static double gainAt(const FilterBand& band, double hz, int rateHz = 512) {
        std::vector<float> samples =
            signalOf({}, rateHz, std::max(20.0, 12 / hz), [hz](double t) { return sine(hz, t); }).samples;
        ZeroPhaseFilter(band, rateHz).apply(samples);
        return std::sqrt(2 * varianceOf(std::span(samples).subspan(samples.size() / 3, samples.size() / 3)));
    }

private slots:
    void eachAasmFilterIsThreeDecibelsDownAtItsCorners() {
        const std::map<Role, std::pair<double, double>> corners{
            {Role::eeg, {0.3, 35}},         {Role::eog, {0.3, 35}},    {Role::chin, {10, 100}},
            {Role::leg, {10, 100}},         {Role::snore, {10, 100}},  {Role::ecg, {0.3, 70}},
            {Role::thermalFlow, {0.1, 15}}, {Role::effort, {0.1, 15}}, {Role::nasalPressure, {0.03, 100}}};
        for (const auto& [role, hz] : corners) {
            const FilterBand band = MontageRow::of({{}, {.role = role}, {}}).band;
            VERIFY_NEAR(gainAt(band, hz.first), std::sqrt(0.5), 0.02);
            VERIFY_NEAR(gainAt(band, hz.second), std::sqrt(0.5), 0.02);
            VERIFY_NEAR(gainAt(band, std::sqrt(hz.first * hz.second)), 1, 0.02);
        }
    }

    void theNotchRemovesHumAlone() {
        VERIFY_NEAR(gainAt({.notchHz = 50}, 50), 0, 0.01);
        VERIFY_NEAR(gainAt({.notchHz = 50}, 30), 1, 0.02);
    }

    void noWaveMovesInTime() {
        std::vector<float> samples(4001);
        samples[2000] = 1;
        ZeroPhaseFilter({0.3, 35}, 200).apply(samples);
        for (int step = 1; step < 200; ++step)
            VERIFY_NEAR(samples[2000 + step], samples[2000 - step], 1e-5);
    }

    void aCornerAboveNyquistIsLeftOff() {
        QCOMPARE(FilterBand({10, 100, 50}).realisableAt(100), FilterBand({10}));
    }

    void welchKeepsTheVariance() {
        const Welch welch(128, 64);
        const auto density =
            welch.densityOf(signalOf({}, 128, 30, [](double t) { return 7 + 3 * sine(10, t); }).samples);
        VERIFY_NEAR(std::accumulate(density.begin(), density.end(), 0.0) * welch.binHz(), 4.5, 1e-3);
        QCOMPARE(double(std::ranges::max_element(density) - density.begin()) * welch.binHz(), 10.0);
    }

    void resamplingHasNoDelay() {
        REQUIRE(const auto slower,
                resample(signalOf({}, 256, 10, [](double t) { return sine(13, t); }).samples, 256, 100));
        for (int i = 300; i < 700; ++i)
            VERIFY_NEAR(slower[i], sine(13, i / 100.0), 2e-3);
    }

    void numbersInFilesIgnoreTheLocale() {
        QCOMPARE(formatNumber(1234.5), "1234.5");
        QCOMPARE(parseNumber(u"1.5"), 1.5);
        QCOMPARE(parseNumber(u" 1,5 "), 1.5);
        QVERIFY(!parseNumber(u"nan"));
    }
};

const bool hasDspTest = addSuite<DspTest>("dsp");

} // namespace nightscore::test

#include "dsp_test.moc"
