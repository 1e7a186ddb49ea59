#include "core/night/recording/lead.h"

#include "core/base/dsp/resample.h"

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

/// Lower is better: central, then frontal, then a lead of unknown site, and last the rest of the head.
qsizetype stagingRank(const Channel& channel) {
    static const QStringList order{"C4",  "C3",  "CZ",  "C2",  "C1",  "C6", "C5",  "FCZ", "FC4", "FC3", "FC2",
                                   "FC1", "F4",  "F3",  "FZ",  "F2",  "F1", "FPZ", "FP2", "FP1", "AFZ", "AF4",
                                   "AF3", "F6",  "F5",  "FC6", "FC5", "F8", "F7",  "AF8", "AF7", "EEG", "",
                                   "CPZ", "CP4", "CP3", "PZ",  "P4",  "P3", "O2",  "O1",  "OZ"};
    const bool isPlainEeg = channel.label.compare("EEG", Qt::CaseInsensitive) == 0;
    const qsizetype rank = order.indexOf(isPlainEeg ? "EEG" : channel.electrodes.active);
    return rank < 0 ? order.size() : rank;
}

bool isMarkedBad(const Lead& lead) {
    return lead.source.isMarkedBad || (lead.reference && lead.reference->isMarkedBad);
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
    // Finer than any amplifier, in µV.
    constexpr double floatStep = 1e-3;
    if (source.holdsFloats)
        return isInMicrovolts() ? floatStep : floatStep * floatStep * std::abs(source.gain);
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
            if (channel.electrodes == wanted)
                return channel;
        return {};
    };
    if (const auto recorded = channelWith(electrodes))
        return Lead{recorded->name, *recorded, {}};
    for (const Channel& channel : recording.channels()) {
        const Electrodes& own = channel.electrodes;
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
        if (const auto lead = leadBetween(recording, electrodesOf(name));
            lead && lead->source.role == Role::eeg)
            leads.push_back(*lead);
    std::vector<Channel> channels = recording.channels();
    std::ranges::stable_sort(channels, {}, [](const Channel& channel) {
        return std::tuple(stagingRank(channel), channel.electrodes.active, channel.electrodes.reference);
    });
    for (const Channel& channel : channels) {
        const Lead lead{channel.name, channel, {}};
        if (channel.role == Role::eeg &&
            std::ranges::none_of(leads, [&](const Lead& l) { return sameSources(l, lead); }))
            leads.push_back(lead);
    }
    std::ranges::stable_partition(leads, std::not_fn(isMarkedBad));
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
            Tr::tr(
                "%1 is sampled at %2 Hz. The analysis expects 100 Hz or more, so its results may be wrong.")
                .arg(lead.name, QString::number(lead.rateHz()));
    if (lead.source.role != Role::eeg)
        warnings +=
            Tr::tr("%1 is not labelled as EEG. If it is none, the results mean nothing.").arg(lead.name);
    if (isMarkedBad(lead))
        warnings += Tr::tr("%1 is marked as bad in channels.tsv.").arg(lead.name);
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
