#pragma once

#include "core/night/scoring/stage.h"

#include <QByteArray>

#include <algorithm>
#include <optional>

namespace nightscore {

/// What a head made of an epoch, against the same epoch staged alone. Only a reviewed stage can call it fixed
/// or broken.
enum class Effect : std::uint8_t { same, changed, fixed, broke };

struct SmoothingEffect {
    PerEpoch<Effect> effects;
    Fragmentation fragmentation;
    /// Brief awakenings of the unsmoothed night that have no wake left.
    std::int64_t awakeningsLost = 0;
    /// Against the reviewed epochs.
    std::optional<double> kappa;

    /// `reviewed` is `?` where no person has looked. All three are equally long.
    static SmoothingEffect of(const Hypnogram& alone, const Hypnogram& smoothed, const Hypnogram& reviewed);
    std::int64_t count(Effect kind) const { return std::ranges::count(effects, kind); }
    std::int64_t changed() const { return std::ssize(effects) - count(Effect::same); }
};

std::optional<double> kappaBetween(const Hypnogram& reviewed, const Hypnogram& other);

struct NamedHypnogram {
    QString name;
    Hypnogram stages;
};

/// CSV with a column for each.
QByteArray hypnogramTable(const std::vector<NamedHypnogram>& hypnograms);

} // namespace nightscore
