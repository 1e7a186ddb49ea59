#pragma once

#include "core/staging/published/published_network.h"

#include <map>
#include <string>

namespace nightscore {

/// By YASA's names, such as `eeg_std_c7min_norm`. NaN in an epoch that is of no use.
using YasaFeatures = std::map<std::string, PerEpoch<float>>;

/// What YASA's names of a lead's features begin with, and its files are named by.
std::string yasaNameOf(OfferedLead::Kind kind);

/// Of one lead in µV: each epoch's own, and their two rolling means as the night scales them.
Result<YasaFeatures> yasaFeaturesOf(std::vector<float> samples, OfferedLead::Kind kind,
                                    const Progress& progress = {});

YasaFeatures yasaTimeFeatures(std::int64_t epochs);

} // namespace nightscore
