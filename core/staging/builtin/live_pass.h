#pragma once

#include "core/staging/builtin/classifier.h"
#include "core/staging/builtin/encoder.h"
#include "core/staging/builtin/own_network.h"

namespace nightscore::builtin {

/// Stages the last of the latest `window` epochs. It refers to the two parts.
std::unique_ptr<LivePass> livePassOf(const Encoder& encoder, const Classifier& classifier, Index window);

} // namespace nightscore::builtin
