#include "core/night/recording/recording.h"

#include "core/base/system/system.h"
#include "core/night/recording/bids.h"
#include "core/night/recording/brainvision.h"
#include "core/night/recording/hand_roles.h"

#include <QFileInfo>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace nightscore {
namespace {

constexpr std::int64_t maxRecords = 20'000'000;
constexpr std::int64_t maxAnnotationBytes = 64 << 20;
constexpr std::size_t maxGaps = 1'000'000;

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

} // namespace

bool startsLikeRecording(QByteArrayView bytes) {
    return startsLikeEdf(bytes) || startsLikeBrainVisionHeader(bytes);
}

Result<std::shared_ptr<const Recording>> Recording::open(const QString& path, const Progress& progress) {
    RETURN_IF_ERROR(checkLabelTable());
    const std::shared_ptr<Recording> recording(new Recording(path));
    RETURN_IF_ERROR(recording->load(progress).map_error(naming(path)));
    return recording;
}

Result<> Recording::load(const Progress& progress) {
    if (const QFileInfo info(path_); info.exists() && !info.isFile())
        return fail(Tr::tr("it is not a file"));
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return fail(file_.errorString());
    headerWrittenAt_ = file_.fileTime(QFile::FileModificationTime);
    verifiedAt_ = headerWrittenAt_;
    const QByteArray start = file_.read(qint64{Header::fixedBytes} * (Header::maxSignals + 1));
    if (!startsLikeRecording(start))
        if (const auto headerPath = brainVisionHeaderOf(path_))
            return fail(Tr::tr("it is a part of a BrainVision recording. Open %1").arg(*headerPath));
    RETURN_IF_ERROR(startsLikeBrainVisionHeader(start) ? loadBrainVision() : loadEdf(start, progress));
    RETURN_IF_ERROR(checkSpan());
    settleRoles();
    return computeFingerprints(progress);
}

Result<> Recording::loadEdf(const QByteArray& start, const Progress& progress) {
    ASSIGN_OR_RETURN(header_, parseHeader(start, warnings_));
    countRecords();
    RETURN_IF_ERROR(checkSpan());
    if (recordCount_ > maxRecords)
        return fail(Tr::tr("it has more than the limit of %1 records").arg(maxRecords));
    if (header_.annotationSignals.empty() || header_.channels.empty())
        segments_ = {{Time{}, 0, recordCount_}};
    return header_.annotationSignals.empty() ? Result<>() : scanAnnotations(progress);
}

Result<> Recording::checkSpan() const {
    if (double(recordCount_) * header_.recordSeconds > toSeconds(maxSpan) || span() > maxSpan)
        return fail(Tr::tr("it spans more than the limit of 14 days"));
    return {};
}

void Recording::settleRoles() {
    applyBidsChannels(path_, header_.channels, warnings_);
    applyHandRoles(header_);
    QStringList uncertain;
    for (const Channel& channel : channels())
        if (channel.isRoleUncertain())
            uncertain += channel.name + " (" + titleOf(channel.role) + ')';
    if (!uncertain.isEmpty())
        warnings_ += Tr::tr("The role of these channels is uncertain, so check it and set it by hand: %1.")
                         .arg(uncertain.join(", "));
}

QString Recording::channelKey() const {
    QStringList facts;
    for (const Channel& channel : channels())
        facts << channel.name << QString::number(channel.rateHz, 'g', 12) << keyOf(channel.role)
              << QString::number(int(channel.isMarkedBad));
    return facts.join('\n');
}

void Recording::countRecords() {
    const std::int64_t dataBytes = file_.size() - header_.headerBytes;
    const std::int64_t stored = dataBytes / header_.recordBytes;
    const std::int64_t declared = header_.declaredRecords;
    // A recorder that was switched off leaves the count at -1, or at 0.
    recordCount_ = declared > 0 ? std::min(declared, stored) : stored;
    if (declared != recordCount_)
        warnings_ += Tr::tr("The header says %1 records, but the file holds %2 whole ones; those were read.")
                         .arg(declared)
                         .arg(stored);
    if (const std::int64_t spare = dataBytes - recordCount_ * header_.recordBytes; spare > 0)
        warnings_ += Tr::tr("Bytes after the last record were ignored: %1.").arg(spare);
    if (recordCount_ == 0)
        warnings_ += Tr::tr("The file holds no data.");
}

