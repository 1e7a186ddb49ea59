#include "core/night/detection/pap.h"

#include "core/base/common/statistics.h"
#include "core/night/scoring/pap_setting.h"

namespace nightscore {
namespace {

/// Long enough to hold a whole breath.
constexpr Time papWindow = std::chrono::seconds(10);
constexpr double papStep = 0.5;

/// For each window. NaN where nothing was recorded.
Result<std::vector<PapSetting>> readPapLevels(const Recording& recording, const Channel& channel,
                                              const Progress& progress) {
    // Breathing moves the pressure in the mask by less than a bilevel device does.
    constexpr double leastSupport = 2.5;
    constexpr double rateHz = 5;
    ASSIGN_OR_RETURN(const Trend trend, readTrend(recording, {channel.name, channel, {}}, rateHz,
                                                  Reduction::middleSample, {}, progress));
    std::vector<PapSetting> levels;
    for (Time start{}; start + papWindow <= recording.span(); start += papWindow) {
        const auto quantile = [&](double share) {
            return validQuantileOf(trend.within({start, start + papWindow}), share) * cmH2OPerUnitOf(channel);
        };
        const PapSetting swing{.inspiratory = quantile(0.9), .expiratory = quantile(0.1)};
        const double middle = quantile(0.5);
        levels.push_back(swing.inspiratory - swing.expiratory >= leastSupport ? swing
                                                                              : PapSetting{middle, middle});
    }
    return levels;
}

PapSetting settingAmong(std::span<const PapSetting> levels) {
    const auto usual = [levels](double PapSetting::* level) {
        std::vector<double> values;
        for (const PapSetting& one : levels)
            values.push_back(one.*level);
        return papStep * std::round(quantileOf(values, 0.5) / papStep);
    };
    const double inspiratory = usual(&PapSetting::inspiratory);
    if (inspiratory < lowestPapPressure)
        return {};
    // An EPAP channel idles during CPAP.
    const double expiratory = usual(&PapSetting::expiratory);
    const bool isBilevel = expiratory >= lowestPapPressure && expiratory < inspiratory;
    return {.inspiratory = inspiratory, .expiratory = isBilevel ? expiratory : inspiratory};
}

} // namespace

Result<Events> readPapSettings(const Recording& recording, const PapChannels& channels,
                               const Progress& progress) {
    constexpr Time shortestSetting = std::chrono::minutes(2);
    constexpr double tolerance = 0.8 * papStep;
    if (!channels.pressure)
        return {};
    ASSIGN_OR_RETURN(std::vector<PapSetting> levels, readPapLevels(recording, *channels.pressure, progress));
    if (channels.expiratory) {
        ASSIGN_OR_RETURN(const auto lower, readPapLevels(recording, *channels.expiratory, progress));
        for (std::size_t i = 0; i < levels.size(); ++i)
            levels[i].expiratory = lower[i].expiratory;
    }

    Events marks;
    PapSetting held;
    for (auto first = levels.begin(), end = first; first != levels.end(); first = end) {
        end = std::find_if_not(first + 1, levels.end(), [&](const PapSetting& level) {
            return std::abs(level.inspiratory - first->inspiratory) < tolerance &&
                   std::abs(level.expiratory - first->expiratory) < tolerance;
        });
        if ((end - first) * papWindow < shortestSetting)
            continue;
        if (const PapSetting setting = settingAmong({first, end}); std::exchange(held, setting) != setting)
            marks.push_back({.type = EventType::pressure,
                             .onset = (first - levels.begin()) * papWindow,
                             .channel = channels.pressure->name,
                             .text = setting.text()});
    }
    return marks;
}

} // namespace nightscore
