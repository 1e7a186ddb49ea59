#include "core/base/common/statistics.h"
#include "core/base/dsp/filter.h"
#include "core/night/recording/signal_warnings.h"
#include "core/night/spectra/spectra_table.h"
#include "core/staging/inspect/traces.h"
#include "core/staging/stager/lead_rows.h"
#include "tests/support/support.h"

namespace nightscore::test {

class SpectraTest : public Suite {
    Q_OBJECT

    static std::vector<float> densityOf(const AperiodicFit& truth) {
        std::vector<float> density(201, 1);
        for (std::size_t bin = 1; bin < density.size(); ++bin)
            density[bin] = float(std::pow(10, truth.modelAt(double(bin) / 4)));
        return density;
    }

    /// What `spectra` and `stage` both warn of.
    static QString warningsOf(const Recording& recording) {
        const auto both = [&]() -> Result<QStringList> {
            ASSIGN_OR_RETURN(const Lead lead, analysisLead(recording, {}));
            ASSIGN_OR_RETURN(const NightSpectra spectra,
                             computeSpectra(recording, lead, FitSettings::defaultsAt(lead.rateHz())));
            ASSIGN_OR_RETURN(const LeadRows rows, measureLead(recording, lead, EncoderInput::features));
            // The limit of a fit's error is no matter of staging.
            const auto isInRows = [&](const QString& warning) {
                return rows.warnings.contains(warning) || warning.startsWith("Fits with an error");
            };
            return std::ranges::all_of(spectra.warnings, isInRows) ? spectra.warnings
                                                                   : QStringList{"they differ"};
        }();
        return both ? both->join(' ') : both.error().message;
    }

    /// Synthetic, with an exponent of 2.
    static SignalToWrite brownNoise(const QString& unit = "uV", double scale = 1) {
        std::mt19937 random(3);
        double value = 0;
        const auto next = [&](double) {
            value = 0.99 * value + std::normal_distribution(0.0, 4.0)(random);
            return scale * value;
        };
        return signalOf("C4-M1", 200, 300, next, unit, 500 * scale);
    }

private slots:
    void exponentsAgreeWithFooofOnRealNights() {
        NEED_REAL_DATA();
        for (const QString night : {"nights/ucd018", "nights/prerau", "nights/sc4001-part"}) {
            REQUIRE(const auto recording, Recording::open(realData(night + ".edf")));
            REQUIRE(const Lead lead, analysisLead(*recording, {}));
            REQUIRE(const NightSpectra spectra, computeSpectra(*recording, lead, {}));
            const QByteArrayList lines = contentOf(realData(night + ".aperiodic.csv")).split('\n');
            std::vector<double> errors;
            for (const Spectrum& spectrum : spectra.epochs)
                errors.push_back(std::abs(spectrum.fit.value_or(AperiodicFit()).exponent -
                                          lines[std::ssize(errors) + 1].split(',')[4].toDouble()));
            VERIFY_NEAR(quantileOf(errors, 0.5), 0, 0.01);
            VERIFY_NEAR(quantileOf(errors, 0.95), 0, 0.05);
        }
    }

