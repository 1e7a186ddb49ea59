#pragma once

#include <QString>

namespace nightscore {

/// light, dark, or empty for whichever is nearer to the system's colours.
void applyAppearance(const QString& theme);

} // namespace nightscore
