#include "core/night/recording/brainvision_layout.h"

#include "core/night/recording/brainvision.h"

#include <QFileInfo>

namespace nightscore {
namespace {

Result<> countPoints(RecordingLayout& layout, std::int64_t fileBytes, bool isVectorized, int unlistedChannels,
                     bool mayGrow) {
    const int width = layout.header.bytesPerSample;
    const std::int64_t frameBytes = (std::ssize(layout.header.channels) + unlistedChannels) * width;
    const std::int64_t stored = fileBytes / frameBytes;
    const std::int64_t declared = mayGrow ? 0 : layout.header.declaredRecords;
    const bool fits = mayGrow || (fileBytes % frameBytes == 0 && (declared <= 0 || declared == stored));
    // With another length, every channel but the first would begin in the wrong place.
    if (!fits && isVectorized)
        return fail(Tr::tr("the size of its data file does not fit the header; it may be cut short"));
    layout.recordCount = declared > 0 ? std::min(declared, stored) : stored;
    if (!fits)
        layout.warnings +=
            Tr::tr("The size of the data file does not fit the header; %1 samples a channel were read.")
                .arg(layout.recordCount);
    if (layout.recordCount == 0 && !mayGrow)
        layout.warnings += Tr::tr("The file holds no data.");
    layout.header.recordBytes = isVectorized ? width : frameBytes;
    for (Channel& channel : layout.header.channels)
        channel.firstByteInRecord = channel.signalIndex * (isVectorized ? layout.recordCount : 1) * width;
    return {};
}

void placeMarkers(RecordingLayout& layout, const std::vector<BrainVisionMarker>& markers) {
    QDateTime firstClock;
    for (const BrainVisionMarker& marker : markers) {
        const bool isEndless = double(marker.length) * layout.header.recordSeconds > toSeconds(maxSpan);
        if (marker.position > layout.recordCount || isEndless) {
            layout.warnOnce(Tr::tr("Some markers lie outside the recording and were left out."));
            continue;
        }
        RecordingLayout::Segment& last = layout.segments.back();
        const Time onset = last.start + layout.timeOfRecords(marker.position - last.firstRecord);
        if (!marker.startsSegment) {
            const bool hasChannel =
                marker.channelNumber >= 1 && marker.channelNumber <= std::ssize(layout.header.channels);
            layout.annotations.push_back(
                {.onset = onset,
                 .duration = layout.timeOfRecords(marker.length),
                 .text = marker.text,
                 .channel = hasChannel ? layout.header.channels[marker.channelNumber - 1].name : QString()});
        } else if (marker.position == 0) {
            firstClock = marker.clock;
        } else if (marker.position < layout.recordCount) {
            const Time stamp = std::chrono::milliseconds(firstClock.msecsTo(marker.clock));
            // The computer's clock and the amplifier's drift apart.
            constexpr Time tolerance = std::chrono::seconds(1);
            if (!firstClock.isValid() || !marker.clock.isValid() || stamp < onset - tolerance) {
                layout.warnOnce(
                    Tr::tr("Some segments have no usable time; each was put straight after the one before."));
            } else if (stamp > onset + tolerance) {
                last.records = marker.position - last.firstRecord;
                layout.segments.push_back({stamp, marker.position, layout.recordCount - marker.position});
            }
        }
    }
    layout.header.start = {firstClock.date(), firstClock.time()};
}

} // namespace

Result<RecordingLayout> brainVisionLayoutOf(const QString& headerPath, DataFile& data, QStringList& files,
                                            bool mayGrow) {
    RecordingLayout layout;
    ASSIGN_OR_RETURN(BrainVisionHeader parts, readBrainVisionHeader(headerPath, layout.warnings));
    layout.header = std::move(parts.header);
    files += parts.dataPath;
    if (!data.open(parts.dataPath))
        return fail(Tr::tr("its data file %1 is missing or cannot be read").arg(parts.dataPath));
    if (mayGrow && parts.isVectorized)
        return fail(Tr::tr("it holds one channel after another, so it cannot grow"), Error::Kind::usage);
    RETURN_IF_ERROR(countPoints(layout, data.size(), parts.isVectorized, parts.unlistedChannels, mayGrow));
    RETURN_IF_ERROR(layout.checkSpan());

    layout.segments = {{Time{}, 0, layout.recordCount}};
    if (QFileInfo(parts.markerPath).isFile()) {
        ASSIGN_OR_RETURN(auto markers, readBrainVisionMarkers(parts.markerPath, layout.warnings));
        // A marker may be written before its samples are.
        std::erase_if(markers, [&](const BrainVisionMarker& one) {
            return mayGrow && one.position > layout.recordCount;
        });
        placeMarkers(layout, markers);
        files += parts.markerPath;
    } else if (!parts.markerPath.isEmpty()) {
        layout.warnings +=
            Tr::tr("The marker file %1 is missing, so the start time and any pauses are unknown.")
                .arg(QFileInfo(parts.markerPath).fileName());
    }
    return layout;
}

} // namespace nightscore
