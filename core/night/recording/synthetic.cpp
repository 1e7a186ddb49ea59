#include "core/night/recording/synthetic.h"

#include "core/base/dsp/filter.h"
#include "core/night/recording/edf_writer.h"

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

/// What happens in a study.
struct Script {
    std::vector<const State*> course;
    /// Whether breathing pauses at this second, in an epoch of that state.
    std::function<bool(double second, const State&)> pauses = [](double second, const State& state) {
        return &state == &dreaming && std::fmod(second, 75) < 18;
    };
    double breathsPerMinute = 14;
    bool hasEeg = true;
    bool hasBreathing = true;
    /// The sensors are off for this many seconds at either end.
    int unwornSeconds = 0;
    /// From each second on.
    std::map<int, float> papPressures;
    std::vector<Annotation> annotations{{{}, {}, "Synthetic signals, not from a person"}};
    QTime start{23, 0};
    QDate birthDate;
    /// With an occipital lead, the heart, the legs and a nasal cannula.
    bool hasFullMontage = false;
};

struct SyntheticNap {
    int minutesAwake;
    int minutesAsleep;
    bool dreams;
};

/// One nap every two hours.
Script dayOf(const std::vector<SyntheticNap>& naps) {
    constexpr std::size_t epochsBefore = 10;
    constexpr std::size_t epochsApart = 240;
    Script script{.hasBreathing = false, .start = {8, 55}};
    std::vector<const State*>& course = script.course;
    const auto mark = [&](const char* text) {
        script.annotations.push_back({std::ssize(course) * epochLength, {}, text});
    };
    for (std::size_t index = 0; index < naps.size(); ++index) {
        const SyntheticNap& nap = naps[index];
        course.resize(epochsBefore + index * epochsApart, &awake);
        mark("Lights off");
        course.insert(course.end(), 2 * std::size_t(nap.minutesAwake), &awake);
        for (int epoch = 0; epoch < 2 * nap.minutesAsleep; ++epoch) {
            const State* later = nap.dreams && epoch >= 12 ? &dreaming : &light;
            course.push_back(epoch < 4 ? &drowsy : later);
        }
        mark("Lights on");
    }
    course.insert(course.end(), epochsBefore, &awake);
    return script;
}

/// A third of the night is untreated. The pressure then rises three times, and the pauses become rarer.
Script splitNightOf(std::int64_t epochs) {
    const int sixth = int(epochs / 6) * epochSeconds;
    Script script{.course = courseOf(epochs),
                  .papPressures = {{0, 0}, {2 * sixth, 5}, {3 * sixth, 8}, {4 * sixth, 10}}};
    script.pauses = [sixth](double second, const State& state) {
        constexpr std::array secondsApart{90, 90, 180, 450, 1800, 1800};
        const auto part = std::size_t(std::min(5, int(second) / std::max(1, sixth)));
        return &state != &awake && std::fmod(second - 30, secondsApart[part]) < 18;
    };
    return script;
}

Script scriptOf(SyntheticStudy study, std::int64_t epochs) {
    switch (study) {
    case SyntheticStudy::homeTest:
        return {.course = courseOf(epochs),
                .pauses = [](double second, const State&) { return std::fmod(second + 150, 180) < 18; },
                .hasEeg = false,
                .unwornSeconds = int(epochs / 40) * epochSeconds};
    case SyntheticStudy::splitNight: return splitNightOf(epochs);
    case SyntheticStudy::mslt:
        return dayOf({{4, 15, true}, {6, 15, false}, {3, 15, true}, {20, 0, false}, {7, 15, false}});
    case SyntheticStudy::mwt: return dayOf({{40, 0, false}, {22, 3, false}, {40, 0, false}, {30, 3, false}});
    case SyntheticStudy::child:
        return {
            .course = courseOf(epochs),
            .pauses = [](double second,
                         const State& state) { return &state == &dreaming && std::fmod(second, 150) < 9; },
            .breathsPerMinute = 20,
            .start = {21, 0},
            .birthDate = {2012, 6, 1}};
    default: return {.course = courseOf(epochs), .birthDate = {1975, 6, 1}, .hasFullMontage = true};
    }
}

class Synthesiser {
public:
    explicit Synthesiser(const Script& script) : course_(script.course), script_(script) {}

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

    /// In a pause, it shrinks to `pauseDepth`.
    std::vector<float> breathing(double amplitude, double pauseDepth) const {
        std::vector<float> signal(course_.size() * epochSeconds * slowHz);
        for (std::size_t i = 0; i < signal.size(); ++i) {
            const double second = double(i) / slowHz;
            const double depth = isPaused(second) ? pauseDepth : 1 + 0.12 * std::sin(second / 7);
            signal[i] = float(amplitude * depth *
                              std::sin(2 * std::numbers::pi * (second * script_.breathsPerMinute / 60) +
                                       std::sin(second / 13)));
        }
        return signal;
    }

    /// A narrow peak and a broad one for each beat.
    std::vector<float> heart() const {
        std::vector<float> signal(course_.size() * epochSeconds * fastHz);
        for (std::size_t i = 0; i < signal.size(); ++i) {
            const double second = double(i) / fastHz;
            const double phase = std::fmod(second + 0.04 * std::sin(1.4 * second), 1.0);
            signal[i] = float(450 * std::exp(-std::pow((phase - 0.3) / 0.014, 2)) +
                              80 * std::exp(-std::pow((phase - 0.58) / 0.05, 2)));
        }
        return signal;
    }

