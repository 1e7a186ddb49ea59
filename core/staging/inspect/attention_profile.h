#pragma once

#include "core/staging/inspect/attention.h"

namespace nightscore {

/// The mean weight at each offset from the epoch that is staged.
struct OffsetProfile {
    static constexpr std::int64_t reach = 12;

    std::int64_t epochs = 0;
    /// From `reach` before to `reach` after.
    std::array<double, 2 * reach + 1> weights{};
    /// These two are of all earlier and all later epochs, however far.
    double before = 0;
    double after = 0;

    double at(std::int64_t offset) const { return weights[offset + reach]; }
    double own() const { return at(0); }
};

struct AttentionProfile {
    OffsetProfile all;
    PerStage<OffsetProfile> byStage;
    /// The last epoch before a change of stage, and the first after it. A bout of one epoch is in neither.
    OffsetProfile beforeChange;
    OffsetProfile afterChange;
    /// Both neighbours have its stage.
    OffsetProfile steady;

    static AttentionProfile of(const AttentionMap& map, std::optional<std::int64_t> attentionHead,
                               const Hypnogram& stages);
    /// CSV: `epochs_of`, `epochs`, `offset` and `weight`.
    QByteArray table() const;
};

} // namespace nightscore
