#pragma once

#include "core/night/recording/recording.h"

namespace nightscore {

/// A file of a night, in its place.
struct Piece {
    std::shared_ptr<const Recording> recording;
    /// From the start of the night.
    Time start{};
};

struct PlacedPieces {
    /// By their starts.
    std::vector<Piece> pieces;
    Patient patient;
    QStringList warnings;
};

/// Lays files out by their clocks. Refuses, by name, two that hold a channel for the same time, that name
/// different patients or that lie over twelve hours apart.
Result<PlacedPieces> placePieces(const QStringList& paths, const Progress& progress = {});

/// How long after `first` the clock shows `second`. Without dates, that is under a day.
Time timeBetween(const StartClock& first, const StartClock& second);

} // namespace nightscore
