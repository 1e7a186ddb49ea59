#pragma once

#include "ui/render/theme.h"

#include <QPalette>

namespace nightscore {

/// light, dark, or empty for whichever is nearer to the system's colours.
void applyAppearance(const QString& theme);

QPalette paletteOf(const Theme& theme);

} // namespace nightscore
