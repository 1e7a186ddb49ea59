// The part of Recording that reads the samples of a BrainVision recording, and puts its markers in time.

#include "core/night/recording/brainvision.h"
#include "core/night/recording/recording.h"

#include <QFileInfo>
#include <QtEndian>

#include <cmath>

namespace nightscore {
namespace {

template <class Stored>
void decodePoints(const char* bytes, std::span<float> values, bool isBigEndian, double gain) {
    for (float& value : values) {
        const double physical =
            gain * double(isBigEndian ? qFromBigEndian<Stored>(bytes) : qFromLittleEndian<Stored>(bytes));
        value = std::abs(physical) < std::numeric_limits<float>::max() ? float(physical) : NAN;
        bytes += sizeof(Stored);
    }
}

auto decoderOf(const Header& header) {
    if (header.sampleFormat == SampleFormat::floatingPoint)
        return &decodePoints<float>;
    if (header.sampleFormat == SampleFormat::unsignedInteger)
        return &decodePoints<quint16>;
    return header.bytesPerSample == 2 ? &decodePoints<qint16> : &decodePoints<qint32>;
}

} // namespace

Result<> Recording::loadBrainVision() {
    ASSIGN_OR_RETURN(BrainVisionHeader parts, readBrainVisionHeader(path_, warnings_));
    header_ = std::move(parts.header);
    file_.close();
    file_.setFileName(parts.dataPath);
    files_ += parts.dataPath;
    if (!QFileInfo(parts.dataPath).isFile() || !file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return fail(Tr::tr("its data file %1 is missing or cannot be read").arg(parts.dataPath));
    verifiedAt_ = file_.fileTime(QFile::FileModificationTime);
    RETURN_IF_ERROR(countPoints(parts.isVectorized));
    RETURN_IF_ERROR(checkSpan());

    segments_ = {{Time{}, 0, recordCount_}};
    if (QFileInfo(parts.markerPath).isFile()) {
        ASSIGN_OR_RETURN(const auto markers, readBrainVisionMarkers(parts.markerPath, warnings_));
        placeMarkers(markers);
        files_ += parts.markerPath;
    } else if (!parts.markerPath.isEmpty()) {
        warnings_ += Tr::tr("The marker file %1 is missing, so the start time and any pauses are unknown.")
                         .arg(QFileInfo(parts.markerPath).fileName());
    }
    return {};
}

Result<> Recording::countPoints(bool isVectorized) {
    const int width = header_.bytesPerSample;
    const std::int64_t frameBytes = std::ssize(channels()) * width;
    const std::int64_t stored = file_.size() / frameBytes;
    const std::int64_t declared = header_.declaredRecords;
    const bool fits = file_.size() % frameBytes == 0 && (declared <= 0 || declared == stored);
    // With another length, every channel but the first would begin in the wrong place.
    if (!fits && isVectorized)
        return fail(Tr::tr("the size of its data file does not fit the header; it may be cut short"));
    recordCount_ = declared > 0 ? std::min(declared, stored) : stored;
    if (!fits)
        warnings_ +=
            Tr::tr("The size of the data file does not fit the header; %1 samples a channel were read.")
                .arg(recordCount_);
    if (recordCount_ == 0)
        warnings_ += Tr::tr("The file holds no data.");
    header_.recordBytes = isVectorized ? width : frameBytes;
    for (Channel& channel : header_.channels)
        channel.firstByteInRecord = channel.signalIndex * (isVectorized ? recordCount_ : 1) * width;
    return {};
}

void Recording::placeMarkers(const std::vector<BrainVisionMarker>& markers) {
    QDateTime firstClock;
    for (const BrainVisionMarker& marker : markers) {
        if (marker.position > recordCount_ ||
            double(marker.length) * header_.recordSeconds > toSeconds(maxSpan)) {
            warnOnce(Tr::tr("Some markers lie outside the recording and were left out."));
            continue;
        }
        Segment& last = segments_.back();
        const Time onset = last.start + timeOfRecords(marker.position - last.firstRecord);
        if (!marker.startsSegment) {
            const bool hasChannel =
                marker.channelNumber >= 1 && marker.channelNumber <= std::ssize(channels());
            annotations_.push_back(
                {.onset = onset,
                 .duration = timeOfRecords(marker.length),
                 .text = marker.text,
                 .channel = hasChannel ? channels()[marker.channelNumber - 1].name : QString()});
        } else if (marker.position == 0) {
            firstClock = marker.clock;
        } else if (marker.position < recordCount_) {
            const Time stamp = std::chrono::milliseconds(firstClock.msecsTo(marker.clock));
            // The computer's clock and the amplifier's drift apart.
            constexpr Time tolerance = std::chrono::seconds(1);
            if (!firstClock.isValid() || !marker.clock.isValid() || stamp < onset - tolerance) {
                warnOnce(
                    Tr::tr("Some segments have no usable time; each was put straight after the one before."));
            } else if (stamp > onset + tolerance) {
                last.records = marker.position - last.firstRecord;
                segments_.push_back({stamp, marker.position, recordCount_ - marker.position});
            }
        }
    }
    header_.start = {firstClock.date(), firstClock.time()};
}

Result<QByteArray> Recording::pointsOf(const Channel& channel, std::int64_t first, std::int64_t count) const {
    constexpr std::int64_t blockBytes = 1 << 18;
    const int width = header_.bytesPerSample;
    const std::int64_t stride = header_.recordBytes;
    QByteArray packed(count * width, Qt::Uninitialized);
    char* next = packed.data();
    std::vector<char> block;
    for (std::int64_t done = 0; done < count; done += blockBytes / stride) {
        const std::int64_t points = std::min(blockBytes / stride, count - done);
        block.resize((points - 1) * stride + width);
        RETURN_IF_ERROR(readBytes(channel.firstByteInRecord + (first + done) * stride, block));
        for (std::int64_t point = 0; point < points; ++point)
            next = std::copy_n(&block[point * stride], width, next);
    }
    return packed;
}

Result<> Recording::readPoints(std::span<float> values, const Channel& channel, std::int64_t first,
                               double scale) const {
    ASSIGN_OR_RETURN(const QByteArray bytes, pointsOf(channel, first, std::ssize(values)));
    decoderOf(header_)(bytes.constData(), values, header_.isBigEndian, channel.gain * scale);
    return {};
}

} // namespace nightscore
