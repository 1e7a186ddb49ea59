#pragma once

#include "core/staging/stager/stager.h"

namespace nightscore {

/// A band or a signal, which can be taken away from a model's inputs as a whole.
struct InputPart {
    const char* key;
    const char* title;
    /// With spaces between them.
    std::string_view inputs;
    /// What stands for it in a waveform, where `highHz` is above 0.
    double lowHz = 0;
    double highHz = 0;
};

/// Those that the model reads and the run has.
std::vector<const InputPart*> partsOf(const Model& model, const LeadRun& run, std::int64_t row);

/// Each column's median over the run. NaN for a waveform's columns.
std::vector<float> typicalRowOf(const Model& model, const LeadRun& run);

/// Gives the part its typical values in `rows`. From a waveform, its band is filtered out.
void takeAway(const InputPart& part, const Model& model, std::span<const float> typical,
              std::span<float> rows);

} // namespace nightscore
