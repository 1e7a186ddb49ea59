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
    bool despiteDoubts = false;

    static QStringList timeMeaningKeys();
    Result<ImportSettings> settings() const;

    NLOHMANN_DEFINE_TYPE_INTRUSIVE(ImportChoices, codes, stepSeconds, times, timeUnit, emptyLines, encoding,
                                   labels, scorer, despiteDoubts)
};

} // namespace nightscore
