#pragma once

#include "core/base/common/result.h"
#include "core/staging/model/model_file.h"

namespace nightscore {

/// What the program's own network takes for one epoch, on one core. Features and signals are no part of it.
struct NetworkCost {
    /// Of all its products, two for each multiplication that is added up.
    double operations = 0;
    /// Of the processor.
    double seconds = 0;
    /// All that the layers give, as if none of it were freed. Then the weights of attention among it.
    double valueBytes = 0;
    double attentionBytes = 0;

    /// Live, with a window of so many epochs.
    static Result<NetworkCost> ofLiveEpoch(const model::ModelFile& file, std::int64_t window);
    /// Its share of staging a whole night of so many.
    static Result<NetworkCost> ofNight(const model::ModelFile& file, std::int64_t epochs);
    /// Its share of one pass of the head alone over so many.
    static Result<NetworkCost> ofHead(const model::ModelFile& file, std::int64_t epochs);
};

} // namespace nightscore
