#include "core/night/joining/join.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/night/joining/joined_signal.h"
#include "core/night/recording/edf_writer.h"
#include "core/night/scoring/event.h"

#include <set>

namespace nightscore {
namespace {

/// The shortest of the pieces' own and a second that holds whole samples of every channel.
Result<Time> recordLengthFor(const std::vector<Piece>& pieces, const std::vector<JoinedSignal>& joined) {
    std::set<Time> lengths{std::chrono::seconds(1)};
    for (const Piece& piece : pieces)
        if (!piece.recording->header().isBrainVision())
            lengths.insert(fromSeconds(piece.recording->header().recordSeconds));
    for (const Time length : lengths)
        if (std::ranges::all_of(joined, [&](const JoinedSignal& signal) {
                const double samples = signal.channel().rateHz * toSeconds(length);
                return samples > 0.5 && std::abs(samples - std::round(samples)) < 1e-6;
            }))
            return length;
    return failIn(pieces.front().recording->path(), Tr::tr("its sampling rates fit no one length of record"));
}

/// Records cover all that any piece holds, and go straight on over a pause that is shorter than one.
std::vector<Time> recordStartsOver(const TimeSet& recorded, Time length) {
    constexpr Time rounding = std::chrono::microseconds(10);
    std::vector<Time> starts;
    Time next{};
    for (const TimeRange& range : recorded.ranges()) {
        if (range.start > next + rounding)
            next = range.start;
        for (; next + rounding < range.end; next += length)
            starts.push_back(next);
    }
    return starts;
}

/// Each once, though every channel's file may repeat them.
std::vector<Annotation> annotationsOf(const std::vector<Piece>& pieces) {
    std::vector<Annotation> all;
    std::set<std::tuple<Time, Time, QString, QString>> ofEarlierPieces;
    for (const Piece& piece : pieces) {
        const std::size_t first = all.size();
        for (Annotation annotation : piece.recording->annotations()) {
            annotation.onset += piece.start;
            if (!ofEarlierPieces.contains(
                    {annotation.onset, annotation.duration, annotation.text, annotation.channel}))
                all.push_back(std::move(annotation));
        }
        for (const Annotation& one : std::span(all).subspan(first))
            ofEarlierPieces.emplace(one.onset, one.duration, one.text, one.channel);
    }
    return all;
}

/// EDF has no value for "not recorded", so the zeros that stand for it are marked as an artefact.
void markWhatIsMissing(const JoinedSignal& signal, const TimeSet& recorded, EdfRecords& records,
                       QStringList& warnings) {
    const TimeSet lacking = TimeSet(signal.recorded()).complement();
    Time missing{};
    for (const TimeRange& range : recorded.ranges())
        for (auto gap = std::ranges::upper_bound(lacking.ranges(), range.start, {}, &TimeRange::end);
             gap != lacking.ranges().end() && gap->start < range.end; ++gap) {
            const TimeRange both{std::max(range.start, gap->start), std::min(range.end, gap->end)};
            records.annotations.push_back(
                {both.start, both.length(), "Signal artefact", signal.channel().name});
            missing += both.length();
        }
    if (missing > Time{})
        warnings += Tr::tr("No piece holds %1 for %2 s. That time is flat, and marked as an artefact.")
                        .arg(signal.channel().name, formatSeconds(missing));
}

/// Reads many records at once, since a read for each record and channel would take most of the time.
class RecordSource {
public:
    RecordSource(const std::vector<JoinedSignal>& joined, const EdfRecords& records)
        : joined_(joined), records_(records) {}

    Result<QByteArray> samplesOf(std::int64_t record) {
        if (record >= end_)
            RETURN_IF_ERROR(readFrom(record));
        QByteArray bytes;
        for (const QByteArray& block : std::as_const(blocks_)) {
            const qsizetype size = block.size() / (end_ - first_);
            bytes += QByteArrayView(block).sliced((record - first_) * size, size);
        }
        return bytes;
    }

private:
    Result<> readFrom(std::int64_t record) {
        constexpr Time longestBlock = std::chrono::minutes(1);
        const std::vector<Time>& starts = records_.starts;
        TimeRange range{starts[record], starts[record] + records_.recordLength};
        first_ = record;
        for (end_ = record + 1;
             end_ < std::ssize(starts) && starts[end_] == range.end && range.length() < longestBlock; ++end_)
            range.end += records_.recordLength;
        blocks_.clear();
        for (const JoinedSignal& signal : joined_) {
            ASSIGN_OR_RETURN(blocks_.emplace_back(), signal.bytesOf(range));
        }
        return {};
    }

    const std::vector<JoinedSignal>& joined_;
    const EdfRecords& records_;
    QByteArrayList blocks_;
    std::int64_t first_ = 0;
    std::int64_t end_ = 0;
};

} // namespace

Result<QStringList> joinRecordings(const QStringList& paths, const QString& output,
                                   const Progress& progress) {
    RETURN_IF_ERROR(checkIsNoRecording(output));
    ASSIGN_OR_RETURN(PlacedPieces placed, placePieces(paths, progress));
    const std::vector<Piece>& pieces = placed.pieces;
    QStringList& warnings = placed.warnings;
    ASSIGN_OR_RETURN(std::vector<JoinedSignal> joined, JoinedSignal::allOf(pieces));
    const auto isWide = [](const Piece& piece) { return piece.recording->header().bytesPerSample > 2; };
    const bool isNamedBdf = output.endsWith(".bdf", Qt::CaseInsensitive);
    EdfRecords records{.start = pieces.front().recording->start(),
                       .patient = placed.patient,
                       .equipment = pieces.front().recording->header().equipment,
                       .annotations = annotationsOf(pieces),
                       .bytesPerSample = isNamedBdf || std::ranges::any_of(pieces, isWide) ? 3 : 2};
    if (records.bytesPerSample > 2 && !isNamedBdf)
        warnings += Tr::tr(
            "Its samples need more than 16 bits, so it is BDF+. Other programs may want it named .bdf.");
    ASSIGN_OR_RETURN(records.recordLength, recordLengthFor(pieces, joined));
    std::vector<TimeRange> stretches;
    for (const Piece& piece : pieces)
        std::ranges::copy(stretchesOf(piece), std::back_inserter(stretches));
    const TimeSet recorded(std::move(stretches));
    records.starts = recordStartsOver(recorded, records.recordLength);
    if (records.starts.empty())
        return failIn(paths.front(), Tr::tr("its signals are shorter than a second"));

    QStringList rescaled;
    for (JoinedSignal& signal : joined) {
        ASSIGN_OR_RETURN(records.channels.emplace_back(),
                         signal.prepare(records.bytesPerSample, records.recordLength, progress));
        if (!signal.fitsUnchanged(records.bytesPerSample))
            rescaled += signal.channel().name;
        markWhatIsMissing(signal, recorded, records, warnings);
    }
    if (!rescaled.isEmpty())
        warnings += Tr::tr("These channels were rounded to new steps of %1 bits over their range: %2.")
                        .arg(QString::number(8 * records.bytesPerSample), rescaled.join(", "));
    if (recorded.ranges().size() > 1)
        warnings +=
            Tr::tr("Gaps between the pieces, which stay unscored: %1.").arg(recorded.ranges().size() - 1);

    RecordSource source(joined, records);
    records.samplesOf = [&source](std::int64_t record) { return source.samplesOf(record); };
    ASSIGN_OR_RETURN(const QStringList ofWriting, writeEdfRecords(output, records, progress));
    return warnings + ofWriting;
}

} // namespace nightscore
