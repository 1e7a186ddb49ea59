#pragma once

#include "core/staging/torch/network.h"

namespace nightscore::nn {

/// Attention over a whole night, without a dense epoch-by-epoch matrix. Column k of an epoch's row stands for
/// the `span` epochs from `firstSource + k · span`.
struct NightAttention {
    int64_t layer = 0;
    std::string stream;
    int64_t span = 1;
    /// One for each epoch; negative where the row starts before the night.
    Tensor firstSource;
    /// heads × epochs × columns
    Tensor weights;
};

struct NightOutput {
    /// epochs × stages
    Tensor logits;
    std::map<std::string, Tensor> traces;
    std::vector<NightAttention> attention;
};

struct Sliding {
    /// In place of the trained length, where positive.
    int64_t window = 0;
    /// Validation saves time with windows that do not overlap.
    bool overlap = true;
    bool keepAttention = false;
};

/// The rows within half an hour of sustained sleep, or all rows if there is none. A night is scaled on these,
/// so that hours of wake around it change nothing.
Tensor rowsAroundSleep(const Tensor& stages);

struct EmbeddedNight {
    /// epochs × embeddingWidth
    Tensor embeddings;
    /// The encoder's scale of the night.
    Tensor scale;
};

/// From the raw rows of a night. A first pass finds the sleep to scale on.
EmbeddedNight embedNight(Network& network, const Tensor& raw);

/// Some rows of a night whose scale is known → epochs × embeddingWidth.
Tensor embedRows(Network& network, const Tensor& raw, const Tensor& scale);

/// Slides the head over the night. Logits, traces and attention are each averaged over the windows that hold
/// an epoch, so the attention is that of the pass that gave the stages.
NightOutput classifyNight(Network& network, const Tensor& embeddings, const Sliding& sliding);

/// The same for several versions of one stretch: versions × epochs × embeddingWidth → … × stages.
Tensor classifyVersions(Network& network, const Tensor& embeddings);

} // namespace nightscore::nn
