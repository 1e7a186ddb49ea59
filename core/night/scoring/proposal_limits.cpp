#include "core/night/scoring/proposal_limits.h"

#include "core/night/scoring/study_type.h"

namespace nightscore {

Result<> checkAgeIsStaged(std::optional<int> age) {
    if (age == 0)
        return fail(Tr::tr("Staging is off for a child under one year."));
    return {};
}

QStringList ageWarnings(std::optional<int> age) {
    if (age.value_or(adultAge) >= adultAge)
        return {};
    return {Tr::tr("The staging model learned from adults, and was not checked on children.")};
}

QString napWarning() {
    return Tr::tr("The staging model learned from whole nights, and is weak on short recordings: it can take "
                  "quiet wake for sleep, and misplace REM. Each sleep onset needs a person's eye.");
}

} // namespace nightscore
