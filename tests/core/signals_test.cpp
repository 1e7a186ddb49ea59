#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/staging/model/model_file.h"
#include "core/staging/stager/companion_leads.h"
#include "core/staging/stager/stager.h"
#include "tests/support/lab.h"

namespace nightscore::test {

/// Staging from EOG, occipital EEG and chin beside the lead.
class SignalsTest : public Suite {
    Q_OBJECT

    using Signals = std::map<QString, SignalToWrite>;

    /// Half an hour of a clinic's montage.
    static Signals realSignals() {
        const auto recording = Recording::open(realData("psg/dreams3.edf")).value();
        Signals chosen;
        for (const Channel& channel : recording->channels())
            if (QStringList{"C3-A1", "O1-A1", "EOG1-A1", "EOG2-A1", "EMG1"}.contains(channel.name))
                chosen[channel.name] = {
                    channel.name,
                    "uV",
                    int(channel.rateHz),
                    -4000,
                    4000,
                    recording->read(channel, {}, recording->epochCount() * 30 * int(channel.rateHz)).value()};
        return chosen;
    }

    Staging staged(const Signals& chosen) {
        std::vector<SignalToWrite> channels;
        for (const auto& [name, signal] : chosen)
            channels.push_back(signal);
        return Stager(nn_, openModel({}).value(), {.device = "cpu"})
            .stage(*recordingWith(channels).value(), {})
            .value();
    }

    static double largestDifference(const Staging& one, const Staging& other) {
        double largest = 0;
        for (Epoch epoch; epoch < one.stages.endEpoch(); ++epoch)
            for (const Stage stage : scoredStages)
                largest = std::max<double>(
                    largest, std::abs(one.probabilities[epoch][stage] - other.probabilities[epoch][stage]));
        return largest;
    }

    /// Flat, white noise, and noise that falls with frequency as a living signal does.
    static std::vector<float> faultOf(int kind, std::size_t count) {
        std::mt19937 random{std::uint32_t(count)};
        std::vector<float> samples(count);
        float held = 0;
        for (float& sample : samples)
            held = sample =
                kind == 0 ? 0 : std::normal_distribution(0.F, 20.F)(random) + (kind == 2 ? 0.9F * held : 0);
        return samples;
    }

    /// Made-up tables in which the chin alone gives the stage away.
    static QString tablesWithChin() {
        QString folder = scratch({});
        std::mt19937 random(4);
        for (int subject = 0; subject < 6; ++subject) {
            TableWriter table(QStringList{"subject", "epoch", "stage", "Chin Tone", "chin_bursts"} +
                              QStringList(featureNames.begin(), featureNames.end()));
            for (int epoch = 0; epoch < 120; ++epoch) {
                const int level = (epoch / 10 + subject) % 3;
                const QString tone = QString::number(level + subject);
                QStringList cells{QString("S%1").arg(subject), QString::number(epoch + 1),
                                  QStringList{"R", "N2", "W"}[level], tone, tone};
                for (std::size_t column = 0; column < featureCount; ++column)
                    cells += QString::number(std::uniform_real_distribution(0.5, 0.6)(random));
                table.addRow(cells);
            }
            std::ignore = writeAtomically(folder + QString("S%1.csv").arg(subject), table.bytes());
        }
        return folder;
    }

