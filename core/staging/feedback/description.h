#pragma once

#include "core/staging/stager/lead_rows.h"

namespace nightscore {

/// Measures of one kind share one weight, so that a second lead adds evidence and not weight.
enum class MeasureKind : std::uint8_t {
    bandLevel,
    bandEntropy,
    bandShare,
    spectralShape,
    eog,
    occipital,
    chin
};

/// One number for each epoch, in units of the night's own spread around its median.
struct Measure {
    MeasureKind kind = MeasureKind::bandLevel;
    PerEpoch<float> values;
};

/// What each epoch of a night looks like, so that epochs can be compared. It depends on no model or label.
struct NightDescription {
    std::vector<Measure> measures;

    /// Scales `raw` by the night. NaN, for no signal, becomes the median. A measure that hardly ever moves is
    /// left out.
    void add(MeasureKind kind, PerEpoch<float> raw);
    void addEeg(const std::vector<LeadRows>& leads);
};

/// From the leads that staging has `measured`, and the recording's other EEG leads, EOG and chin.
Result<NightDescription> describeNight(const Recording& recording, const std::vector<LeadRows>& measured,
                                       const Progress& progress = {});

} // namespace nightscore
