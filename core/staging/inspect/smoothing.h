#pragma once

#include "core/night/scoring/stage.h"

#include <QByteArray>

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
    /// Brief awakenings of the reviewed scoring that the unsmoothed night has, and this one has not.
    std::int64_t realAwakeningsLost = 0;
    /// Against the reviewed epochs.
    std::optional<double> kappa;

    /// `reviewed` is `?` where no person has looked. All three are equally long.
    static SmoothingEffect of(const Hypnogram& alone, const Hypnogram& smoothed, const Hypnogram& reviewed);
};

/// The counts of the smoothing table, in the order of its columns.
std::array<std::int64_t, 8> countsOf(const SmoothingEffect& effect);

/// CSV with a row for each model: those counts, and κ.
QByteArray smoothingTable(const std::vector<std::pair<QString, SmoothingEffect>>& effects);

struct NamedHypnogram {
    QString name;
    Hypnogram stages;
};

/// CSV with a column for each.
QByteArray hypnogramTable(const std::vector<NamedHypnogram>& hypnograms);

} // namespace nightscore