    NnProcess nn_;

private slots:
    void theBandsAreThoseOfTheTrainingTable() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("nights/sc4001-part.edf")));
        REQUIRE(const auto samples,
                recording->read(recording->channels()[0], {}, recording->epochCount() * 3000));
        std::vector<double> differences;
        for (const QByteArray& line :
             contentOf(realData("nights/sc4001-part.bands.csv")).trimmed().split('\n').mid(1)) {
            const QByteArrayList cells = line.trimmed().split(',');
            const LogBands ours =
                logBandsOf(std::span(samples).subspan((cells[0].toLong() - 1) * 3000, 3000));
            // The source has filtered delta, and scaled the night by a constant.
            for (int band = 1; band < 5; ++band)
                differences.push_back(ours[band] - cells[cells.size() - 5 + band].toDouble());
        }
        QVERIFY(differences.size() > 400);
        VERIFY_NEAR(std::ranges::max(differences), std::ranges::min(differences), 0.03);
    }

    void swappedEyesAndAnyGainChangeNothing() {
        NEED_REAL_DATA();
        Signals chosen = realSignals();
        const Staging usual = staged(chosen);
        QCOMPARE(usual.companions, QStringList({"EOG1-A1 - EOG2-A1", "O1-A1", "EMG1"}));
        QVERIFY(largestDifference(usual, staged({{"", chosen["C3-A1"]}})) > 0.05);
        std::swap(chosen["EOG1-A1"].samples, chosen["EOG2-A1"].samples);
        VERIFY_NEAR(largestDifference(usual, staged(chosen)), 0, 0.01);
        for (const auto& [name, gain] :
             {std::pair("EOG1-A1", 10.F), std::pair("EMG1", 0.1F), std::pair("O1-A1", -5.F)}) {
            SignalToWrite& signal = chosen[name];
            for (float& sample : signal.samples)
                sample *= gain;
            signal.highest *= std::abs(gain);
            signal.lowest *= std::abs(gain);
            VERIFY_NEAR(largestDifference(usual, staged(chosen)), 0, 0.01);
        }
    }

    void aFlatOrNoisySignalIsNamedAndLeftOut() {
        NEED_REAL_DATA();
        for (const QStringList& names : {QStringList{"EOG1-A1", "EOG2-A1"}, QStringList{"EOG2-A1"},
                                         QStringList{"EMG1"}, QStringList{"O1-A1"}}) {
            Signals faulty = realSignals();
            Signals without = faulty;
            for (const QString& name : names)
                without.erase(name);
            const Staging expected = staged(without);
            for (const int kind : {0, 1, 2}) {
                for (const QString& name : names)
                    faulty[name].samples = faultOf(kind, faulty[name].samples.size());
                const Staging staging = staged(faulty);
                VERIFY_CONTAINS(staging.warnings.join(' '), names.back() + " is flat or noisy");
                QCOMPARE(staging.companions, expected.companions);
                QCOMPARE(staging.probabilities, expected.probabilities);
            }
        }
    }

    void anEyeMayFailPartWay() {
        NEED_REAL_DATA();
        Signals chosen = realSignals();
        SignalToWrite& eye = chosen["EOG2-A1"];
        std::ranges::fill(std::span(eye.samples).last(std::size_t{20} * 30 * eye.rateHz), 0);
        const Staging staging = staged(chosen);
        VERIFY_CONTAINS(staging.warnings.join(' '),
                        "EOG2-A1 is flat or noisy, and was left out of staging: 2");
        QCOMPARE(staging.companions.size(), 3);
        QCOMPARE(std::ranges::count(staging.stages, Stage::unscored), 0);
    }

    void theChinAdvisesAndNeverVetoes() {
        REQUIRE(const RAdvice advice, RAdvice::shipped());
        const Probabilities even{{0.2F, 0.2F, 0.2F, 0.2F, 0.2F}};
        QVERIFY(advice.factorFor(even, RCues::of(0, 1, NAN)) > 1.5 &&
                advice.factorFor(even, RCues::of(1, 0, NAN)) < 0.7);
        QVERIFY(advice.factorFor(even, RCues::of(NAN, NAN, 8)) >
                advice.factorFor(even, RCues::of(NAN, NAN, 0)));
        QCOMPARE(advice.factorFor(even, {}), 1);
        // Odds of four to one survive the stiffest chin and the stillest eyes.
        QVERIFY(4 * advice.factorFor({{0, 0.2F, 0, 0, 0.8F}}, RCues::of(50, 0, 0)) > 1);
    }

    void aSleeperWithoutAtoniaIsNotAskedAboutTheChin() {
        std::vector<Epoch> epochs;
        std::vector<Probabilities> proposed;
        Companions companions;
        PerEpoch<float>& tone = companions.columns[chinToneColumn];
        for (Epoch epoch; epoch.index < 40; ++epoch) {
            epochs.push_back(epoch);
            proposed.emplace_back()[epoch.index < 30 ? Stage::n2 : Stage::rem] = 1;
            tone.push_back(epoch.index < 30 ? 1 : 0.5F);
        }
        QCOMPARE(rCuesOf(companions, epochs, proposed).back().chin, -0.5F);
        std::ranges::replace(tone, 0.5F, 1.5F);
        QVERIFY(rCuesOf(companions, epochs, proposed).back().areSilent());
    }

    void aLabTrainsOnItsOwnChin() {
        NEED_HELPER();
        const QString folder = tablesWithChin();
        const QString path = scratch("lab.safetensors");
        const Run trained =
            cli({"train", folder, "--head", "none", "--set", "passes=4", "--set", "batch_epochs=128",
                 "--work", scratch("work"), "--threads", "1", "-o", path});
        VERIFY_CONTAINS(trained.err, "the training nights have no N3");
        VERIFY_CONTAINS(trained.err, " left");
        REQUIRE(const Model model, openModel({}, path));
        QVERIFY(model.inputs.back() == model::Input({.name = "chin_bursts", .role = "chin"}));
        QVERIFY(!model.advice && model.companions() == CompanionSet{Companion::chin});
        const QStringList evaluate{"evaluate", folder, "--model", path, "--json"};
        QVERIFY(cli(evaluate).json().at("accuracy") > 0.9);
        QVERIFY(cli(evaluate + QStringList{"--signals", "EEG"}).json().at("accuracy") < 0.6);
        VERIFY_CONTAINS(cli(evaluate + QStringList{"--signals", "eyes"}).err, "no signal 'eyes'");
    }

    void aTableWithItsSignalsIsStagedAsItsRecordingIs() {
        const QString night = syntheticNight();
        const QString table = scratch("features.csv");
        QCOMPARE(cli({"features", night}).out.split('\n').front().count(','), 21);
        QCOMPARE(cli({"features", night, "--signals", "all", "-o", table}).code, 0);
        VERIFY_CONTAINS(cli({"stage", table}).err, "features.csv, eog");
        const QString lacking = scratchFile("lacking.csv", contentOf(table).replace("eog_theta", "other"));
        VERIFY_CONTAINS(cli({"stage", lacking}).err, "no column eog_theta");
    }

    void aModelThatTakesSomethingUnknownIsRefused() {
        auto file = model::readModelFile(toPath(sharedDataPath("models/none.safetensors"))).value();
        file.settings["inputs"].back()["name"] = "occipital_gamma";
        VERIFY_REFUSED(openModel({}, scratchFile("later.safetensors",
                                                 QByteArray::fromStdString(encode(toBundle(file))))),
                       "occipital_gamma");
    }
};

const bool hasSignalsTest = addSuite<SignalsTest>("signals");

} // namespace nightscore::test

#include "signals_test.moc"
