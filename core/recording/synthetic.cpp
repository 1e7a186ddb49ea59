#include "core/recording/synthetic.h"

#include "core/dsp/filter.h"
#include "core/recording/edf_writer.h"

#include <algorithm>
#include <numbers>
#include <random>

namespace nightscore {
namespace {

constexpr const char* syntheticEquipment = "Nightscore synthetic night";
constexpr int fastHz = 100;
constexpr int slowHz = 10;
constexpr int epochSeconds = 30;

/// Root-mean-square µV of each rhythm in one state of sleep.
struct State {
    float delta, theta, alpha, spindles, beta, eyes, muscle;
};

constexpr State awake{7, 4, 11, 0, 6, 45, 18};
constexpr State drowsy{9, 8, 3.5F, 0, 3, 14, 8};
constexpr State light{17, 9, 3, 11, 1.6F, 0, 5};
constexpr State deep{48, 11, 3, 5, 1.0F, 0, 4};
constexpr State dreaming{9, 8, 2.6F, 0, 1.7F, 40, 1.5F};

/// Cycles of about 90 minutes, with deep sleep early and dreaming late.
std::vector<const State*> courseOf(std::int64_t epochs) {
    std::vector<const State*> course(std::min<std::int64_t>(30, epochs / 8), &awake);
    for (int cycle = 0; std::ssize(course) < epochs; ++cycle)
        for (const auto& [state, length] :
             {std::pair(&drowsy, 8), std::pair(&light, 40 + 6 * cycle),
              std::pair(&deep, std::max(0, 70 - 20 * cycle)), std::pair(&light, 30),
              std::pair(&dreaming, 16 + 11 * cycle), std::pair(&awake, 5)})
            course.insert(course.end(), length, state);
    course.resize(epochs);
    return course;
}

class Synthesiser {
public:
    explicit Synthesiser(std::int64_t epochs) : course_(courseOf(epochs)) {}

    /// Adds noise within a band, as strong as each epoch's state wants it. With a `burstSeconds` period it
    /// comes only now and then.
    void addRhythm(std::vector<float>& signal, double lowHz, double highHz, float State::* strength,
                   double burstSeconds = 0) {
        std::vector<float> noise(course_.size() * epochSeconds * fastHz);
        std::ranges::generate(noise, [&] { return std::uniform_real_distribution<float>(-1, 1)(random_); });
        ZeroPhaseFilter({lowHz, highHz, {}}, fastHz).apply(noise);
        const auto spread = float(std::sqrt(
            std::inner_product(noise.begin(), noise.end(), noise.begin(), 0.0) / double(noise.size())));
        signal.resize(noise.size());
        for (std::size_t i = 0; i < noise.size(); ++i) {
            const double phase = burstSeconds > 0 ? std::fmod(double(i) / fastHz, burstSeconds) : 0.75;
            const auto envelope = float(std::max(0.0, 1 - std::pow(phase / 0.75 - 1, 2)));
            signal[i] +=
                noise[i] / spread * envelope * course_[i / (std::size_t{epochSeconds} * fastHz)]->*strength;
        }
    }

    std::vector<float> eeg() {
        std::vector<float> signal;
        addRhythm(signal, 0.5, 2, &State::delta);
        addRhythm(signal, 2.5, 6.5, &State::theta);
        addRhythm(signal, 9, 10.5, &State::alpha);
        addRhythm(signal, 12.5, 13.5, &State::spindles, 11);
        addRhythm(signal, 14, 30, &State::beta);
        return signal;
    }

    /// Breathing at 14 a minute. While dreaming, it shrinks to `pauseDepth` for 18 s of each 75.
    std::vector<float> breathing(double amplitude, double pauseDepth) const {
        std::vector<float> signal(course_.size() * epochSeconds * slowHz);
        for (std::size_t i = 0; i < signal.size(); ++i) {
            const double second = double(i) / slowHz;
            const double depth = isPaused(second) ? pauseDepth : 1 + 0.12 * std::sin(second / 7);
            signal[i] = float(amplitude * depth *
                              std::sin(2 * std::numbers::pi * (second * 14 / 60) + std::sin(second / 13)));
        }
        return signal;
    }

    std::vector<float> saturation() const {
        std::vector<float> signal(course_.size() * epochSeconds);
        double level = 96;
        for (std::size_t second = 0; second < signal.size(); ++second) {
            level += isPaused(double(second) - 15) ? -0.35 : (96 - level) / 6;
            signal[second] = float(std::round(level));
        }
        return signal;
    }

private:
    bool isPaused(double second) const {
        return second >= 0 && course_[std::size_t(second) / epochSeconds] == &dreaming &&
               std::fmod(second, 75) < 18;
    }

    std::vector<const State*> course_;
    std::mt19937 random_{1}; // NOLINT(cert-msc51-cpp): the night is the same each time.
};

} // namespace

Result<> writeSyntheticNight(const QString& path, std::int64_t epochs, const Progress& progress) {
    Synthesiser synthesiser(epochs);
    EdfToWrite night{{QDate(2020, 1, 1), QTime(23, 0)}, {"SYNTHETIC", "Synthetic night"}, syntheticEquipment};
    const auto addVoltage = [&](const char* label, std::vector<float> samples) {
        night.channels.push_back({label, "uV", fastHz, -500, 500, std::move(samples)});
        progress.report(double(night.channels.size()) / 6);
        return progress.check();
    };
    RETURN_IF_ERROR(addVoltage("EEG F4-M1", synthesiser.eeg()));
    RETURN_IF_ERROR(addVoltage("EEG C4-M1", synthesiser.eeg()));

    // The two eye leads move against each other, and share a little EEG.
    std::vector<float> gaze;
    synthesiser.addRhythm(gaze, 0.3, 2, &State::eyes, 4.3);
    // Still eyes are no flat lead.
    std::ranges::transform(gaze, night.channels[1].samples, gaze.begin(),
                           [](float look, float eeg) { return look + 0.05F * eeg; });
    for (const auto& [label, sign] : {std::pair("EOG E1-M2", 1.F), std::pair("EOG E2-M2", -1.F)}) {
        std::vector<float> eye(gaze.size());
        std::ranges::transform(gaze, night.channels[0].samples, eye.begin(),
                               [side = sign](float look, float eeg) { return side * look + 0.3F * eeg; });
        RETURN_IF_ERROR(addVoltage(label, std::move(eye)));
    }
    std::vector<float> chin;
    synthesiser.addRhythm(chin, 15, 48, &State::muscle);
    RETURN_IF_ERROR(addVoltage("EMG Chin", std::move(chin)));

    night.channels.push_back({"Airflow", "", slowHz, -200, 200, synthesiser.breathing(100, 0.04)});
    night.channels.push_back({"Thorax", "", slowHz, -200, 200, synthesiser.breathing(80, 0.6)});
    night.channels.push_back({"Abdomen", "", slowHz, -200, 200, synthesiser.breathing(70, -0.5)});
    night.channels.push_back({"SpO2", "%", 1, 0, 100, synthesiser.saturation()});
    night.annotations.push_back({{}, {}, "Synthetic signals, not from a person"});
    RETURN_IF_ERROR(writeEdf(path, night, progress));
    return {};
}

bool isSynthetic(const Header& header) {
    return header.equipment == syntheticEquipment;
}

} // namespace nightscore
