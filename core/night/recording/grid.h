#pragma once

#include "core/night/recording/header.h"

namespace nightscore {

/// Dense caps number their places: A1 to H32 at BioSemi, E1 to E256 at EGI. There C4 is no central electrode,
/// A1 no ear and E1 no eye. Makes such channels EEG of unknown site, and returns a warning if there are any.
QStringList settleGrid(std::vector<Channel>& channels);

} // namespace nightscore
