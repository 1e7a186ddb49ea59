#pragma once

#include "core/base/common/clock.h"
#include "core/base/common/result.h"
#include "core/night/recording/roles.h"

#include <QStringList>

#include <optional>

namespace nightscore {

/// What EDF writes for a date that is unknown or withheld.
inline QDate edfUnknownDate() {
    return {1985, 1, 1};
}

/// Whether EDF's two digits of the year can hold it.
inline bool isEdfDate(QDate date) {
    return date.isValid() && date >= edfUnknownDate() && date < edfUnknownDate().addYears(100);
}

/// What a channel's role rests on.
enum class RoleBasis : std::uint8_t { file, uncertain, byHand };

struct Channel {
    /// No sensor has a gain beyond these, in any unit.
    static constexpr double smallestGain = 1e-20;
    static constexpr double largestGain = 1e9;

    /// As in the file.
    QString label;
    /// The label, numbered where the file repeats it.
    QString name;
    QString transducer;
    QString unit;
    QString prefilter;
    Role role = Role::other;
    double rateHz = 0;
    /// physical = gain · digital + offset
    double gain = 1;
    double offset = 0;
    std::int64_t samplesPerRecord = 0;
    std::int64_t firstByteInRecord = 0;
    RoleBasis roleBasis = RoleBasis::file;
    Electrodes electrodes;
    /// Stored as floating point, so `gain` is no digital step.
    bool holdsFloats = false;
    /// By the `status` column of a BIDS folder.
    bool isMarkedBad = false;
    /// Among the file's signals, those that are left out too.
    int signalIndex = 0;
    /// The physical and then the digital minimum and maximum, as an EDF header has them. Empty if they are of
    /// no use.
    QStringList limits;

    bool isRoleUncertain() const { return roleBasis == RoleBasis::uncertain; }

    /// Empty where the unit is no voltage.
    std::optional<double> microvoltsPerUnit() const;
};

struct Patient {
    QString id;
    QString name;
    QString sex;
    QDate birthDate;

    bool operator==(const Patient&) const = default;
};

enum class SampleFormat : std::uint8_t { signedInteger, unsignedInteger, floatingPoint };

/// The header of a recording. In BrainVision a record is one sample, and `recordBytes` is the distance from
/// one sample of a channel to its next.
struct Header {
    static constexpr int fixedBytes = 256;
    static constexpr int maxSignals = 1024;
    static constexpr qint64 mostBytes = qint64{fixedBytes} * (maxSignals + 1);
    static constexpr double maxRateHz = 100'000;

    /// EDF, EDF+C, EDF+D, BDF, BDF+C, BDF+D, BrainVision or Oximeter table
    QString type;
    int bytesPerSample = 2;
    SampleFormat sampleFormat = SampleFormat::signedInteger;
    bool isBigEndian = false;
    Patient patient;
    QString equipment;
    StartClock start;
    std::int64_t headerBytes = 0;
    /// -1 where the recorder never filled it in.
    std::int64_t declaredRecords = 0;
    double recordSeconds = 0;
    std::int64_t recordBytes = 0;
    std::vector<Channel> channels;
    std::vector<Channel> annotationSignals;

    bool isBrainVision() const { return type == "BrainVision"; }
    /// Or BDF.
    bool isEdf() const { return type.mid(1, 2) == "DF"; }
    /// EDF+ or BDF+.
    bool isPlus() const { return type.contains('+'); }
    /// Of EDF or BDF, with the annotation signals and those that are left out.
    std::int64_t signalCount() const { return headerBytes / fixedBytes - 1; }
    /// Whether the file holds anything but annotations.
    bool holdsSamples() const;
};

/// Gives each channel its name, its electrodes unless it has them, and the role that its label suggests.
void describeChannels(std::vector<Channel>& channels, QStringList& warnings);

/// Whether a file's first bytes are those of EDF or BDF.
bool startsLikeEdf(QByteArrayView bytes);

/// Whether a header is all printable ASCII after its first byte, which marks BDF.
bool isPrintableHeader(QByteArrayView bytes);

/// `bytes` is the start of the file, up to the longest header. What had to be repaired is added to
/// `warnings`.
Result<Header> parseHeader(QByteArrayView bytes, QStringList& warnings);

/// EDF asks for ASCII and EDF+ for UTF-8, yet recorders also write Latin-1, above all the micro sign.
QString textInRecording(QByteArrayView bytes);

} // namespace nightscore
