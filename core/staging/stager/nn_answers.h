#pragma once

#include "core/staging/model/bundle.h"

#include <optional>

namespace nightscore {

/// The first field or array of the helper's answer that is missing or does not fit `request`.
std::optional<std::string> flawIn(const model::Bundle& answer, const model::Bundle& request);

} // namespace nightscore