    /// Periodic movements in the second hour, in one leg and then in the other.
    std::vector<float> leg(int fromMinute) {
        std::vector<float> signal(course_.size() * epochSeconds * fastHz);
        for (std::size_t i = 0; i < signal.size(); ++i) {
            const double second = double(i) / fastHz - 60 * fromMinute;
            const bool moves = second > 0 && second < 600 && std::fmod(second, 28) < 1.5;
            signal[i] = std::uniform_real_distribution<float>(-1, 1)(random_) * (moves ? 90.F : 3.F);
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
        return second >= 0 && script_.pauses(second, *course_[std::size_t(second) / epochSeconds]);
    }

    const std::vector<const State*>& course_;
    const Script& script_;
    std::mt19937 random_{1}; // NOLINT(cert-msc51-cpp): the night is the same each time.
};

Result<> addSleepChannels(Synthesiser& synthesiser, EdfToWrite& night, const Progress& progress) {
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
    return addVoltage("EMG Chin", std::move(chin));
}

void addBreathingChannels(const Synthesiser& synthesiser, const Script& script, EdfToWrite& night) {
    const auto add = [&](SignalToWrite signal) {
        const std::ptrdiff_t unworn = std::ptrdiff_t{script.unwornSeconds} * signal.rateHz;
        std::fill_n(signal.samples.begin(), unworn, 0.F);
        std::fill_n(signal.samples.rbegin(), unworn, 0.F);
        night.channels.push_back(std::move(signal));
    };
    add({"Airflow", "", slowHz, -200, 200, synthesiser.breathing(100, 0.04)});
    add({"Thorax", "", slowHz, -200, 200, synthesiser.breathing(80, 0.6)});
    add({"Abdomen", "", slowHz, -200, 200, synthesiser.breathing(70, -0.5)});
    add({"SpO2", "%", 1, 0, 100, synthesiser.saturation()});
    const auto eachSecond = [&](const std::function<float(int)>& valueAt) {
        std::vector<float> values(script.course.size() * epochSeconds);
        std::ranges::generate(values, [&, second = 0]() mutable { return valueAt(second++); });
        return values;
    };
    const auto degreesAt = [](int second) { return second / 3600 % 3 == 1 ? 90.F : 0.F; };
    if (!script.hasEeg || !script.papPressures.empty() || script.hasFullMontage)
        add({"Position", "deg", 1, -180, 180, eachSecond(degreesAt)});
    if (!script.hasEeg)
        add({"Pulse", "bpm", 1, 0, 250,
             eachSecond([](int second) { return float(62 + 4 * std::sin(second / 29.0)); })});
    if (script.papPressures.empty())
        return;
    const auto pressureAt = [&](int second) {
        return std::prev(script.papPressures.upper_bound(second))->second;
    };
    add({"CPAP", "cmH2O", 1, 0, 30, eachSecond(pressureAt)});
    add({"Leak", "L/min", 1, 0, 120, eachSecond([&](int second) { return 2 * pressureAt(second); })});
}

Result<> writeScript(const QString& path, const Script& script, const Progress& progress) {
    Synthesiser synthesiser(script);
    EdfToWrite night{.start = {QDate(2020, 1, 1), script.start},
                     .patient = {.id = "SYNTHETIC", .name = "Synthetic night", .birthDate = script.birthDate},
                     .equipment = syntheticEquipment,
                     .annotations = script.annotations};
    if (script.hasEeg)
        RETURN_IF_ERROR(addSleepChannels(synthesiser, night, progress));
    if (script.hasBreathing)
        addBreathingChannels(synthesiser, script, night);
    if (script.hasFullMontage) {
        // Slow waves are smaller at the back of the head.
        std::vector<float> occipital = synthesiser.eeg();
        for (float& sample : occipital)
            sample *= 0.55F;
        for (auto& [label, samples] :
             std::array{std::pair("EEG O2-M1", std::move(occipital)), std::pair("ECG", synthesiser.heart()),
                        std::pair("Leg L", synthesiser.leg(65)), std::pair("Leg R", synthesiser.leg(80))})
            night.channels.push_back({label, "uV", fastHz, -500, 500, std::move(samples)});
        night.channels.push_back({"Nasal pressure", "", slowHz, -200, 200, synthesiser.breathing(90, 0.02)});
    }
    return writeEdf(path, night, progress).map([](const QStringList&) {});
}

} // namespace

QStringList syntheticStudyKeys() {
    return {"psg", "hsat", "titration", "mslt", "mwt", "child"};
}

Result<> writeSyntheticStudy(const QString& path, SyntheticStudy study, std::int64_t epochs,
                             const Progress& progress) {
    return writeScript(path, scriptOf(study, epochs), progress);
}

Result<> writeSyntheticNight(const QString& path, std::int64_t epochs, const Progress& progress) {
    return writeScript(path, {.course = courseOf(epochs)}, progress);
}

bool isSynthetic(const Header& header) {
    return header.equipment == syntheticEquipment;
}

} // namespace nightscore
