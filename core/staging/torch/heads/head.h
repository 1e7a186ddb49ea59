#pragma once

#include "core/staging/torch/settings.h"

namespace nightscore::nn {

/// The weights that one attention gave its sources.
struct Attention {
    enum class Layout : std::uint8_t {
        window,   ///< Column k is epoch k of the window.
        segment,  ///< Column k is epoch k of the row's own segment.
        summaries ///< Column k is the summary of segment k.
    };

    int64_t layer = 0;
    std::string stream;
    Layout layout = Layout::window;
    int64_t segmentLength = 0;
    /// sequences × heads × epochs × sources
    Tensor weights;
};

struct HeadOutput {
    /// sequences × epochs × embeddingWidth
    Tensor embeddings;
    /// Values that go with each epoch, such as `gamma`, as sequences × epochs.
    std::map<std::string, Tensor> traces;
    /// Left out in training.
    std::vector<Attention> attention;
    /// The scalar penalty of `rgflow`.
    Tensor drift;
};

/// Maps a sequence of embeddings to one of the same shape.
class Head : public torch::nn::Module {
public:
    virtual HeadOutput forward(const Tensor& embeddings) = 0;
};

enum class Reach : std::uint8_t { epoch, window, night };

struct HeadKind {
    std::string name;
    Reach reach;
    Json defaults;
    std::shared_ptr<Head> (*make)(const Settings&);
};

HeadKind headKind(const std::string& name);

} // namespace nightscore::nn