Result<> Recording::scanAnnotations(const Progress& progress) {
    std::int64_t textLength = 0;
    for (std::int64_t record = 0; record < recordCount_; ++record) {
        if (record % 1024 == 0) {
            RETURN_IF_ERROR(progress.check());
            progress.report(double(record) / double(recordCount_));
        }
        std::optional<Time> stamp;
        for (const Channel& signal : header_.annotationSignals) {
            if (signal.samplesPerRecord * header_.bytesPerSample > maxAnnotationBytes)
                return fail(Tr::tr("a record's annotations are larger than the limit of 64 MiB"));
            ASSIGN_OR_RETURN(const QByteArray bytes, bytesOf(signal, record, maxAnnotationBytes));
            AnnotationBlock block = parseAnnotations(bytes);
            if (&signal == &header_.annotationSignals.front())
                stamp = block.recordStart;
            if (block.damaged)
                warnOnce(Tr::tr("Some annotations have no readable time and were left out."));
            for (const Annotation& annotation : block.annotations)
                textLength += annotation.text.size() + annotation.channel.size();
            if (textLength > maxAnnotationBytes)
                return fail(Tr::tr("its annotations are larger than the limit of 64 MiB"));
            if (annotations_.size() + block.annotations.size() > maxAnnotations)
                return fail(Tr::tr("it has more than the limit of %1 annotations").arg(maxAnnotations));
            std::ranges::move(block.annotations, std::back_inserter(annotations_));
        }
        if (segments_.size() > maxGaps)
            return fail(Tr::tr("it has more than the limit of %1 gaps").arg(maxGaps));
        if (!header_.channels.empty())
            placeRecord(record, stamp);
        else if (record == 0 && stamp && std::chrono::abs(*stamp) < std::chrono::seconds(1))
            firstRecordOffset_ = *stamp;
    }
    for (Annotation& annotation : annotations_)
        annotation.onset -= firstRecordOffset_;
    std::ranges::stable_sort(annotations_, {}, &Annotation::onset);
    return {};
}

void Recording::placeRecord(std::int64_t record, std::optional<Time> stamp) {
    if (segments_.empty()) {
        firstRecordOffset_ = stamp.value_or(Time{});
        segments_.push_back({Time{}, 0, 0});
    }
    const bool mayHaveGaps = header_.type.endsWith("+D");
    if (!stamp && mayHaveGaps)
        warnOnce(Tr::tr("Some records have no time; each was put straight after the one before."));

    // Writers round their time stamps, and those of a continuous file may drift.
    const Time tolerance = mayHaveGaps ? fromSeconds(0.01) : timeOfRecords(1) / 2;
    const Time jump = stamp ? *stamp - firstRecordOffset_ - endOf(segments_.back()) : Time{};
    if (jump > tolerance) {
        if (!mayHaveGaps)
            warnOnce(
                Tr::tr("The file calls itself continuous, but its time stamps have gaps; they were kept."));
        segments_.push_back({endOf(segments_.back()) + jump, record, 0});
    } else if (jump < -tolerance) {
        warnOnce(Tr::tr("Some records are stamped too early; each was put straight after the one before."));
    }
    ++segments_.back().records;
}

StartClock Recording::start() const {
    StartClock start = header_.start;
    if (start.time.isValid()) {
        const Time sinceMidnight =
            std::chrono::milliseconds(start.time.msecsSinceStartOfDay()) + firstRecordOffset_;
        start = {start.date.addDays(std::chrono::floor<std::chrono::days>(sinceMidnight).count()),
                 start.timeAt(firstRecordOffset_)};
    }
    return start;
}

Time Recording::span() const {
    return segments_.empty() ? Time{} : endOf(segments_.back());
}

std::vector<TimeRange> Recording::gaps() const {
    std::vector<TimeRange> gaps;
    for (std::size_t i = 1; i < segments_.size(); ++i)
        gaps.push_back({endOf(segments_[i - 1]), segments_[i].start});
    return gaps;
}

