#pragma once

#include "core/scoring/stage.h"

#include <QByteArray>

namespace nightscore {

/// What a head made of an epoch, against the same epoch staged alone. Only a reviewed stage can call it fixed
/// or broken.
enum class Effect : std::uint8_t { same, changed, fixed, broke };

struct SmoothingEffect {
    PerEpoch<Effect> effects;
    Fragmentation fragmentation;
    /// Brief awakenings of the unsmoothed night that have no wake left.
    std::int64_t awakeningsLost = 0;
    /// Those of them in which the reviewed scoring has wake.
    std::int64_t realAwakeningsLost = 0;

    /// `reviewed` is `?` where no person has looked. All three are equally long.
    static SmoothingEffect of(const Hypnogram& alone, const Hypnogram& smoothed, const Hypnogram& reviewed);
};

struct NamedHypnogram {
    QString name;
    Hypnogram stages;
};

/// CSV with a column for each.
QByteArray hypnogramTable(const std::vector<NamedHypnogram>& hypnograms);

} // namespace nightscore
