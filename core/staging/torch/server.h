#pragma once

#include "core/staging/model/bundle.h"

namespace nightscore::nn {

/// Answers requests until the input ends. Each gets any number of bundles with a `progress` field, then one
/// answer, which has an `error` field if the request failed. A request in another version of the pipe
/// fails.
void serve(const model::ReadExactly& read, const std::function<void(const model::Bundle&)>& send);

} // namespace nightscore::nn
