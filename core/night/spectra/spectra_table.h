#pragma once

#include "core/night/spectra/spectra.h"

namespace nightscore {

/// CSV with a row for each epoch: the fit, the band powers, and the settings that gave them.
QByteArray spectraTable(const NightSpectra& night);

} // namespace nightscore
