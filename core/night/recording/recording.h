#pragma once

#include "core/base/common/progress.h"
#include "core/night/recording/annotations.h"
#include "core/night/recording/header.h"

#include <QDateTime>
#include <QFile>

#include <memory>
#include <mutex>
#include <span>

namespace nightscore {

struct BrainVisionMarker;

/// Hashes of the signal headers and of samples, without the patient, the date and the annotations.
struct Fingerprints {
    /// Of records from all over the night. Version 0.1 knew its cases by this alone.
    QString sampled;
    /// The same, unless those records are mostly flat and so prove little. Then it is of every sample.
    QString identity;
    /// Of the first records, which stay the same while a file grows.
    QString opening;
    bool isOpeningFlat = true;
};

/// Whether a file's first bytes are those of a file that `Recording::open` reads.
bool startsLikeRecording(QByteArrayView bytes);

/// An open EDF, EDF+, BDF or BrainVision file. Samples stay on disk until they are asked for, and any thread
/// may ask.
class Recording {
public:
    static Result<std::shared_ptr<const Recording>> open(const QString& path, const Progress& progress = {});

    const QString& path() const { return path_; }
    /// That one first, and then any others that it needs.
    const QStringList& files() const { return files_; }
    const Header& header() const { return header_; }
    const std::vector<Channel>& channels() const { return header_.channels; }
    /// By onset, without the time-keeping entries.
    const std::vector<Annotation>& annotations() const { return annotations_; }
    /// What was odd about the file, and how it was repaired.
    const QStringList& warnings() const { return warnings_; }
    /// It survives moving and anonymising.
    const QString& identity() const { return fingerprints_.identity; }
    const Fingerprints& fingerprints() const { return fingerprints_; }
    /// The channels' names, rates and roles, which can change while the identity stays. A kept result is good
    /// only for the same of both.
    QString channelKey() const;
    /// An error once the file at `path` is no longer the one that was opened. A file that only grew still is.
    Result<> checkIsUnchanged() const;

    /// How long after the header's start time the first sample came.
    Time firstRecordOffset() const { return firstRecordOffset_; }
    StartClock start() const;
    /// Recorded time, without gaps.
    Time duration() const { return timeOfRecords(recordCount_); }
    Time span() const;
    /// Whole epochs only.
    std::int64_t epochCount() const { return span() / epochLength; }
    std::vector<TimeRange> gaps() const;
    /// Whether the range lies in the recording and touches no gap.
    bool isRecorded(TimeRange range) const;

    /// Values in the channel's unit times `scale`. Sample 0 is at time 0; gaps and what lies outside are NaN.
    Result<std::vector<float>> read(const Channel& channel, Sample first, std::int64_t count,
                                    double scale = 1) const;

    /// The bytes of an EDF or BDF file as they are stored, from a place in a record on.
    Result<> readStored(std::int64_t record, std::int64_t firstByte, std::span<char> bytes) const;
    /// The header of an EDF or BDF file as it is stored.
    Result<QByteArray> storedHeader() const;
    std::int64_t recordCount() const { return recordCount_; }

private:
    /// Records with no gap between them.
    struct Segment {
        Time start;
        std::int64_t firstRecord;
        std::int64_t records;
    };

    explicit Recording(const QString& path) : path_(path), files_{path}, file_(path) {}

    Result<> load(const Progress& progress);
    Result<> loadEdf(const QByteArray& start, const Progress& progress);
    Result<> checkSpan() const;
    void settleRoles();
    void countRecords();
    Result<> scanAnnotations(const Progress& progress);
    void placeRecord(std::int64_t record, std::optional<Time> stamp);

    // In brainvision_samples.cpp.
    Result<> loadBrainVision();
    Result<> countPoints(bool isVectorized);
    void placeMarkers(const std::vector<BrainVisionMarker>& markers);
    /// The channel's samples from `first` on, packed together.
    Result<QByteArray> pointsOf(const Channel& channel, std::int64_t first, std::int64_t count) const;
    Result<> readPoints(std::span<float> values, const Channel& channel, std::int64_t first,
                        double scale) const;

    // In identity.cpp.
    struct Sampling;
    Result<QByteArray> signalHeaders() const;
    Result<Sampling> sampleRecords(std::int64_t among) const;
    Result<QString> hashEverySample(const Progress& progress) const;
    Result<> computeFingerprints(const Progress& progress);
    /// Fails where the open file has been written to, and no longer holds the same samples.
    Result<> checkHoldsSameSamples() const;

    Result<> readInto(std::span<float> values, const Channel& channel, std::int64_t firstStored,
                      double scale) const;
    Result<> readBytes(std::int64_t position, std::span<char> bytes) const;
    Result<QByteArray> bytesOf(const Channel& channel, std::int64_t record, std::int64_t most) const;
    Time timeOfRecords(std::int64_t records) const {
        return fromSeconds(double(records) * header_.recordSeconds);
    }
    Time endOf(const Segment& segment) const { return segment.start + timeOfRecords(segment.records); }
    void warnOnce(const QString& warning);

    QString path_;
    QStringList files_;
    /// The file with the samples. For BrainVision it is not the one at `path_`.
    QFile file_;
    /// When the file at `path_` had last been written to, on opening.
    QDateTime headerWrittenAt_;
    Header header_;
    std::int64_t recordCount_ = 0;
    Time firstRecordOffset_{};
    std::vector<Segment> segments_;
    std::vector<Annotation> annotations_;
    QStringList warnings_;
    Fingerprints fingerprints_;
    mutable std::mutex changeMutex_;
    /// When the file had last been written to, when it was last found to hold the same samples.
    mutable QDateTime verifiedAt_;
};

} // namespace nightscore
