#pragma once

#include "core/night/detection/trend.h"
#include "core/night/recording/pap_channels.h"

namespace nightscore {

/// The settings that the device's channels show, as confirmed marks. A level is a setting once it has held
/// for two minutes, so ramps and a mask that comes off are none. Empty without a pressure channel.
Result<Events> readPapSettings(const Recording& recording, const PapChannels& channels,
                               const Progress& progress = {});

} // namespace nightscore
