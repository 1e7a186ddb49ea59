#pragma once

#include "core/night/recording/data_file.h"
#include "core/night/recording/layout.h"

/// A channel's samples as the file stores them, which is without gaps.
namespace nightscore {

/// Fills `values` from the channel's sample `firstStored` on, in its unit times `scale`.
Result<> readStoredSamples(const DataFile& file, const RecordingLayout& layout, const Channel& channel,
                           std::int64_t firstStored, double scale, std::span<float> values);

/// At most `most` of the channel's bytes: in that record, or for BrainVision from that sample on.
Result<QByteArray> storedBytesOf(const DataFile& file, const RecordingLayout& layout, const Channel& channel,
                                 std::int64_t record, std::int64_t most);

} // namespace nightscore
