#pragma once

#include "core/night/exchange/document.h"
#include "core/night/exchange/import_settings.h"
#include "core/night/recording/recording.h"

namespace nightscore {

/// What a scoring is laid over: a recording, or another scoring.
struct NightFrame {
    StartClock start;
    std::int64_t epochs = 0;
    Patient patient;

    static NightFrame of(const Recording& recording);
    static NightFrame of(const ScoringDocument& document);
};

struct Alignment {
    /// With the frame's clock and length.
    ScoringDocument document;
    /// Why it may belong to another night. A person must agree before it is used.
    QStringList misfits;
};

/// By the clocks where both sides have one, else from the first epoch.
Alignment alignTo(ScoringDocument document, const NightFrame& frame);

/// Imports and aligns. Misfits are an error unless `despiteMisfits` makes them warnings.
Result<ScoringDocument> importAligned(const QString& path, const ImportSettings& settings,
                                      const NightFrame& frame, bool despiteMisfits = false);

} // namespace nightscore
