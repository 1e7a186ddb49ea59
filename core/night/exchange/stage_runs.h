#pragma once

#include "core/night/exchange/import_settings.h"

#include <set>

namespace nightscore {

/// A stage as a file gives it.
struct StageRun {
    Time onset{};
    /// Zero where the file gives none.
    Time duration{};
    Stage stage = Stage::unscored;
    /// Tells apart labels that we merge, such as stages 3 and 4.
    std::size_t labelHash = 0;
    /// For messages; zero where the format has no lines.
    std::int64_t line = 0;
    bool isProposal = false;
};

struct PlacedStages {
    Hypnogram stages;
    std::set<Epoch> unreviewed;
    /// The file lists changes, and does not say when the last stage ends.
    bool endsOpen = false;
    QStringList warnings;
};

/// Decides how long each stage lasts, and gives each 30 s epoch the stage that covers most of it. Refuses
/// two stages for one time, and rows that allow two readings. `nightEnd` ends a last stage that has no end.
Result<PlacedStages> placeStages(std::vector<StageRun> runs, const ImportSettings& settings,
                                 std::optional<Time> nightEnd);

tl::unexpected<Error> refuseSpan();

} // namespace nightscore
