#include "core/base/common/files.h"
#include "core/base/common/statistics.h"
#include "core/base/dsp/filter.h"
#include "core/base/dsp/resample.h"
#include "core/night/exchange/exchange.h"
#include "core/night/scoring/agreement.h"
#include "core/staging/inspect/attention.h"
#include "core/staging/inspect/attention_grid.h"
#include "core/staging/inspect/kernel.h"
#include "core/staging/inspect/traces.h"
#include "core/staging/stager/feature_table.h"
#include "core/staging/stager/stager.h"
#include "tests/support/support.h"

namespace nightscore::test {

class StagingTest : public Suite {
    Q_OBJECT

    using Samples = std::vector<float>;

    Result<Staging> stageWith(const QString& head, const Recording& recording,
                              const QStringList& leads = {}) {
        return openModel(head).and_then(
            [&](const Model& model) { return Stager(nn_, model, {"cpu", true}).stage(recording, leads); });
    }

    static SignalToWrite leadOf(Samples samples, int rateHz = 128, const QString& label = "EEG") {
        const auto [lowest, highest] = std::ranges::minmax(samples);
        return {label, "uV", rateHz, std::floor(lowest) - 1, std::ceil(highest) + 1, std::move(samples)};
    }

    Hypnogram stagesFrom(const std::vector<SignalToWrite>& leads) {
        return recordingWith(leads)
            .and_then([this](const auto& recording) { return stageWith({}, *recording); })
            .value_or(Staging())
            .stages;
    }

    /// The clinic night's lead, at about the size of EEG in µV.
    static Result<Samples> clinicLead() {
        ASSIGN_OR_RETURN(const auto recording, Recording::open(realData("nights/ucd018.edf")));
        ASSIGN_OR_RETURN(Samples samples,
                         recording->read(recording->channels()[0], {}, recording->epochCount() * 30 * 128));
        std::ranges::transform(
            samples, samples.begin(),
            [scale = float(30 / std::sqrt(varianceOf(samples)))](float value) { return value * scale; });
        return samples;
    }

    /// `?` counts as a stage of its own, so that giving up on epochs is no way to agree.
    static double sameShare(const Hypnogram& a, const Hypnogram& b) {
        if (a.empty() || a.size() != b.size())
            return 0;
        return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0, std::plus(), std::equal_to()) /
               double(a.size());
    }

