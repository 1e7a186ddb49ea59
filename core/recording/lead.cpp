#include "core/recording/lead.h"

#include "core/dsp/resample.h"

#include <algorithm>
#include <cmath>

namespace nightscore {
namespace {

constexpr double lowestAnalysisRateHz = 20;

Result<std::vector<float>> readAtRate(const Recording& recording, const Channel& channel, double rateHz,
                                      Sample first, std::int64_t count) {
    const double scale = channel.microvoltsPerUnit().value_or(1);
    if (channel.rateHz == rateHz)
        return recording.read(channel, first, count, scale);

    const double step = channel.rateHz / rateHz;
    const Sample from{std::llround(std::floor(double(first.index) * step)) - interpolationReach};
    const std::int64_t needed =
        std::llround(double(count) * step) + 2 * (std::int64_t{interpolationReach} + 2);
    ASSIGN_OR_RETURN(const auto own, recording.read(channel, from, needed, scale));
    std::vector<float> values(count);
    for (std::int64_t i = 0; i < count; ++i)
        values[i] = interpolate(own, double(first.index + i) * step - double(from.index));
    return values;
}

bool sameSources(const Lead& a, const Lead& b) {
    const auto referenceName = [](const Lead& lead) {
        return lead.reference ? lead.reference->name : QString();
    };
    return a.source.name == b.source.name && referenceName(a) == referenceName(b);
}

/// Lower is better: central, then frontal, then any but a second or rear lead.
int stagingRank(const Channel& channel) {
    const QString active = electrodesOf(channel.label).active;
    if (active.isEmpty())
        return channel.label.compare("EEG", Qt::CaseInsensitive) == 0 ? 2 : 3;
    if (active.startsWith('C'))
        return 0;
    return active.startsWith('F') ? 1 : 4;
}

QString channelList(const Recording& recording) {
    QStringList names;
    for (const Channel& channel : recording.channels())
        names += channel.name;
    return names.isEmpty() ? Tr::tr("none") : names.join(", ");
}

} // namespace

double Lead::rateHz() const {
    return reference ? std::max(source.rateHz, reference->rateHz) : source.rateHz;
}

double Lead::resolution() const {
    return std::abs(source.gain) * source.microvoltsPerUnit().value_or(1);
}

Sample Lead::sampleAt(Time time) const {
    return {std::llround(std::ceil(toSeconds(time) * rateHz() - 1e-6))};
}

std::optional<Channel> channelNamed(const Recording& recording, const QString& name) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (const Channel& channel : recording.channels())
            if (QStringView(channel.name).compare(QStringView(name).trimmed(), sensitivity) == 0)
                return channel;
    return {};
}

Result<Lead> makeLead(const Channel& source, const std::optional<Channel>& reference) {
    if (!reference)
        return Lead{source.name, source, {}};
    if (source.unit != reference->unit && !(source.microvoltsPerUnit() && reference->microvoltsPerUnit()))
        return fail(Tr::tr("%1 cannot be subtracted from %2, since their units (%3 and %4) do not convert")
                        .arg(reference->name, source.name, reference->unit, source.unit));
    return Lead{source.name + " - " + reference->name, source, reference};
}

std::optional<Lead> leadBetween(const Recording& recording, const Electrodes& electrodes) {
    if (electrodes.active.isEmpty())
        return {};
    const auto channelWith = [&](const Electrodes& wanted) -> std::optional<Channel> {
        for (const Channel& channel : recording.channels())
            if (electrodesOf(channel.label) == wanted)
                return channel;
        return {};
    };
    if (const auto recorded = channelWith(electrodes))
        return Lead{recorded->name, *recorded, {}};
    for (const Channel& channel : recording.channels()) {
        const Electrodes own = electrodesOf(channel.label);
        const auto other = own.active == electrodes.active
                               ? channelWith({electrodes.reference, own.reference})
                               : std::nullopt;
        if (other && !electrodes.reference.isEmpty() && makeLead(channel, other))
            return Lead{electrodes.active + '-' + electrodes.reference, channel, other};
    }
    return {};
}

