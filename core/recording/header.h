#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"
#include "core/recording/roles.h"

#include <QStringList>

#include <optional>

namespace nightscore {

struct Channel {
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

/// The header of an EDF, EDF+ or BDF file.
struct Header {
    static constexpr int fixedBytes = 256;
    static constexpr int maxSignals = 1024;

    /// EDF, EDF+C, EDF+D, BDF, BDF+C or BDF+D
    QString type;
    int bytesPerSample = 2;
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
};

/// Whether a file's first bytes are those of EDF or BDF.
bool startsLikeEdf(QByteArrayView bytes);

/// `bytes` is the start of the file, up to the longest header. What had to be repaired is added to
/// `warnings`.
Result<Header> parseHeader(QByteArrayView bytes, QStringList& warnings);

/// EDF asks for ASCII and EDF+ for UTF-8, yet recorders also write Latin-1, above all the micro sign.
QString decodeEdfText(QByteArrayView bytes);

} // namespace nightscore
