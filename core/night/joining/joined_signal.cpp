#include "core/night/joining/joined_signal.h"

#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"

namespace nightscore {
namespace {

/// The header has eight characters for it.
QString limitText(double value) {
    constexpr int width = 8;
    QString text = QString::number(value, 'f', width).left(width);
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.')))
        text.chop(1);
    return text;
}

std::int32_t highestStepOf(int bytesPerSample) {
    return (1 << (8 * bytesPerSample - 1)) - 1;
}

} // namespace

std::vector<TimeRange> stretchesOf(const Piece& piece) {
    std::vector<TimeRange> stretches{{piece.start, piece.start}};
    for (const TimeRange& gap : piece.recording->gaps()) {
        stretches.back().end = piece.start + gap.start;
        stretches.push_back({piece.start + gap.end, {}});
    }
    stretches.back().end = piece.start + piece.recording->span();
    return stretches;
}

Result<std::vector<JoinedSignal>> JoinedSignal::allOf(const std::vector<Piece>& pieces) {
    std::vector<JoinedSignal> all;
    for (const Piece& piece : pieces)
        for (const Channel& channel : piece.recording->channels()) {
            auto signal = std::ranges::find(all, channel.name,
                                            [](const JoinedSignal& one) { return one.channel().name; });
            if (signal == all.end())
                signal = all.emplace(all.end());
            else if (std::abs(signal->channel().rateHz / channel.rateHz - 1) > 1e-9 ||
                     signal->channel().unit != channel.unit)
                return failIn(piece.recording->path(),
                              Tr::tr("its channel %1 has another rate or unit than in %2")
                                  .arg(channel.name, signal->sources_.front().piece.recording->path()));
            signal->sources_.push_back({.piece = piece, .channel = channel});
        }
    if (all.size() >= Header::maxSignals)
        return fail(Tr::tr("it has more than the limit of %1 signals").arg(Header::maxSignals));
    return all;
}

bool JoinedSignal::fitsUnchanged(int bytesPerSample) const {
    return std::ranges::all_of(sources_, [&](const Source& source) {
        const Header& header = source.piece.recording->header();
        const bool hasLimits = !source.channel.limits.isEmpty() || header.isBrainVision();
        return hasLimits && header.sampleFormat == SampleFormat::signedInteger &&
               header.bytesPerSample <= bytesPerSample && source.channel.gain == channel().gain &&
               source.channel.offset == channel().offset;
    });
}

QStringList JoinedSignal::limitsOfSteps() const {
    if (!channel().limits.isEmpty())
        return channel().limits;
    // BrainVision gives a step, and no range.
    const std::int32_t highest = highestStepOf(2);
    return {limitText(-(highest + 1) * channel().gain), limitText(highest * channel().gain),
            QString::number(-highest - 1), QString::number(highest)};
}

Result<QStringList> JoinedSignal::limitsOfValues(const Progress& progress) const {
    constexpr std::int64_t block = 1 << 18;
    constexpr double largestLimit = 9'999'999;
    double lowest = 0;
    double highest = 0;
    for (const Source& source : sources_) {
        const Recording& recording = *source.piece.recording;
        for (Sample first; double(first.index) < toSeconds(recording.span()) * source.channel.rateHz;
             first = first + block) {
            RETURN_IF_ERROR(progress.check());
            ASSIGN_OR_RETURN(const auto values, recording.read(source.channel, first, block));
            for (const double value : values) {
                lowest = std::min(lowest, value);
                highest = std::max(highest, value);
            }
        }
    }
    if (std::max(-lowest, highest) > largestLimit)
        return failIn(sources_.front().piece.recording->path(),
                      Tr::tr("the values of its channel %1 are too large for EDF").arg(channel().name));
    // Wide enough that cutting the limits to eight characters clips nothing.
    const double margin = std::min(1.0, std::max(1e-5, (highest - lowest) / 1000));
    const QString steps = QString::number(highestStepOf(bytesPerSample_));
    return QStringList{limitText(lowest - margin), limitText(highest + margin), '-' + steps, steps};
}

Result<EdfSignal> JoinedSignal::prepare(int bytesPerSample, Time recordLength, const Progress& progress) {
    bytesPerSample_ = bytesPerSample;
    isCopied_ = fitsUnchanged(bytesPerSample);
    ASSIGN_OR_RETURN(const QStringList limits, isCopied_ ? limitsOfSteps() : limitsOfValues(progress));
    const auto limit = [&](int index) { return parseNumber(limits[index]).value_or(0); };
    gain_ = (limit(1) - limit(0)) / (limit(3) - limit(2));
    offset_ = limit(0) - gain_ * limit(2);
    if (!std::isnormal(gain_))
        return failIn(sources_.front().piece.recording->path(),
                      Tr::tr("the values of its channel %1 are too small for EDF").arg(channel().name));
    return EdfSignal{.label = channel().label,
                     .transducer = channel().transducer,
                     .unit = channel().unit,
                     .limits = limits,
                     .prefilter = channel().prefilter,
                     .samplesPerRecord = std::llround(channel().rateHz * toSeconds(recordLength))};
}

std::vector<TimeRange> JoinedSignal::recorded() const {
    std::vector<TimeRange> ranges;
    for (const Source& source : sources_)
        std::ranges::copy(stretchesOf(source.piece), std::back_inserter(ranges));
    return ranges;
}

Result<QByteArray> JoinedSignal::bytesOf(TimeRange range) const {
    const double rateHz = channel().rateHz;
    const double highest = highestStepOf(bytesPerSample_);
    const auto stepOf = [&](double value) { return std::round((value - offset_) / gain_); };
    std::vector<double> steps(std::llround(toSeconds(range.length()) * rateHz), stepOf(0));
    for (const Source& source : sources_) {
        if (!range.overlaps({source.piece.start, source.piece.start + source.piece.recording->span()}))
            continue;
        Channel asRead = source.channel;
        if (isCopied_) {
            asRead.gain = 1;
            asRead.offset = 0;
        }
        const Sample first{std::llround(toSeconds(range.start - source.piece.start) * rateHz)};
        ASSIGN_OR_RETURN(const auto values, source.piece.recording->read(asRead, first, std::ssize(steps)));
        for (std::size_t i = 0; i < steps.size(); ++i)
            if (!std::isnan(values[i]))
                steps[i] = isCopied_ ? values[i] : stepOf(values[i]);
    }
    QByteArray bytes;
    bytes.reserve(std::ssize(steps) * bytesPerSample_);
    for (const double step : steps)
        appendSample(bytes, std::int32_t(std::clamp(step, -highest - 1, highest)), bytesPerSample_);
    return bytes;
}

} // namespace nightscore
