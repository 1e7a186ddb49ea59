#pragma once

#include "core/base/common/result.h"

#include <optional>

/// Where a model's stages are not offered, or come with a warning.
namespace nightscore {

/// Refuses an infant, whose sleep has other stages than the models know.
Result<> checkAgeIsStaged(std::optional<int> age);

/// Empty for an adult, and for an unknown age.
QStringList ageWarnings(std::optional<int> age);

QString napWarning();

} // namespace nightscore
