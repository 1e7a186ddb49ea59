#include "core/staging/inspect/input_parts.h"

#include "core/night/detection/trend.h"

namespace nightscore {
namespace {

// clang-format off
constexpr std::array<InputPart, 14> parts{{
    {"eeg_delta", QT_TRANSLATE_NOOP("Tr", "EEG delta"), "a5_logvar d5_logvar delta_rel", 0.3, 4},
    {"eeg_theta", QT_TRANSLATE_NOOP("Tr", "EEG theta"), "d4_logvar theta_rel", 4, 8},
    {"eeg_alpha", QT_TRANSLATE_NOOP("Tr", "EEG alpha"), "d3_logvar alpha_rel", 8, 12},
    {"eeg_sigma_beta", QT_TRANSLATE_NOOP("Tr", "EEG sigma and beta"), "d2_logvar beta_rel", 12, 25},
    {"eeg_fast", QT_TRANSLATE_NOOP("Tr", "EEG over 25 Hz"), "d1_logvar gamma_rel", 25, 49},
    {"eeg_slow_bursts", QT_TRANSLATE_NOOP("Tr", "EEG slow bursts"), "a5_entropy d5_entropy d4_entropy"},
    {"eeg_fast_bursts", QT_TRANSLATE_NOOP("Tr", "EEG fast bursts"), "d3_entropy d2_entropy d1_entropy"},
    {"eeg_breadth", QT_TRANSLATE_NOOP("Tr", "EEG bandwidth"), "spectral_entropy sef95"},
    {"eog_slow", QT_TRANSLATE_NOOP("Tr", "EOG under 4 Hz"), "eog_delta"},
    {"eog_fast", QT_TRANSLATE_NOOP("Tr", "EOG over 4 Hz"), "eog_theta eog_alpha eog_sigma"},
    {"occipital_slow", QT_TRANSLATE_NOOP("Tr", "Occipital under 8 Hz"), "occipital_delta occipital_theta"},
    {"occipital_alpha", QT_TRANSLATE_NOOP("Tr", "Occipital alpha"), "occipital_alpha"},
    {"occipital_fast", QT_TRANSLATE_NOOP("Tr", "Occipital over 12 Hz"), "occipital_sigma occipital_beta"},
    {"chin", QT_TRANSLATE_NOOP("Tr", "Chin EMG"), "chin_tone chin_bursts"}}};
// clang-format on

/// Where each of the model's inputs that `isWanted` accepts begins in a row.
std::vector<std::int64_t> columnsWhere(const Model& model,
                                       const std::function<bool(const model::Input&)>& isWanted) {
    std::vector<std::int64_t> columns;
    std::int64_t first = 0;
    for (const model::Input& input : model.inputs) {
        if (isWanted(input))
            columns.push_back(first);
        first += input.width();
    }
    return columns;
}

bool isWaveform(const model::Input& input) {
    return input.name == model::waveformName;
}

std::vector<std::int64_t> columnsOf(const InputPart& part, const Model& model) {
    const QStringList names = QString::fromUtf8(part.inputs).split(' ');
    return columnsWhere(model, [&](const model::Input& input) { return names.contains(input.name.c_str()); });
}

void filterOut(const InputPart& part, std::span<float> samples) {
    std::vector<float> band(samples.begin(), samples.end());
    ZeroPhaseFilter({.highPassHz = part.lowHz, .lowPassHz = part.highHz}, featureRateHz).apply(band);
    std::ranges::transform(samples, band, samples.begin(), std::minus());
}

} // namespace

std::vector<const InputPart*> partsOf(const Model& model, const LeadRun& run, std::int64_t row) {
    const auto isThere = [&](std::int64_t column) {
        return std::isfinite(run.rows.values[row * run.rows.shape[1] + column]);
    };
    std::vector<const InputPart*> found;
    for (const InputPart& part : parts)
        if (std::ranges::any_of(columnsOf(part, model), isThere) ||
            (model.input == EncoderInput::waveform && part.highHz > 0))
            found.push_back(&part);
    return found;
}

std::vector<float> typicalRowOf(const Model& model, const LeadRun& run) {
    const std::int64_t width = run.rows.shape[1];
    std::vector<float> typical(width, NAN);
    std::vector<float> values(run.epochs.size());
    for (const std::int64_t column : columnsWhere(model, std::not_fn(isWaveform))) {
        for (std::size_t row = 0; row < values.size(); ++row)
            values[row] = run.rows.values[row * width + column];
        typical[column] = validQuantileOf(values, 0.5);
    }
    return typical;
}

void takeAway(const InputPart& part, const Model& model, std::span<const float> typical,
              std::span<float> rows) {
    const std::vector<std::int64_t> columns = columnsOf(part, model);
    const std::vector<std::int64_t> waveforms = columnsWhere(model, isWaveform);
    for (std::size_t first = 0; first < rows.size(); first += typical.size()) {
        for (const std::int64_t column : columns)
            if (std::isfinite(rows[first + column]))
                rows[first + column] = typical[column];
        if (part.highHz > 0 && !waveforms.empty())
            filterOut(part, rows.subspan(first + waveforms.front(), epochSamples));
    }
}

} // namespace nightscore
