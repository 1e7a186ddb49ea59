#pragma once

#include "core/base/common/progress.h"
#include "core/staging/model/model_file.h"

#include <memory>

namespace nightscore {

/// A network's way through one lead of a night that is still being recorded. Its work and memory are bounded.
class LivePass {
public:
    virtual ~LivePass() = default;

    /// The probabilities of the epoch with this row, from it and the rows before it.
    virtual std::array<float, 5> next(std::span<const float> row) = 0;
};

/// Runs the feature encoder with any head inside the program. It answers the helper's requests `stage`,
/// `vary` and `kernel` as core/staging/torch does, which is its reference. Any thread may ask.
class OwnNetwork {
public:
    virtual ~OwnNetwork() = default;

    /// Null for any other network, and for weights that do not fit it, of which the helper then tells.
    static std::shared_ptr<const OwnNetwork> of(const model::ModelFile& file);
    virtual Result<model::Bundle> answer(const model::Bundle& request, const Progress& progress) const = 0;
    /// It must not outlive the network. A positive `window` is the most epochs that it looks at.
    virtual std::unique_ptr<LivePass> live(std::int64_t window = 0) const = 0;
};

} // namespace nightscore
