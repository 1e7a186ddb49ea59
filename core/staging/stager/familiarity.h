#pragma once

#include "core/base/common/json.h"
#include "core/staging/stager/lead_rows.h"

namespace nightscore {

/// The shape of a lead's typical epoch, whatever its gain: medians of the steps between wavelet bands, and
/// of the bands' entropies. The outer bands are left out, since recorders' filters move them.
using Signature = std::array<double, 7>;

/// `rows` must have a good epoch.
Signature signatureOf(const LeadRows& rows);

/// EEG's power falls from 1.5 to 25 Hz; that of noise and of muscle does not.
bool fallsLikeEeg(const Signature& signature);

/// How signatures spread over the nights that a model was trained on.
struct FamiliarRange {
    Signature mean{};
    Signature deviation{};

    static FamiliarRange of(const std::vector<Signature>& nights);
    /// Euclidean, in deviations.
    double distanceTo(const Signature& signature) const;

    NLOHMANN_DEFINE_TYPE_INTRUSIVE(FamiliarRange, mean, deviation)
};

inline constexpr double unfamiliarDistance = 5;
inline constexpr double notEegDistance = 8;

} // namespace nightscore
