#pragma once

#include "core/wire/bundle.h"

#include <optional>

namespace nightscore {

/// The first field or array of the helper's answer that is missing or does not fit `request`.
std::optional<std::string> misfitIn(const wire::Bundle& answer, const wire::Bundle& request);

} // namespace nightscore
