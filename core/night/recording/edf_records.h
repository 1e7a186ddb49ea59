#pragma once

#include "core/base/common/progress.h"
#include "core/night/recording/annotations.h"
#include "core/night/recording/header.h"

namespace nightscore {

struct EdfSignal {
    QString label;
    QString transducer;
    QString unit;
    /// The physical and then the digital minimum and maximum, as the header has them.
    QStringList limits;
    QString prefilter;
    std::int64_t samplesPerRecord = 0;
};

/// An EDF+ or BDF+ file that is written one record after another.
struct EdfRecords {
    StartClock start;
    Patient patient;
    QString equipment;
    std::vector<EdfSignal> channels;
    std::vector<Annotation> annotations;
    int bytesPerSample = 2;
    Time recordLength = std::chrono::seconds(1);
    /// Each record's start. With gaps between them, the file is discontinuous.
    std::vector<Time> starts;
    /// The samples of all signals in one record, as they are stored. It is asked in order.
    std::function<Result<QByteArray>(std::int64_t record)> samplesOf;
};

/// Returns warnings about what the format cannot hold.
Result<QStringList> writeEdfRecords(QIODevice& device, const EdfRecords& content,
                                    const Progress& progress = {});

/// The same, whole or not at all. EDFlib, where the build has it, reads it back first, unless it has gaps,
/// which EDFlib never reads.
Result<QStringList> writeEdfRecords(const QString& path, const EdfRecords& content,
                                    const Progress& progress = {});

void appendSample(QByteArray& bytes, std::int32_t digital, int bytesPerSample);

} // namespace nightscore
