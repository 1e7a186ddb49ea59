#include "core/staging/feedback/description.h"

#include "core/base/common/statistics.h"
#include "core/base/dsp/welch.h"

#include <cmath>

namespace nightscore {
namespace {

constexpr std::size_t mostEegLeads = 12;
constexpr std::size_t mostEogChannels = 2;
constexpr std::size_t mostChinChannels = 3;
/// A slower EOG cannot show its bands, and a slower chin channel is an envelope of the EMG.
constexpr double lowestWaveformRateHz = 32;

MeasureKind kindOfFeature(std::size_t column) {
    if (column < waveletBandCount)
        return MeasureKind::bandLevel;
    if (column < 2 * waveletBandCount)
        return MeasureKind::bandEntropy;
    return column < spectralEntropyColumn ? MeasureKind::bandShare : MeasureKind::spectralShape;
}

PerEpoch<float> featureOverNight(const LeadRows& lead, std::size_t column) {
    constexpr float smallestShare = 1e-4F;
    const bool isShare = kindOfFeature(column) == MeasureKind::bandShare;
    PerEpoch<float> values(lead.quality.size(), NAN);
    for (const Epoch epoch : lead.goodEpochs()) {
        const float value = lead.features[epoch][column];
        values[epoch] = isShare ? std::log(value + smallestShare) : value;
    }
    return values;
}

/// Adds the logs of the `count` sizes that `sizesOf` finds in each epoch where the lead moves.
Result<> addSizes(NightDescription& description, MeasureKind kind, const Recording& recording,
                  const Lead& lead, std::size_t count,
                  const std::function<std::vector<float>(std::span<const float>)>& sizesOf,
                  const Progress& progress) {
    std::vector<PerEpoch<float>> logs(count, PerEpoch<float>(recording.epochCount(), NAN));
    RETURN_IF_ERROR(forEachEpoch(recording, lead, lead.rateHz(), progress, [&](const EpochSignal& signal) {
        if (signal.flat)
            return;
        const std::vector<float> sizes = sizesOf(signal.samples);
        for (std::size_t i = 0; i < count; ++i)
            logs[i][signal.epoch] = std::log(sizes[i]);
    }));
    for (PerEpoch<float>& values : logs)
        description.add(kind, std::move(values));
    return {};
}

/// The bands of the feature table's EOG columns.
Result<> addEog(NightDescription& description, const Recording& recording, const Lead& lead,
                const Progress& progress) {
    static constexpr std::array edgesHz{0.5, 4.0, 8.0, 12.0, 16.0};
    const Welch welch(lead.rateHz(), edgesHz.back());
    const auto bandPowersOf = [&](std::span<const float> samples) {
        const std::vector<float> density = welch.densityOf(samples);
        const auto binAt = [&](double hz) {
            return density.begin() +
                   std::min<std::int64_t>(std::lround(hz / welch.binHz()), std::ssize(density));
        };
        std::vector<float> powers(edgesHz.size() - 1);
        for (std::size_t band = 0; band < powers.size(); ++band)
            powers[band] = std::accumulate(binAt(edgesHz[band]), binAt(edgesHz[band + 1]), 0.F);
        return powers;
    };
    return addSizes(description, MeasureKind::eog, recording, lead, edgesHz.size() - 1, bandPowersOf,
                    progress);
}

/// The muscle's tone, and its bursts.
Result<> addChin(NightDescription& description, const Recording& recording, const Lead& lead,
                 const Progress& progress) {
    const bool isEnvelope = lead.rateHz() < lowestWaveformRateHz;
    const auto toneAndBurstsOf = [&](std::span<const float> samples) {
        std::vector<float> sizes(samples.size() - 1);
        // The step from sample to sample leaves out drift and slow waves.
        for (std::size_t i = 0; i < sizes.size(); ++i)
            sizes[i] =
                std::abs(isEnvelope ? samples[i] : samples[i + 1] - samples[i]) + float(lead.resolution());
        return std::vector{quantileOf(sizes, 0.5), quantileOf(sizes, 0.95)};
    };
    return addSizes(description, MeasureKind::chin, recording, lead, 2, toneAndBurstsOf, progress);
}

/// The first channels of the role, and the first less the second, which is free of their common reference.
std::vector<Lead> leadsOfRole(const Recording& recording, Role role, double lowestRateHz, std::size_t most) {
    std::vector<Lead> leads;
    for (const Channel& channel : recording.channels())
        if (const Lead lead{.name = channel.name, .source = channel};
            channel.role == role && lead.rateHz() >= lowestRateHz && leads.size() < most)
            leads.push_back(lead);
    if (leads.size() > 1)
        if (const Result<Lead> between = makeLead(leads[0].source, leads[1].source))
            leads.push_back(*between);
    return leads;
}

/// One lead for each electrode that staging has not measured.
std::vector<Lead> otherEegLeads(const Recording& recording, const std::vector<LeadRows>& measured) {
    const auto siteOf = [](const QString& name) {
        const QString electrode = electrodesOf(name).active;
        return electrode.isEmpty() ? name : electrode;
    };
    QStringList sites;
    for (const LeadRows& lead : measured)
        sites += siteOf(lead.name);
    std::vector<Lead> leads;
    for (const Lead& lead : eegLeads(recording))
        if (measured.size() + leads.size() < mostEegLeads && !sites.contains(siteOf(lead.name)) &&
            analysisLead(recording, lead.name)) {
            sites += siteOf(lead.name);
            leads.push_back(lead);
        }
    return leads;
}

void addLead(NightDescription& description, const LeadRows& lead, bool asOccipital) {
    for (std::size_t column = 0; column < (asOccipital ? waveletBandCount : featureCount); ++column)
        description.add(asOccipital ? MeasureKind::occipital : kindOfFeature(column),
                        featureOverNight(lead, column));
}

bool hasGoodFrontLead(const std::vector<LeadRows>& leads) {
    return std::ranges::any_of(
        leads, [](const LeadRows& lead) { return !lead.isBackup && !lead.goodEpochs().empty(); });
}

} // namespace

void NightDescription::add(MeasureKind kind, PerEpoch<float> raw) {
    // The middle four fifths of a normal distribution span this many deviations.
    constexpr float deviationsInSpan = 2.563F;
    // An artefact is unlike the rest, but no more so for being huge.
    constexpr float farthest = 4;
    std::vector<float> known;
    std::ranges::copy_if(raw, std::back_inserter(known), [](float value) { return std::isfinite(value); });
    if (known.empty())
        return;
    const float median = quantileOf(known, 0.5);
    const float spread = (quantileOf(known, 0.9) - quantileOf(known, 0.1)) / deviationsInSpan;
    if (spread <= 0)
        return;
    for (float& value : raw)
        value = std::isfinite(value) ? std::clamp((value - median) / spread, -farthest, farthest) : 0;
    measures.push_back({.kind = kind, .values = std::move(raw)});
}

void NightDescription::addEeg(const std::vector<LeadRows>& leads) {
    const bool hasFront = hasGoodFrontLead(leads);
    for (const LeadRows& lead : leads)
        addLead(*this, lead, lead.isBackup && hasFront);
}

Result<NightDescription> describeNight(const Recording& recording, const std::vector<LeadRows>& measured,
                                       const Progress& progress) {
    constexpr double lowestEnvelopeRateHz = 0.5;
    const std::vector<Lead> eeg = otherEegLeads(recording, measured);
    const std::vector<Lead> eog = leadsOfRole(recording, Role::eog, lowestWaveformRateHz, mostEogChannels);
    const std::vector<Lead> chin = leadsOfRole(recording, Role::chin, lowestEnvelopeRateHz, mostChinChannels);
    const auto steps = double(eeg.size() + eog.size() + chin.size());
    double done = 0;
    const auto nextPart = [&] {
        ++done;
        return progress.part((done - 1) / steps, done / steps);
    };

    RETURN_IF_ERROR(progress.check());
    std::vector<LeadRows> leads;
    // Without the waveforms, which are large.
    for (const LeadRows& lead : measured)
        leads.push_back({.isBackup = lead.isBackup, .quality = lead.quality, .features = lead.features});
    for (const Lead& lead : eeg) {
        ASSIGN_OR_RETURN(leads.emplace_back(),
                         measureLead(recording, lead, EncoderInput::features, nextPart()));
    }
    NightDescription description;
    description.addEeg(leads);
    for (const Lead& lead : eog)
        RETURN_IF_ERROR(addEog(description, recording, lead, nextPart()));
    for (const Lead& lead : chin)
        RETURN_IF_ERROR(addChin(description, recording, lead, nextPart()));
    return description;
}

} // namespace nightscore