    NnProcess nn_;

private slots:
    void featuresReproduceTheTrainingTable() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("nights/sc4001-part.edf")));
        REQUIRE(const Lead lead, analysisLead(*recording, {}));
        REQUIRE(const QByteArray table, featureTableOf(*recording, lead, "SC400", {}));
        const QByteArrayList ours = table.split('\n');
        const QByteArrayList theirs = contentOf(realData("sleep-edf-features/SC4001.csv")).split('\n');
        for (int row = 1; row <= 132; ++row)
            for (int column = 3; column < 22; ++column)
                VERIFY_NEAR(ours[100 + row].split(',')[column].toDouble() /
                                theirs[row].split(',')[column].toDouble(),
                            1, 1e-3);
    }

    void everyHeadStagesANightShorterThanItsWindow() {
        const QString path = scratch("short.edf");
        VERIFY_OK(writeSyntheticNight(path, 3));
        REQUIRE(const auto recording, Recording::open(path));
        for (const QString& head : headNames()) {
            REQUIRE(const Staging staging, stageWith(head, *recording));
            QCOMPARE(staging.stages.size(), 3);
            for (const Probabilities& row : staging.probabilities)
                VERIFY_NEAR(meanOf(row) * stageCount, 1, 1e-5);
            QCOMPARE(staging.traces.contains("gamma"), head == "rgflow");
            QCOMPARE(Staging::fromBytes(staging.toBytes()).value_or(Staging()).probabilities,
                     staging.probabilities);
        }
    }

    void eachEpochsAttentionSumsToOne() {
        REQUIRE(const auto recording, Recording::open(syntheticNight()));
        for (const char* head : {"ra", "transformer", "rgflow", "hmha"}) {
            REQUIRE(const Staging staging, stageWith(head, *recording));
            QVERIFY(!staging.attention.empty());
            for (const AttentionMap& map : staging.attention)
                for (Epoch epoch; epoch < staging.stages.endEpoch(); ++epoch) {
                    const auto sources = sourcesOf(map, epoch);
                    VERIFY_NEAR(std::accumulate(
                                    sources.begin(), sources.end(), 0.0,
                                    [](double sum, const AttentionSource& one) { return sum + one.weight; }),
                                1, 1e-4);
                }
        }
    }

    void threeDaysOfAttentionNeedNoDenseMatrix() {
        REQUIRE(const auto recording, Recording::open(syntheticNight()));
        REQUIRE(auto leads, measureLeads(*recording, {}, EncoderInput::features));
        leads.resize(1);
        leads[0].quality.resize(8640, Quality::good);
        while (leads[0].features.size() < 8640)
            leads[0].features.push_back(leads[0].features.at(leads[0].features.size() - 40));
        REQUIRE(const Model model, openModel("ra"));
        REQUIRE(const Staging staging, Stager(nn_, model, {"cpu", true}).stage(leads));
        QCOMPARE(staging.attention.at(0).weights.values.size(), 8640 * 19);
        QVERIFY(AttentionGrid::of(staging.attention[0], {}, {{}, {8640}}, false).cells.size() <=
                std::size_t{700} * 700);
    }

    void theDefaultAgreesWithHumanScorers() {
        NEED_REAL_DATA();
        REQUIRE(const Model model, openModel({}));
        QCOMPARE(model.prior, evenPrior);
        for (const auto& [night, leastKappa] : {std::pair("ucd018", 0.79), std::pair("prerau", 0.85)}) {
            REQUIRE(const auto recording, Recording::open(realData(QString("nights/%1.edf").arg(night))));
            REQUIRE(const ScoringDocument scored,
                    importScoring(realData(QString("nights/%1.eannot").arg(night))));
            REQUIRE(const Staging staging, stageWith({}, *recording));
            Confusion confusion;
            confusion.add(scored.stages, staging.stages);
            VERIFY_NEAR(confusion.kappa().value_or(0), 1, 1 - leastKappa);
        }
    }

    void theRecorderDoesNotChangeTheAnswer() {
        NEED_REAL_DATA();
        REQUIRE(const Samples original, clinicLead());
        const Hypnogram usual = stagesFrom({leadOf(original)});
        const auto changed = [&](const std::function<double(double value, double seconds)>& change) {
            return leadOf(signalOf({}, 128, double(original.size()) / 128, [&](double t) {
                              return change(original[std::lround(t * 128)], t);
                          }).samples);
        };
        const auto report = [&](const char* name, const SignalToWrite& lead) {
            const double share = sameShare(usual, stagesFrom({lead}));
            qInfo("%s: %.3f", name, share);
            return share;
        };
        VERIFY_NEAR(report("gain 0.1", changed([](double x, double) { return x / 10; })), 1, 0.03);
        VERIFY_NEAR(report("gain 10", changed([](double x, double) { return x * 10; })), 1, 0.03);
        VERIFY_NEAR(report("offset", changed([](double x, double) { return x + 2000; })), 1, 0.03);
        VERIFY_NEAR(report("inverted", changed([](double x, double) { return -x; })), 1, 0.03);
        for (const int hz : {50, 60})
            VERIFY_NEAR(report("hum", changed([hz](double x, double t) {
                                   return x + 30 * std::sqrt(2) * sine(hz, t + 0.002);
                               })),
                        1, 0.03);
        for (const int rateHz : {200, 500})
            VERIFY_NEAR(
                report("resampled", leadOf(resample(original, 128, rateHz).value_or(original), rateHz)), 1,
                0.03);
        Samples filtered = original;
        ZeroPhaseFilter({0.3, 35}, 128).apply(filtered);
        VERIFY_NEAR(report("filtered", leadOf(filtered)), 1, 0.08);
    }

    void addedWakeAndAFlatHourChangeLittle() {
        NEED_REAL_DATA();
        constexpr std::int64_t perEpoch = std::int64_t{30} * 128;
        REQUIRE(const Samples original, clinicLead());
        REQUIRE(const ScoringDocument scored, importScoring(realData("nights/ucd018.eannot")));
        const Hypnogram usual = stagesFrom({leadOf(original)});
        const std::vector<Epoch> awake = epochsIn(scored.stages, Stage::wake);
        Samples longer = original;
        for (std::size_t i = 0; i < 1440; ++i)
            longer.insert(longer.end(), &original[awake[i % awake.size()].index * perEpoch],
                          &original[awake[i % awake.size()].index * perEpoch] + perEpoch);
        std::rotate(longer.begin(), longer.end() - 720 * perEpoch, longer.end());
        const Hypnogram padded = stagesFrom({leadOf(longer)});
        QCOMPARE(padded.size(), usual.size() + 1440);
        qInfo("added wake: %.3f", sameShare(usual, {padded.begin() + 720, padded.end() - 720}));
        VERIFY_NEAR(sameShare(usual, {padded.begin() + 720, padded.end() - 720}), 1, 0.1);

        Samples lost = original;
        std::fill_n(&lost[300 * perEpoch], 120 * perEpoch, 0);
        const Hypnogram holed = stagesFrom({leadOf(lost)});
        QCOMPARE(std::count(holed.begin() + 300, holed.begin() + 420, Stage::unscored), 120);
        const auto outsideTheHole = [](Hypnogram stages) {
            stages.erase(stages.begin() + 300, stages.begin() + 420);
            return stages;
        };
        qInfo("flat hour: %.3f", sameShare(outsideTheHole(usual), outsideTheHole(holed)));
        VERIFY_NEAR(sameShare(outsideTheHole(usual), outsideTheHole(holed)), 1, 0.08);
        const Hypnogram covered = stagesFrom({leadOf(lost, 128, "C4-M1"), leadOf(original, 128, "C3-M2")});
        QCOMPARE(std::ranges::count(covered, Stage::unscored), std::ranges::count(usual, Stage::unscored));
        VERIFY_NEAR(sameShare(usual, covered), 1, 0.05);
    }

    void whatIsNoEegGetsAWarningAndNoStages() {
        std::mt19937 random(3);
        const auto noise = [&](double size) { return std::normal_distribution(0.0, size)(random); };
        const auto heartbeat = [&](double t) {
            return 400 * std::exp(-std::pow((std::fmod(t, 0.9) - 0.3) / 0.012, 2)) +
                   80 * std::exp(-std::pow((std::fmod(t, 0.9) - 0.6) / 0.05, 2)) + noise(3);
        };
        for (const auto& source : std::initializer_list<std::function<double(double)>>{
                 heartbeat, [&](double t) { return 200 * sine(0.25, t) + noise(1); },
                 [&](double) { return noise(30); }}) {
            REQUIRE(const auto recording, recordingWith({signalOf("EEG", 200, 900, source)}));
            REQUIRE(const Staging staging, stageWith({}, *recording));
            VERIFY_CONTAINS(staging.warnings.join(' '), "does not look like EEG");
            QCOMPARE(std::ranges::count(staging.stages, Stage::unscored), 30);
        }
    }

    void clippingAndHumAreMarked() {
        REQUIRE(const auto night, Recording::open(syntheticNight()));
        REQUIRE(const Lead lead, analysisLead(*night, {}));
        const auto rateHz = int(lead.rateHz());
        REQUIRE(const Samples eeg, readLead(*night, lead, {}, std::int64_t{300} * rateHz));
        REQUIRE(const auto recording, recordingWith({signalOf("EEG", rateHz, 300, [&](double t) {
                    const double value = eeg[std::lround(t * rateHz)];
                    return int(t / 30) == 2 ? std::clamp(value * 200, -500.0, 500.0)
                                            : value + (int(t / 30) == 5 ? 400 * sine(50, t + 0.003) : 0);
                })}));
        REQUIRE(const Staging staging, stageWith({}, *recording));
        QCOMPARE(staging.qualityAt({2}), Quality::clipped);
        QCOMPARE(staging.qualityAt({5}), Quality::hum);
        QCOMPARE(std::ranges::count(staging.stages, Stage::unscored), 2);
    }

    void rgflowRecoversBetaAndTheKernelHasTwoTerms() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("nights/ucd018.edf")));
        REQUIRE(const Lead lead, analysisLead(*recording, {}));
        REQUIRE(const NightSpectra spectra, computeSpectra(*recording, lead, {}));
        REQUIRE(const Staging staging, stageWith("rgflow", *recording));
        const double recovered =
            Recovery::of(betaOf(spectra), staging.traces.at("beta_predicted")).rSquared().value_or(0);
        const Recovery gamma = Recovery::of(betaOf(spectra), staging.traces.at("gamma"));
        REQUIRE(const Model ra, openModel("ra"));
        REQUIRE(const LeadRows rows, measureLead(*recording, lead, ra.input));
        std::vector<double> fits;
        for (Epoch centre{20}; centre < staging.stages.endEpoch(); centre = centre + 100)
            fits.push_back(fitKernel(nn_, ra, rows, centre, 10).value_or(KernelFit()).rSquared);
        qInfo("beta R2 %.3f, gamma r %.3f, kernel R2 median %.3f lowest %.3f", recovered,
              correlationOf(gamma.measured, gamma.predicted), quantileOf(fits, 0.5), std::ranges::min(fits));
        QVERIFY(recovered >= 0.6);
        QVERIFY(std::abs(correlationOf(gamma.measured, gamma.predicted)) > 0.7);
        QVERIFY(quantileOf(fits, 0.5) >= 0.95);
    }

    void badModelFilesAreRefusedByName() {
        const QByteArray good = contentOf(sharedDataPath("models/none.safetensors"));
        QByteArray flipped = good;
        flipped[good.size() - 9] = char(~good[good.size() - 9]);
        VERIFY_REFUSED(openModel({}, scratchFile("flipped.safetensors", flipped)), "flipped.safetensors");
        VERIFY_REFUSED(openModel({}, scratchFile("cut.safetensors", good.left(5000))), "cut.safetensors");
        VERIFY_REFUSED(openModel({}, scratchFile("foreign.safetensors",
                                                 QByteArray::fromStdString(encode(model::Bundle())))),
                       "foreign.safetensors");
        VERIFY_REFUSED(openModel({}, scratchFile("m.safetensors", QByteArray(good).replace(
                                                                      R"(version":"2")", R"(version":"9")"))),
                       "newer");
        VERIFY_REFUSED(openModel({}, scratch("missing.safetensors")), "missing.safetensors");
    }

    void smoothersRemoveALoneDoubtfulEpoch() {
        std::vector<Probabilities> night(9, {{0.05F, 0.05F, 0.8F, 0.05F, 0.05F}});
        night[4] = {{0.5F, 0.05F, 0.35F, 0.05F, 0.05F}};
        REQUIRE(const Model model, openModel("none"));
        for (const Smoother& smoother : smoothers())
            QCOMPARE(likeliestOf(smoother.smooth(night, model.transitions)[4]), Stage::n2);
    }
};

const bool hasStagingTest = addSuite<StagingTest>("staging");

} // namespace nightscore::test

#include "staging_test.moc"
