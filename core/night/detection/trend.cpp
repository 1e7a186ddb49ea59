#include "core/night/detection/trend.h"

#include "core/base/common/propagate.h"
#include "core/base/common/statistics.h"

#include <cmath>

namespace nightscore {

namespace {

float reduce(std::span<const float> samples, Reduction reduction) {
    if (reduction == Reduction::middleSample)
        return samples[samples.size() / 2];
    float sum = 0;
    for (const float sample : samples)
        sum += reduction == Reduction::rectifiedMean ? std::abs(sample) : sample;
    return sum / float(samples.size());
}

} // namespace

std::span<const float> Trend::within(TimeRange range) const {
    const auto indexAt = [this](Time time) {
        return std::clamp<std::int64_t>(std::int64_t(std::ceil(toSeconds(time) * rateHz - 1e-6)), 0,
                                        std::ssize(values));
    };
    const std::int64_t first = indexAt(range.start);
    return std::span(values).subspan(first, std::max(first, indexAt(range.end)) - first);
}

void Trend::fill(TimeRange range, float value) {
    const auto part = within(range);
    std::fill_n(values.begin() + (part.data() - values.data()), part.size(), value);
}

void Trend::invalidate(TimeRange range) {
    fill(range, NAN);
}

Time Trend::validTime() const {
    return timeOf(std::ranges::count_if(values, [](float value) { return !std::isnan(value); }));
}

void Trend::invalidateArtefacts(const Events& events) {
    for (const Event& event : events)
        if (event.type == EventType::artefact && event.state == EventState::confirmed &&
            event.channel == channel)
            invalidate(event.range());
}

std::vector<TimeRange> Trend::runsWhere(const std::function<bool(float)>& holds) const {
    std::vector<TimeRange> runs;
    for (auto first = std::ranges::find_if(values, holds); first != values.end();) {
        const auto end = std::find_if_not(first, values.end(), holds);
        runs.push_back({timeOf(first - values.begin()), timeOf(end - values.begin())});
        first = std::find_if(end, values.end(), holds);
    }
    return runs;
}

Result<Trend> readTrend(const Recording& recording, const Lead& lead, double rateHz, Reduction reduction,
                        const FilterBand& band, const Progress& progress) {
    Trend trend{lead.name, rateHz, std::vector<float>(std::size_t(toSeconds(recording.span()) * rateHz))};
    const ZeroPhaseFilter filter(band.realisableAt(lead.rateHz()), lead.rateHz());
    const auto margin = std::int64_t(filter.settlingSamples()) + 1;
    const auto sampleOf = [&](std::int64_t index) {
        return Sample{std::int64_t(double(index) * lead.rateHz() / rateHz + 1e-6)};
    };
    const auto block = std::int64_t(600 * rateHz);
    RETURN_IF_ERROR(parallelFor(
        (std::ssize(trend.values) + block - 1) / block, progress, [&](std::int64_t number) -> Result<> {
            const std::int64_t end = std::min((number + 1) * block, std::ssize(trend.values));
            const Sample first = sampleOf(number * block) - margin;
            ASSIGN_OR_RETURN(auto samples, readLead(recording, lead, first, sampleOf(end) + margin - first));
            filter.apply(samples);
            for (std::int64_t i = number * block; i < end; ++i)
                trend.values[i] =
                    reduce(std::span(samples).subspan(
                               sampleOf(i) - first, std::max<std::int64_t>(1, sampleOf(i + 1) - sampleOf(i))),
                           reduction);
            return {};
        }));
    return trend;
}

bool hasInvalid(std::span<const float> values) {
    return std::ranges::any_of(values, [](float value) { return std::isnan(value); });
}

float validQuantileOf(std::span<const float> values, double share) {
    std::vector<float> valid;
    valid.reserve(values.size());
    std::ranges::copy_if(values, std::back_inserter(valid), [](float value) { return !std::isnan(value); });
    return valid.empty() ? NAN : quantileOf(std::move(valid), share);
}

Time totalLengthOf(const std::vector<TimeRange>& ranges) {
    Time total{};
    for (const TimeRange& range : ranges)
        total += range.length();
    return total;
}

Trend meanOfValid(const std::vector<Trend>& trends) {
    Trend mean = trends.front();
    for (std::size_t i = 0; i < mean.values.size(); ++i) {
        float sum = 0;
        float valid = 0;
        for (const Trend& trend : trends)
            if (!std::isnan(trend.values[i])) {
                sum += trend.values[i];
                ++valid;
            }
        mean.values[i] = valid > 0 ? sum / valid : NAN;
    }
    return mean;
}

Trend movingMeanOf(const Trend& trend, Time window) {
    const auto half = std::int64_t(toSeconds(window) * trend.rateHz / 2);
    const std::int64_t count = std::ssize(trend.values);
    Trend means = trend;
    for (std::int64_t i = 0; i < count; ++i) {
        const std::int64_t first = std::max<std::int64_t>(0, i - half);
        const std::int64_t end = std::min(count, i + half + 1);
        means.values[i] = reduce(std::span(trend.values).subspan(first, end - first), Reduction::mean);
    }
    return means;
}

std::vector<float> runningQuantile(const Trend& trend, Time before, Time after, double share) {
    const auto step = std::size_t(std::max(1.0, trend.rateHz));
    std::vector<float> quantiles(trend.values.size(), NAN);
    std::vector<float> valid;
    for (std::size_t i = 0; i < quantiles.size(); i += step) {
        const Time now = trend.timeOf(std::int64_t(i));
        const auto around = trend.within({now - before, now + after});
        valid.clear();
        for (std::size_t k = 0; k < around.size(); k += step)
            if (!std::isnan(around[k]))
                valid.push_back(around[k]);
        if (!valid.empty())
            std::fill_n(&quantiles[i], std::min(step, quantiles.size() - i), quantileOf(valid, share));
    }
    return quantiles;
}

std::vector<Lead> leadsWithRole(const Recording& recording, Role role) {
    std::vector<Lead> leads;
    for (const Channel& channel : recording.channels())
        if (channel.role == role)
            leads.push_back({channel.name, channel, {}});
    return leads;
}

} // namespace nightscore
