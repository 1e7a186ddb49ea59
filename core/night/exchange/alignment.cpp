#include "core/night/exchange/alignment.h"

#include "core/base/common/numbers.h"
#include "core/night/exchange/exchange.h"
#include "core/night/patient/identity.h"
#include "core/night/recording/header.h"

namespace nightscore {
namespace {

/// Beside an unknown date, a time of midnight is mostly unknown too.
StartClock knownPartOf(StartClock clock) {
    if (clock.date == edfUnknownDate())
        clock.date = {};
    if (!clock.date.isValid() && clock.time == QTime(0, 0))
        clock.time = {};
    return clock;
}

/// Times that were counted from a withheld start still tell how long after it the scoring began.
std::optional<Time> offsetFromWithheldStart(const ScoringDocument& document, const NightFrame& frame) {
    const bool isWithheld = frame.start.time == QTime(0, 0) && !knownPartOf(frame.start).date.isValid();
    // In EDF+ that date is written as X, and so comes back as none.
    const bool hasUnknownDate = document.start.date == edfUnknownDate() ||
                                (document.format == "EDF+" && !document.start.date.isValid());
    const Time elapsed = std::chrono::milliseconds(document.start.time.msecsSinceStartOfDay());
    const bool endsInNight =
        elapsed + std::ssize(document.stages) * epochLength <= (frame.epochs + 1) * epochLength;
    if (isWithheld && hasUnknownDate && elapsed > Time{} && endsInNight)
        return elapsed;
    return {};
}

/// When the scoring starts, in the frame's time.
std::optional<Time> offsetByClock(const ScoringDocument& document, const NightFrame& frame,
                                  QStringList& misfits) {
    if (const auto elapsed = offsetFromWithheldStart(document, frame))
        return elapsed;
    const StartClock own = knownPartOf(document.start);
    const StartClock night = knownPartOf(frame.start);
    if (!own.time.isValid() || !night.time.isValid())
        return {};
    const Time withinDay = std::chrono::milliseconds(night.time.msecsTo(own.time));
    const Time length = frame.epochs * epochLength;
    if (own.date.isValid() && night.date.isValid()) {
        const Time exact = withinDay + std::chrono::days(night.date.daysTo(own.date));
        if (exact > -std::chrono::hours(12) && exact <= length)
            return exact;
        misfits += Tr::tr("It is dated %1, and the night %2.")
                       .arg(own.date.toString(Qt::ISODate), night.date.toString(Qt::ISODate));
    }
    // Of the days that it could be, the one nearest to the first half of the night.
    const Time middle = std::min<Time>(length / 2, std::chrono::hours(11));
    return withinDay + std::chrono::round<std::chrono::days>(middle - withinDay);
}

void holdLastStage(ScoringDocument& document, std::int64_t epochs) {
    document.endsOpen = false;
    if (document.stages.empty() || epochs <= std::ssize(document.stages))
        return;
    const Stage last = document.stages.back();
    const bool isProposal = document.provenance.unreviewed.contains(document.stages.endEpoch() - 1);
    while (std::ssize(document.stages) < epochs) {
        if (isProposal)
            document.provenance.unreviewed.insert(document.stages.endEpoch());
        document.stages.push_back(last);
    }
}

PerEpoch<Probabilities> shiftedRows(const PerEpoch<Probabilities>& rows, std::int64_t shift,
                                    std::int64_t epochs) {
    PerEpoch<Probabilities> shifted(epochs);
    for (Epoch epoch; epoch < rows.endEpoch(); ++epoch)
        if (shifted.holds(epoch + shift))
            shifted[epoch + shift] = rows[epoch];
    return shifted;
}

} // namespace

NightFrame NightFrame::of(const Recording& recording) {
    return {recording.start(), recording.epochCount(), recording.header().patient};
}

NightFrame NightFrame::of(const ScoringDocument& document) {
    return {document.start, std::ssize(document.stages), document.patient};
}

Alignment alignTo(ScoringDocument document, const NightFrame& frame) {
    QStringList misfits;
    if (const QStringList differing = contradictionsBetween(document.patient, frame.patient);
        !differing.isEmpty())
        misfits += Tr::tr("It names another patient than the night does (%1).").arg(differing.join(", "));
    const std::optional<Time> byClock = offsetByClock(document, frame, misfits);
    const Time offset = byClock.value_or(Time{});
    const std::int64_t shift = epochAt(offset + epochLength / 2).index;
    if (document.startsAtFirstEvent && !byClock)
        misfits +=
            Tr::tr("Its events are at clock times, but the night has no clock. Give the recording too, or "
                   "give the events in seconds.");
    if (document.endsOpen)
        holdLastStage(document, frame.epochs - shift);
    document.startsAtFirstEvent = false;
    if (std::chrono::abs(offset) >= std::chrono::seconds(1) && !document.stages.empty())
        document.warnings +=
            Tr::tr("By its clock it starts %1 s after the night; each stage went to the nearest epoch.")
                .arg(formatSeconds(offset));

    Hypnogram stages(frame.epochs, Stage::unscored);
    std::int64_t outside = 0;
    for (Epoch epoch; epoch < document.stages.endEpoch(); ++epoch) {
        if (stages.holds(epoch + shift))
            stages[epoch + shift] = document.stages[epoch];
        else if (document.stages[epoch] != Stage::unscored)
            ++outside;
    }
    if (!document.probabilities.empty())
        document.probabilities = shiftedRows(document.probabilities, shift, frame.epochs);
    std::set<Epoch> unreviewed;
    for (const Epoch epoch : document.provenance.unreviewed)
        if (stages.holds(epoch + shift))
            unreviewed.insert(epoch + shift);
    document.provenance.unreviewed = std::move(unreviewed);

    // One epoch more or less comes from how a system treats the partial last one.
    const std::int64_t length = std::ssize(document.stages);
    const std::int64_t leastLength = byClock ? frame.epochs / 2 : frame.epochs - 1;
    // As a home test's events do, without reaching the end of the night.
    const bool marksWakeAlone = !document.events.empty() && !sleepPeriodOf(document.stages);
    const QString lengths =
        Tr::tr("Its length is %1 epochs, and that of the night %2.").arg(length).arg(frame.epochs);
    const std::int64_t mostOutside = byClock ? 2 : 1;
    if (outside > mostOutside)
        misfits += lengths + ' ' + Tr::tr("Scored epochs outside the night: %1.").arg(outside);
    else if (length > 0 && length < leastLength && !marksWakeAlone)
        misfits += lengths;
    else if (length > 0 && (outside > 0 || length < frame.epochs))
        document.warnings += lengths;

    // A partial last epoch may hold events.
    const Time end = (frame.epochs + 1) * epochLength;
    for (Event& event : document.events) {
        event.onset += offset;
        if (event.onset < Time{} && !infoOf(event.type).family)
            event.onset = {};
    }
    const auto lost = std::erase_if(
        document.events, [&](const Event& event) { return event.onset < Time{} || event.onset >= end; });
    // A few at the edges are usual: two, and one in twenty.
    const std::size_t mostLost = 2 + document.events.size() / 20;
    if (lost > 0)
        (lost > mostLost ? misfits : document.warnings) +=
            Tr::tr("Events outside the night, which are left out: %1.").arg(lost);

    document.stages = std::move(stages);
    if (frame.start.time.isValid())
        document.start = frame.start;
    return {std::move(document), misfits};
}

Result<ScoringDocument> importAligned(const QString& path, const ImportSettings& settings,
                                      const NightFrame& frame, bool despiteMisfits) {
    ASSIGN_OR_RETURN(ScoringDocument document, importScoring(path, settings));
    Alignment aligned = alignTo(std::move(document), frame);
    if (!aligned.misfits.isEmpty() && !despiteMisfits) {
        const QString cause =
            Tr::tr("this scoring does not fit the night. %1").arg(aligned.misfits.join(' '));
        return Result<ScoringDocument>(fail(cause, Error::Kind::misfit)).map_error(naming(path));
    }
    aligned.document.warnings += aligned.misfits;
    return std::move(aligned.document);
}

} // namespace nightscore
