#include "core/night/recording/edf_layout.h"

#include "core/night/recording/samples.h"

#include <algorithm>

namespace nightscore {
namespace {

constexpr std::int64_t maxRecords = 20'000'000;
constexpr std::int64_t maxAnnotationBytes = 64 << 20;
constexpr std::size_t maxGaps = 1'000'000;

void countRecords(RecordingLayout& layout, std::int64_t fileBytes) {
    const std::int64_t dataBytes = fileBytes - layout.header.headerBytes;
    const std::int64_t stored = dataBytes / layout.header.recordBytes;
    const std::int64_t declared = layout.header.declaredRecords;
    // A recorder that was switched off leaves the count at -1, or at 0.
    layout.recordCount = declared > 0 ? std::min(declared, stored) : stored;
    if (declared != layout.recordCount)
        layout.warnings +=
            Tr::tr("The header says %1 records, but the file holds %2 whole ones; those were read.")
                .arg(declared)
                .arg(stored);
    if (const std::int64_t spare = dataBytes - layout.recordCount * layout.header.recordBytes; spare > 0)
        layout.warnings += Tr::tr("Bytes after the last record were ignored: %1.").arg(spare);
    if (layout.recordCount == 0)
        layout.warnings += Tr::tr("The file holds no data.");
}

void placeRecord(RecordingLayout& layout, std::int64_t record, std::optional<Time> stamp) {
    if (layout.segments.empty()) {
        layout.firstRecordOffset = stamp.value_or(Time{});
        layout.segments.push_back({Time{}, 0, 0});
    }
    const bool mayHaveGaps = layout.header.type.endsWith("+D");
    if (!stamp && mayHaveGaps)
        layout.warnOnce(Tr::tr("Some records have no time; each was put straight after the one before."));

    // Writers round their time stamps, and those of a continuous file may drift.
    const Time tolerance = mayHaveGaps ? fromSeconds(0.01) : layout.timeOfRecords(1) / 2;
    const Time jump =
        stamp ? *stamp - layout.firstRecordOffset - layout.endOf(layout.segments.back()) : Time{};
    if (jump > tolerance) {
        if (!mayHaveGaps)
            layout.warnOnce(
                Tr::tr("The file calls itself continuous, but its time stamps have gaps; they were kept."));
        layout.segments.push_back({layout.endOf(layout.segments.back()) + jump, record, 0});
    } else if (jump < -tolerance) {
        layout.warnOnce(
            Tr::tr("Some records are stamped too early; each was put straight after the one before."));
    }
    ++layout.segments.back().records;
}

Result<> scanAnnotations(RecordingLayout& layout, const DataFile& file, std::int64_t firstRecord,
                         const Progress& progress) {
    const std::size_t known = layout.annotations.size();
    std::int64_t textLength = 0;
    for (std::int64_t record = firstRecord; record < layout.recordCount; ++record) {
        if (record % 1024 == 0) {
            RETURN_IF_ERROR(progress.check());
            progress.report(double(record) / double(layout.recordCount));
        }
        std::optional<Time> stamp;
        for (const Channel& signal : layout.header.annotationSignals) {
            if (signal.samplesPerRecord * layout.header.bytesPerSample > maxAnnotationBytes)
                return fail(Tr::tr("a record's annotations are larger than the limit of 64 MiB"));
            ASSIGN_OR_RETURN(const QByteArray bytes,
                             storedBytesOf(file, layout, signal, record, maxAnnotationBytes));
            AnnotationBlock block = parseAnnotations(bytes);
            if (&signal == &layout.header.annotationSignals.front())
                stamp = block.recordStart;
            if (block.damaged)
                layout.warnOnce(Tr::tr("Some annotations have no readable time and were left out."));
            for (const Annotation& annotation : block.annotations)
                textLength += annotation.text.size() + annotation.channel.size();
            if (textLength > maxAnnotationBytes)
                return fail(Tr::tr("its annotations are larger than the limit of 64 MiB"));
            if (layout.annotations.size() + block.annotations.size() > maxAnnotations)
                return fail(Tr::tr("it has more than the limit of %1 annotations").arg(maxAnnotations));
            std::ranges::move(block.annotations, std::back_inserter(layout.annotations));
        }
        if (layout.segments.size() > maxGaps)
            return fail(Tr::tr("it has more than the limit of %1 gaps").arg(maxGaps));
        if (!layout.header.channels.empty())
            placeRecord(layout, record, stamp);
        else if (record == 0 && stamp && std::chrono::abs(*stamp) < std::chrono::seconds(1))
            layout.firstRecordOffset = *stamp;
    }
    for (Annotation& annotation : std::span(layout.annotations).subspan(known))
        annotation.onset -= layout.firstRecordOffset;
    std::ranges::stable_sort(layout.annotations, {}, &Annotation::onset);
    return {};
}

} // namespace

Result<RecordingLayout> edfLayoutOf(const DataFile& file, const QByteArray& start, const Progress& progress,
                                    const RecordingLayout* soFar) {
    RecordingLayout layout;
    ASSIGN_OR_RETURN(layout.header, parseHeader(start, layout.warnings));
    std::int64_t placed = 0;
    if (soFar == nullptr) {
        countRecords(layout, file.size());
    } else {
        const Header header = layout.header;
        const std::int64_t stored =
            std::max<std::int64_t>(0, file.size() - header.headerBytes) / header.recordBytes;
        if (soFar->recordCount > 0 && soFar->recordCount <= stored) {
            layout = *soFar;
            placed = soFar->recordCount;
        }
        layout.header = header;
        layout.recordCount = stored;
    }
    RETURN_IF_ERROR(layout.checkSpan());
    if (layout.recordCount > maxRecords)
        return fail(Tr::tr("it has more than the limit of %1 records").arg(maxRecords));
    const bool hasAnnotations = !layout.header.annotationSignals.empty();
    if (!hasAnnotations || layout.header.channels.empty())
        layout.segments = {{Time{}, 0, layout.recordCount}};
    if (hasAnnotations)
        RETURN_IF_ERROR(scanAnnotations(layout, file, placed, progress));
    return layout;
}

} // namespace nightscore
