#pragma once

#include "core/night/recording/identity.h"

#include <memory>
#include <mutex>
#include <span>

namespace nightscore {

/// Whether a file's first bytes are those of a file that `Recording::open` reads.
bool startsLikeRecording(QByteArrayView bytes);

/// An open EDF, EDF+, BDF or BrainVision file, or an oximeter's table. Samples stay on disk until they are
/// asked for, and any thread may ask.
class Recording {
public:
    static Result<std::shared_ptr<const Recording>> open(const QString& path, const Progress& progress = {});
    /// For a file that may still be written to: all its whole records count, whatever its header says. Those
    /// that `earlier` has, unless it is null, are not read again. A file that no longer holds them gives a
    /// conflict.
    static Result<std::shared_ptr<const Recording>> openGrowing(const QString& path,
                                                                const Recording* earlier = nullptr);

    const QString& path() const { return path_; }
    /// That one first, and then any others that it needs.
    const QStringList& files() const { return files_; }
    const Header& header() const { return layout_.header; }
    const std::vector<Channel>& channels() const { return layout_.header.channels; }
    /// By onset, without the time-keeping entries.
    const std::vector<Annotation>& annotations() const { return layout_.annotations; }
    /// What was odd about the file, and how it was repaired.
    const QStringList& warnings() const { return layout_.warnings; }
    /// It survives moving and anonymising.
    const QString& identity() const { return fingerprints_.identity; }
    const Fingerprints& fingerprints() const { return fingerprints_; }
    /// The channels' names, rates and roles, which can change while the identity stays. A kept result is good
    /// only for the same of both.
    QString channelKey() const;
    /// An error once the file at `path` is no longer the one that was opened. A file that only grew still is.
    Result<> checkIsUnchanged() const;

    /// How long after the header's start time the first sample came.
    Time firstRecordOffset() const { return layout_.firstRecordOffset; }
    StartClock start() const;
    /// Recorded time, without gaps.
    Time duration() const { return layout_.timeOfRecords(layout_.recordCount); }
    Time span() const { return layout_.span(); }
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
    std::int64_t recordCount() const { return layout_.recordCount; }

private:
    explicit Recording(const QString& path) : path_(path), files_{path} {}

    /// `soFar` is null unless it may be growing.
    Result<> load(const Progress& progress, const RecordingLayout* soFar = nullptr);
    Result<> settleRoles();
    /// Against the samples.
    Result<> checkRoles();
    /// Fails where the open file has been written to, and no longer holds the same samples.
    Result<> checkHoldsSameSamples() const;
    /// Whether another file may have taken the name of one of ours, while the open one reads on as before.
    bool mayBeReplaced() const;

    QString path_;
    QStringList files_;
    /// For BrainVision it is not the one at `path_`.
    DataFile file_;
    /// When the file at `path_` had last been written to, on opening.
    QDateTime headerWrittenAt_;
    RecordingLayout layout_;
    Fingerprints fingerprints_;
    mutable std::mutex changeMutex_;
    /// When the file had last been written to, when it was last found to hold the same samples.
    mutable QDateTime verifiedAt_;
};

} // namespace nightscore