Result<Lead> findLead(const Recording& recording, const QString& name) {
    if (const auto channel = channelNamed(recording, name))
        return makeLead(*channel);
    if (const auto lead = leadBetween(recording, electrodesOf(name)))
        return *lead;
    for (qsizetype minus = name.indexOf('-'); minus >= 0; minus = name.indexOf('-', minus + 1)) {
        const auto source = channelNamed(recording, name.left(minus));
        const auto reference = channelNamed(recording, name.sliced(minus + 1));
        if (source && reference)
            return makeLead(*source, reference).map_error(naming(recording.path()));
    }
    return failIn(recording.path(),
                  Tr::tr("it has no channel %1, nor two channels to derive it from. Its channels: %2")
                      .arg(name, channelList(recording)));
}

std::vector<Lead> eegLeads(const Recording& recording) {
    std::vector<Lead> leads;
    // The shipped models learned on Fpz-Cz; the AASM leads are the nearest to it.
    for (const char* name : {"Fpz-Cz", "C4-M1", "C3-M2", "F4-M1", "F3-M2"})
        if (const auto lead = leadBetween(recording, electrodesOf(name)))
            leads.push_back(*lead);
    std::vector<Channel> channels = recording.channels();
    std::ranges::stable_sort(channels, {}, stagingRank);
    for (const Channel& channel : channels) {
        const Lead lead{channel.name, channel, {}};
        if (channel.role == Role::eeg &&
            std::ranges::none_of(leads, [&](const Lead& l) { return sameSources(l, lead); }))
            leads.push_back(lead);
    }
    return leads;
}

Result<Lead> analysisLead(const Recording& recording, const QString& name) {
    const std::vector<Lead> candidates = name.isEmpty() ? eegLeads(recording) : std::vector<Lead>();
    if (name.isEmpty() && candidates.empty())
        return failIn(recording.path(),
                      Tr::tr("no channel is labelled as EEG. Choose one yourself, if one is. "
                             "Its channels: %1")
                          .arg(channelList(recording)));
    if (recording.epochCount() == 0)
        return failIn(recording.path(), Tr::tr("it lasts %1 s, which is shorter than one epoch of 30 s")
                                            .arg(toSeconds(recording.span())));
    ASSIGN_OR_RETURN(Lead lead, name.isEmpty() ? candidates.front() : findLead(recording, name));
    if (lead.rateHz() < lowestAnalysisRateHz)
        return failIn(recording.path(), Tr::tr("%1 is sampled at %2 Hz, too slowly to be analysed as EEG")
                                            .arg(lead.name, QString::number(lead.rateHz())));
    return lead;
}

QStringList analysisWarnings(const Lead& lead) {
    QStringList warnings;
    if (lead.rateHz() < 100)
        warnings +=
            Tr::tr("%1 is sampled at %2 Hz. The analysis expects 100 Hz or more, so doubt its results.")
                .arg(lead.name, QString::number(lead.rateHz()));
    if (lead.source.role != Role::eeg)
        warnings +=
            Tr::tr("%1 is not labelled as EEG. If it is none, the results mean nothing.").arg(lead.name);
    if (!lead.isInMicrovolts())
        warnings += Tr::tr("%1 is not calibrated in µV, so powers and amplitudes are in its own unit.")
                        .arg(lead.name);
    return warnings;
}

Result<std::vector<float>> readLead(const Recording& recording, const Lead& lead, Sample first,
                                    std::int64_t count) {
    ASSIGN_OR_RETURN(auto values, readAtRate(recording, lead.source, lead.rateHz(), first, count));
    if (lead.reference) {
        ASSIGN_OR_RETURN(const auto reference,
                         readAtRate(recording, *lead.reference, lead.rateHz(), first, count));
        std::ranges::transform(values, reference, values.begin(), std::minus());
    }
    return values;
}

} // namespace nightscore