    void knownSpectraAreRecovered() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 30; ++trial) {
            const auto between = [&](double low, double high) {
                return std::uniform_real_distribution(low, high)(random);
            };
            const AperiodicFit truth{between(-2, 3),
                                     0,
                                     between(1, 3.5),
                                     1,
                                     {{between(8, 15), between(0.4, 1), between(0.7, 1.5)}}};
            const AperiodicFit fit = fitAperiodic(densityOf(truth), 0.25, {}).value_or(AperiodicFit());
            VERIFY_NEAR(fit.exponent, truth.exponent, 0.03);
            QCOMPARE(fit.peaks.size(), 1);
            VERIFY_NEAR(fit.peaks[0].centreHz, truth.peaks[0].centreHz, 0.1);
        }
    }

    void aKneeIsRecovered() {
        const AperiodicFit fit =
            fitAperiodic(densityOf({2, 20, 2.5}), 0.25, {.knee = true}).value_or(AperiodicFit());
        VERIFY_NEAR(fit.knee, 20, 0.2);
        VERIFY_NEAR(fit.exponent, 2.5, 0.01);
    }

    void aFlatEpochIsBlank() {
        std::mt19937 random(2);
        REQUIRE(const auto recording, recordingWith({signalOf("EEG", 100, 90, [&](double t) {
                    return t >= 30 && t < 60 ? 5 : std::normal_distribution(0.0, 20.0)(random);
                })}));
        REQUIRE(const Lead lead, analysisLead(*recording, {}));
        REQUIRE(const NightSpectra spectra, computeSpectra(*recording, lead, {}));
        QVERIFY(spectra.epochs.at(0).fit && !spectra.epochs.at(1).fit);
        QVERIFY(std::isnan(betaOf(spectra, false).at(1)));
        VERIFY_CONTAINS(spectraTable(spectra), "\n2,30,,,");
        QVERIFY(!spectraTable(spectra).contains("nan"));
    }

    void theFieldsFilterAndUnitAreDoubted() {
        NEED_REAL_DATA();
        REQUIRE(const auto filtered, Recording::open(realData("field/lowpass_30.edf")));
        VERIFY_CONTAINS(warningsOf(*filtered), "filter at about 30 Hz");
        REQUIRE(const auto large, Recording::open(realData("field/microvolt_called_mV.edf")));
        VERIFY_CONTAINS(warningsOf(*large), "no EEG is this large");
    }

    void realNightsAreNotDoubted() {
        NEED_REAL_DATA();
        for (const char* name : {"nights/prerau.edf", "nights/sc4001-part.edf", "spindles/dreams1.edf",
                                 "spindles/dreams3.edf", "spindles/dreams7.edf", "psg/dreams3.edf",
                                 "psg/psg-ipa.edf", "edf/somnoscreen_psg_15min.edf"}) {
            REQUIRE(const auto recording, Recording::open(realData(name)));
            REQUIRE(const Lead lead, analysisLead(*recording, {}));
            REQUIRE(const QStringList doubts, signalWarnings(*recording, lead, {1, 35}));
            QCOMPARE(doubts.join(' '), "");
        }
    }

    void filtersAndUnitsAreFoundFromTheSamples() {
        const std::vector<std::pair<FilterBand, QString>> filters{{{0.3, 15}, "shows a filter"},
                                                                  {{3, 70}, "high-pass"}};
        for (const auto& [band, words] : filters) {
            SignalToWrite signal = brownNoise();
            ZeroPhaseFilter(band, signal.rateHz).apply(signal.samples);
            REQUIRE(const auto recording, recordingWith({signal}));
            VERIFY_CONTAINS(warningsOf(*recording), words);
        }
        REQUIRE(const auto rightlyMillivolts, recordingWith({brownNoise("mV", 1e-3)}));
        QCOMPARE(warningsOf(*rightlyMillivolts), "");
        REQUIRE(const auto small, recordingWith({brownNoise("uV", 1e-3)}));
        VERIFY_CONTAINS(warningsOf(*small), "no EEG is this small");
    }

    void aNegativeKneeIsWarnedOf() {
        REQUIRE(const auto recording, recordingWith({brownNoise()}));
        REQUIRE(const Lead lead, analysisLead(*recording, {}));
        REQUIRE(const NightSpectra spectra, computeSpectra(*recording, lead, {.knee = true}));
        VERIFY_CONTAINS(spectra.warnings.join(' '), "knee is negative");
    }

    void anImpossibleRangeIsRefused() {
        QVERIFY(!FitSettings({.lowHz = 30, .highHz = 10}).check(100));
        QVERIFY(!FitSettings({.lowHz = 0}).check(100));
        VERIFY_REFUSED(FitSettings({.highHz = 60}).check(100), "50");
        QVERIFY(!prefilterWarnings("HP:0.3Hz LP:30Hz", {}).isEmpty());
        QVERIFY(prefilterWarnings("HP:0.3Hz LP:70Hz", {}).isEmpty());
    }
};

const bool hasSpectraTest = addSuite<SpectraTest>("spectra");

} // namespace nightscore::test

#include "spectra_test.moc"
