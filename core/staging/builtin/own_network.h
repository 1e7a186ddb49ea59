#pragma once

#include "core/base/common/progress.h"
#include "core/staging/model/model_file.h"

#include <memory>

namespace nightscore {

/// Runs the feature encoder with any head inside the program. It answers the helper's requests `stage`,
/// `vary` and `kernel` as core/staging/torch does, which is its reference. Any thread may ask.
class OwnNetwork {
public:
    virtual ~OwnNetwork() = default;

    /// Null for any other network, and for weights that do not fit it, of which the helper then tells.
    static std::shared_ptr<const OwnNetwork> of(const model::ModelFile& file);
    virtual Result<model::Bundle> answer(const model::Bundle& request, const Progress& progress) const = 0;
};

} // namespace nightscore