bool Recording::isRecorded(TimeRange range) const {
    const auto after = std::ranges::upper_bound(segments_, range.start, {}, &Segment::start);
    return after != segments_.begin() && range.end <= endOf(*std::prev(after));
}

Result<std::vector<float>> Recording::read(const Channel& channel, Sample first, std::int64_t count,
                                           double scale) const {
    std::vector<float> values(count, std::numeric_limits<float>::quiet_NaN());
    const auto firstSampleOf = [&](const Segment& s) {
        return Sample{std::llround(toSeconds(s.start) * channel.rateHz)};
    };
    auto segment = std::ranges::upper_bound(segments_, first, {}, firstSampleOf);
    if (segment != segments_.begin())
        --segment;
    for (; segment != segments_.end() && firstSampleOf(*segment) < first + count; ++segment) {
        const Sample origin = firstSampleOf(*segment);
        const Sample from = std::max(first, origin);
        const Sample to = std::min(first + count, origin + segment->records * channel.samplesPerRecord);
        if (from < to)
            RETURN_IF_ERROR(readInto(std::span(values).subspan(from - first, to - from), channel,
                                     segment->firstRecord * channel.samplesPerRecord + (from - origin), scale)
                                .map_error(naming(path_)));
    }
    RETURN_IF_ERROR(checkHoldsSameSamples().map_error(naming(path_)));
    return values;
}

Result<> Recording::readInto(std::span<float> values, const Channel& channel, std::int64_t firstStored,
                             double scale) const {
    if (header_.isBrainVision())
        return readPoints(values, channel, firstStored, scale);
    const int width = header_.bytesPerSample;
    const auto positionOf = [&](std::int64_t stored) {
        return header_.headerBytes + stored / channel.samplesPerRecord * header_.recordBytes +
               channel.firstByteInRecord + stored % channel.samplesPerRecord * width;
    };
    // Short records are read many at a time, since a system call costs more than the other channels' bytes.
    constexpr std::int64_t shortRecordBytes = 4096;
    const std::int64_t recordsPerRead = header_.recordBytes <= shortRecordBytes ? 64 : 1;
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
        RETURN_IF_ERROR(readBytes(readStart, bytes));
        for (; stored < readEnd; stored = recordEnd(1))
            decode(bytes.data() + (positionOf(stored) - readStart),
                   values.subspan(stored - firstStored, recordEnd(1) - stored), channel.gain * scale,
                   channel.offset * scale);
    }
    return {};
}

Result<> Recording::readBytes(std::int64_t position, std::span<char> bytes) const {
    const std::int64_t count = os::readAt(file_.handle(), position, bytes);
    if (count < 0)
        return fail(qt_error_string());
    if (count < std::ssize(bytes))
        return fail(Tr::tr("it has been cut short since it was opened"));
    return {};
}

Result<> Recording::readStored(std::int64_t record, std::int64_t firstByte, std::span<char> bytes) const {
    return readBytes(header_.headerBytes + record * header_.recordBytes + firstByte, bytes)
        .map_error(naming(path_));
}

Result<QByteArray> Recording::storedHeader() const {
    QByteArray bytes(header_.headerBytes, Qt::Uninitialized);
    RETURN_IF_ERROR(readBytes(0, bytes).map_error(naming(path_)));
    return bytes;
}

Result<QByteArray> Recording::bytesOf(const Channel& channel, std::int64_t record, std::int64_t most) const {
    if (header_.isBrainVision())
        return pointsOf(channel, record, std::min(most / header_.bytesPerSample, recordCount_ - record));
    QByteArray bytes(std::min(most, channel.samplesPerRecord * header_.bytesPerSample), Qt::Uninitialized);
    RETURN_IF_ERROR(
        readBytes(header_.headerBytes + record * header_.recordBytes + channel.firstByteInRecord, bytes));
    return bytes;
}

void Recording::warnOnce(const QString& warning) {
    if (!warnings_.contains(warning))
        warnings_ += warning;
}

} // namespace nightscore
