#pragma once

#include <QScopedValueRollback>
#include <QString>

namespace nightscore {

/// Loads the translations, and sets the locale that numbers are shown in. An empty code follows the system.
void installLanguage(const QString& code);

/// While the result lives, this thread's messages are in English, as those in exported tables must be.
[[nodiscard]] QScopedValueRollback<bool> keepEnglish();

} // namespace nightscore
