#pragma once

#include "core/base/dsp/filter.h"
#include "core/night/recording/lead.h"
#include "core/night/scoring/event.h"

namespace nightscore {

/// A whole night of one channel at a low rate. NaN marks what is invalid or was not recorded.
struct Trend {
    QString channel;
    double rateHz = 1;
    std::vector<float> values;

    Time timeOf(std::int64_t index) const { return fromSeconds(double(index) / rateHz); }
    /// The values whose steps begin within the range.
    std::span<const float> within(TimeRange range) const;
    void fill(TimeRange range, float value);
    void invalidate(TimeRange range);
    Time validTime() const;
    /// Where a person has confirmed an artefact on this channel.
    void invalidateArtefacts(const Events& events);
    /// The longest runs of values that `holds` accepts.
    std::vector<TimeRange> runsWhere(const std::function<bool(float)>& holds) const;
};

enum class Reduction : std::uint8_t { mean, rectifiedMean, middleSample };

/// Filters and reduces the lead a few minutes at a time.
Result<Trend> readTrend(const Recording& recording, const Lead& lead, double rateHz, Reduction reduction,
                        const FilterBand& band = {}, const Progress& progress = {});

bool hasInvalid(std::span<const float> values);
/// NaN where no value is valid.
float validQuantileOf(std::span<const float> values, double share);
Time totalLengthOf(const std::vector<TimeRange>& ranges);

/// At each step, of the trends that are valid there. They are of one length, and the first gives its name.
Trend meanOfValid(const std::vector<Trend>& trends);

/// Centred on each value, and NaN where the window holds one.
Trend movingMeanOf(const Trend& trend, Time window);

/// For each value, a quantile of the valid ones from `before` it to `after` it, renewed every second.
std::vector<float> runningQuantile(const Trend& trend, Time before, Time after, double share);

std::vector<Lead> leadsWithRole(const Recording& recording, Role role);

} // namespace nightscore
