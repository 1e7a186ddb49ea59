#include "core/night/recording/page.h"

#include "core/base/common/propagate.h"
#include "core/base/common/statistics.h"

#include <cmath>

namespace nightscore {

namespace {

Result<PageTrace> readTrace(const Recording& recording, const Lead& lead, const FilterBand& band,
                            TimeRange range) {
    const ZeroPhaseFilter filter(band, lead.rateHz());
    const auto settling = std::int64_t(filter.settlingSamples());
    // One more sample on each side lets the line run to the page's edges.
    const Sample first = lead.sampleAt(range.start) - 1;
    const std::int64_t count = lead.sampleAt(range.end) + 1 - first;
    ASSIGN_OR_RETURN(auto samples, readLead(recording, lead, first - settling, count + 2 * settling));
    filter.apply(samples);
    return PageTrace{first, {samples.begin() + settling, samples.end() - settling}};
}

std::vector<float> withoutGaps(std::vector<float> samples) {
    std::erase_if(samples, [](float sample) { return std::isnan(sample); });
    return samples;
}

std::vector<std::size_t> upwardCrossings(std::span<const float> samples, float level) {
    std::vector<std::size_t> crossings;
    for (std::size_t i = 1; i < samples.size(); ++i)
        if (samples[i - 1] < level && samples[i] >= level)
            crossings.push_back(i);
    return crossings;
}

} // namespace

Result<Page> readPage(const Recording& recording, const std::vector<ShownLead>& leads, TimeRange range,
                      const Progress& progress) {
    Page page{range, {}};
    for (const ShownLead& shown : leads) {
        RETURN_IF_ERROR(progress.check());
        ASSIGN_OR_RETURN(page.traces.emplace_back(), readTrace(recording, shown.lead, shown.band, range));
    }
    return page;
}

Result<RowScale> scaleOf(const Recording& recording, const ShownLead& shown) {
    const MontageRow& row = shown.row;
    if (row.role == Role::spo2)
        return RowScale{101 - row.span.value_or(26) / 2, row.span.value_or(26)};
    if (row.span && shown.band.highPassHz)
        return RowScale{0, *row.span};

    constexpr int probes = 9;
    constexpr Time probeLength = std::chrono::seconds(10);
    std::vector<float> lows;
    std::vector<float> highs;
    // The slowest filters would read minutes around each probe, and hardly change its size.
    const bool isSlow = shown.band.highPassHz.value_or(0) < 0.3;
    for (int probe = 0; probe < probes; ++probe) {
        const Time start =
            std::max(Time(), recording.span() - probeLength) * (2 * probe + 1) / (2 * std::int64_t{probes});
        ASSIGN_OR_RETURN(const PageTrace trace,
                         readTrace(recording, shown.lead, isSlow ? FilterBand() : shown.band,
                                   {start, start + probeLength}));
        if (const auto samples = withoutGaps(trace.samples); !samples.empty()) {
            lows.push_back(quantileOf(samples, 0.003));
            highs.push_back(quantileOf(samples, 0.997));
        }
    }
    if (lows.empty())
        return RowScale{0, row.span.value_or(1)};
    if (!shown.band.highPassHz) {
        const double low = std::ranges::min(lows);
        const double high = std::ranges::max(highs);
        return RowScale{(low + high) / 2,
                        row.span.value_or(std::max(1.4 * (high - low), 8 * shown.lead.resolution()))};
    }
    std::ranges::transform(highs, lows, highs.begin(), std::minus());
    const double room = row.role == Role::chin || row.role == Role::leg || row.role == Role::snore ? 4 : 1.4;
    return RowScale{0, std::max(room * quantileOf(highs, 0.65), 8 * shown.lead.resolution())};
}

Measurement measure(const PageTrace& trace, const Lead& lead, TimeRange range) {
    const auto at = [&](Time time) {
        return trace.samples.begin() +
               std::clamp<std::int64_t>(lead.sampleAt(time) - trace.first, 0, std::ssize(trace.samples));
    };
    const std::vector<float> samples = withoutGaps({at(range.start), at(range.end)});
    if (samples.empty())
        return {};
    const auto [lowest, highest] = std::ranges::minmax(samples);
    const auto crossings = upwardCrossings(samples, float(meanOf(samples)));
    if (crossings.size() < 2)
        return {highest - lowest, {}};
    return {highest - lowest,
            double(crossings.size() - 1) * lead.rateHz() / double(crossings.back() - crossings.front())};
}

} // namespace nightscore
