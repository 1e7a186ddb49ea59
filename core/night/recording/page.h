#pragma once

#include "core/night/recording/montage.h"

namespace nightscore {

struct PageTrace {
    Sample first;
    /// Filtered as within the whole night. NaN in gaps.
    std::vector<float> samples;
};

/// A stretch of some leads, ready to draw.
struct Page {
    TimeRange range;
    /// One for each lead.
    std::vector<PageTrace> traces;
};

Result<Page> readPage(const Recording& recording, const std::vector<ShownLead>& leads, TimeRange range,
                      const Progress& progress = {});

/// Which values fill a row.
struct RowScale {
    double centre = 0;
    double span = 1;
};

/// The row's own gain or, where it has none, one that suits samples from all over the night.
Result<RowScale> scaleOf(const Recording& recording, const ShownLead& shown);

/// What the ruler reads between two moments.
struct Measurement {
    double peakToPeak = 0;
    /// From the crossings of the mean. Empty with too few of them.
    std::optional<double> frequencyHz;
};

Measurement measure(const PageTrace& trace, const Lead& lead, TimeRange range);

} // namespace nightscore
