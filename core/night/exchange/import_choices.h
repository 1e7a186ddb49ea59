#pragma once

#include "core/base/common/json.h"
#include "core/night/exchange/import_settings.h"

namespace nightscore {

/// The settings of an import in a user's words, which can be kept. What is empty has its default.
struct ImportChoices {
    QString codes;
    std::optional<int> stepSeconds;
    QString times;
    QString timeUnit;
    QString emptyLines;
    QString encoding;
    /// The mapping file.
    QString labels;
    std::optional<int> scorer;
    QString stageColumn;
    bool despiteMisfits = false;

    static QStringList timeMeaningKeys();
    Result<ImportSettings> settings() const;
};

void to_json(Json& json, const ImportChoices& choices);
void from_json(const Json& json, ImportChoices& choices);

} // namespace nightscore
