#pragma once

#include "core/base/common/progress.h"
#include "core/night/recording/data_file.h"
#include "core/night/recording/layout.h"

/// What tells one night from another.
namespace nightscore {

inline constexpr std::int64_t openingRecords = 4;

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

Result<Fingerprints> fingerprintsOf(const DataFile& file, const RecordingLayout& layout,
                                    const Progress& progress);

/// Whether the file, which may have been written to, still has the samples that gave `known`.
Result<bool> holdsSameSamples(const DataFile& file, const RecordingLayout& layout, const Fingerprints& known);

} // namespace nightscore
