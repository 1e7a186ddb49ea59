#include "core/night/detection/eeg.h"

#include "core/base/common/statistics.h"
#include "core/base/dsp/fft.h"

namespace nightscore {

std::vector<Lead> detectionEegLeads(const Recording& recording) {
    constexpr std::size_t mostLeads = 8;
    std::vector<Lead> leads = eegLeads(recording);
    std::erase_if(leads, [](const Lead& lead) { return lead.rateHz() < lowestEegRateHz; });
    const auto isBad = [](const Lead& lead) { return lead.source.isMarkedBad; };
    if (!std::ranges::all_of(leads, isBad))
        std::erase_if(leads, isBad);
    leads.resize(std::min(leads.size(), mostLeads));
    return leads;
}

std::optional<Lead> eegLeadOver(const Recording& recording, QChar region) {
    std::optional<Lead> best;
    for (const Lead& lead : eegLeads(recording)) {
        if (lead.rateHz() < lowestEegRateHz || (best && lead.source.isMarkedBad))
            continue;
        // Frontopolar leads show the eyes more than the brain.
        const QString site = lead.source.electrodes.active;
        if (site.startsWith(region) && !site.startsWith("FP"))
            return lead;
        if (!best)
            best = lead;
    }
    return best;
}

std::optional<Lead> chinLead(const Recording& recording) {
    for (const Lead& lead : leadsWithRole(recording, Role::chin))
        if (lead.rateHz() >= lowestEegRateHz)
            return lead;
    return {};
}

Findings withoutEeg(DetectorKind kind) {
    return Findings::withoutChannel(Tr::tr("%1: not looked for, since there is no EEG at 50 Hz or more.")
                                        .arg(Tr::tr(detectorOf(kind).title)));
}

Result<std::vector<Trend>> readBandPowers(const Search& search, const Lead& lead,
                                          const std::vector<DetectionBand>& bands, Time window,
                                          double rateHz) {
    const auto count = std::int64_t(toSeconds(search.recording().span()) * rateHz);
    std::vector<Trend> powers(bands.size(), {lead.name, rateHz, std::vector<float>(count, NAN)});
    const std::vector<double> taper = hannWindow(std::lround(toSeconds(window) * lead.rateHz()));
    const std::size_t padded = std::lround(lead.rateHz());
    const double scale =
        2 / (double(padded) * std::inner_product(taper.begin(), taper.end(), taper.begin(), 0.0));
    const auto binAt = [&](double hz) { return std::min(std::size_t(std::ceil(hz)), padded / 2 + 1); };
    const std::size_t bins = binAt(std::ranges::max(bands, {}, &DetectionBand::highHz).highHz);
    const auto frameStart = [&](std::int64_t step) {
        return Sample{std::int64_t((double(step) + 0.5) * lead.rateHz() / rateHz) - std::ssize(taper) / 2};
    };
    const auto block = std::int64_t(600 * rateHz);
    const auto measureBlock = [&](std::int64_t number) -> Result<> {
        const std::int64_t end = std::min((number + 1) * block, count);
        const Sample first = frameStart(number * block);
        ASSIGN_OR_RETURN(const auto samples, readLead(search.recording(), lead, first,
                                                      frameStart(end) - first + std::ssize(taper)));
        std::vector<double> frame(padded);
        std::vector<double> spectrum(bins);
        for (std::int64_t step = number * block; step < end; ++step) {
            const auto part = std::span(samples).subspan(frameStart(step) - first, taper.size());
            const double mean = meanOf(part);
            if (std::isnan(mean) || std::ranges::adjacent_find(part, std::not_equal_to()) == part.end())
                continue;
            for (std::size_t i = 0; i < part.size(); ++i)
                frame[i] = (part[i] - mean) * taper[i];
            std::ranges::fill(spectrum, 0);
            addPower(frame, spectrum);
            for (std::size_t band = 0; band < bands.size(); ++band)
                powers[band].values[step] =
                    float(scale * std::accumulate(spectrum.data() + binAt(bands[band].lowHz),
                                                  spectrum.data() + binAt(bands[band].highHz), 0.0));
        }
        return {};
    };
    RETURN_IF_ERROR(parallelFor((count + block - 1) / block, search.progress(), measureBlock));
    for (Trend& power : powers)
        search.invalidateMarked(power, lead);
    return powers;
}

Result<Trend> readSlowActivity(const Search& search, const Lead& lead) {
    // Wider than the waves' own band, so that the filter takes next to nothing off their height.
    return search.readSlowWave(lead, {.highPassHz = 0.2, .lowPassHz = 4});
}

std::vector<SlowWave> slowWavesIn(const Trend& slowActivity) {
    constexpr Time shortest = std::chrono::milliseconds(500);
    constexpr Time longest = std::chrono::seconds(2);
    const std::vector<TimeRange> negative = slowActivity.runsWhere([](float value) { return value < 0; });
    std::vector<SlowWave> waves;
    for (std::size_t i = 1; i < negative.size(); ++i) {
        const TimeRange range{negative[i - 1].start, negative[i].start};
        if (range.length() < shortest || range.length() > longest || hasInvalid(slowActivity.within(range)))
            continue;
        const auto [trough, peak] = std::ranges::minmax(slowActivity.within(range));
        waves.push_back({.range = range, .trough = trough, .peak = peak});
    }
    return waves;
}

} // namespace nightscore
