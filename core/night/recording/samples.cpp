#include "core/night/recording/samples.h"

#include <QtEndian>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace nightscore {
namespace {

void decodeTwoBytes(const char* bytes, std::span<float> values, double gain, double offset) {
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = float(gain * qFromLittleEndian<qint16>(bytes + 2 * i) + offset);
}

void decodeThreeBytes(const char* bytes, std::span<float> values, double gain, double offset) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const char* sample = bytes + 3 * i;
        const int digital = qFromLittleEndian<qint8>(sample + 2) * 65536 + qFromLittleEndian<quint16>(sample);
        values[i] = float(gain * digital + offset);
    }
}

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

/// The samples of a BrainVision channel from `first` on, packed together.
Result<QByteArray> pointsOf(const DataFile& file, const RecordingLayout& layout, const Channel& channel,
                            std::int64_t first, std::int64_t count) {
    constexpr std::int64_t blockBytes = 1 << 18;
    const int width = layout.header.bytesPerSample;
    const std::int64_t stride = layout.header.recordBytes;
    assert(stride > 0 && stride <= blockBytes);
    QByteArray packed(count * width, Qt::Uninitialized);
    char* next = packed.data();
    std::vector<char> block;
    for (std::int64_t done = 0; done < count; done += blockBytes / stride) {
        const std::int64_t points = std::min(blockBytes / stride, count - done);
        block.resize((points - 1) * stride + width);
        RETURN_IF_ERROR(file.read(channel.firstByteInRecord + (first + done) * stride, block));
        for (std::int64_t point = 0; point < points; ++point)
            next = std::copy_n(&block[point * stride], width, next);
    }
    return packed;
}

Result<> readEdfSamples(const DataFile& file, const RecordingLayout& layout, const Channel& channel,
                        std::int64_t firstStored, double scale, std::span<float> values) {
    const int width = layout.header.bytesPerSample;
    const auto positionOf = [&](std::int64_t stored) {
        return layout.positionOf(stored / channel.samplesPerRecord,
                                 channel.firstByteInRecord + stored % channel.samplesPerRecord * width);
    };
    // Short records are read many at a time, since a system call costs more than the other channels' bytes.
    constexpr std::int64_t shortRecordBytes = 4096;
    const std::int64_t recordsPerRead = layout.header.recordBytes <= shortRecordBytes ? 64 : 1;
    const auto decode = width == 2 ? decodeTwoBytes : decodeThreeBytes;

    std::vector<char> bytes;
    const std::int64_t end = firstStored + std::ssize(values);
    for (std::int64_t stored = firstStored; stored < end;) {
        const auto recordEnd = [&](std::int64_t records) {
            return std::min(end, (stored / channel.samplesPerRecord + records) * channel.samplesPerRecord);
        };
        const std::int64_t readStart = positionOf(stored);
        const std::int64_t readEnd = recordEnd(recordsPerRead);
        bytes.resize(positionOf(readEnd - 1) + width - readStart);
        RETURN_IF_ERROR(file.read(readStart, bytes));
        for (; stored < readEnd; stored = recordEnd(1))
            decode(bytes.data() + (positionOf(stored) - readStart),
                   values.subspan(stored - firstStored, recordEnd(1) - stored), channel.gain * scale,
                   channel.offset * scale);
    }
    return {};
}

} // namespace

Result<> readStoredSamples(const DataFile& file, const RecordingLayout& layout, const Channel& channel,
                           std::int64_t firstStored, double scale, std::span<float> values) {
    assert(channel.samplesPerRecord > 0);
    if (!layout.header.isBrainVision())
        return readEdfSamples(file, layout, channel, firstStored, scale, values);
    ASSIGN_OR_RETURN(const QByteArray bytes,
                     pointsOf(file, layout, channel, firstStored, std::ssize(values)));
    decoderOf(layout.header)(bytes.constData(), values, layout.header.isBigEndian, channel.gain * scale);
    return {};
}

Result<QByteArray> storedBytesOf(const DataFile& file, const RecordingLayout& layout, const Channel& channel,
                                 std::int64_t record, std::int64_t most) {
    const int width = layout.header.bytesPerSample;
    if (layout.header.isBrainVision())
        return pointsOf(file, layout, channel, record, std::min(most / width, layout.recordCount - record));
    QByteArray bytes(std::min(most, channel.samplesPerRecord * width), Qt::Uninitialized);
    RETURN_IF_ERROR(file.read(layout.positionOf(record, channel.firstByteInRecord), bytes));
    return bytes;
}

} // namespace nightscore
