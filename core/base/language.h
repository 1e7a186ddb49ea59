#pragma once

#include <QString>

namespace nightscore {

/// Loads the translations, and sets the locale that numbers are shown in. An empty code follows the system.
void installLanguage(const QString& code);

} // namespace nightscore
