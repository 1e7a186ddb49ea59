#pragma once

#include "core/base/common/result.h"
#include "core/night/recording/annotations.h"
#include "core/night/recording/header.h"

namespace nightscore {

/// All that opening a recording finds out: where its samples lie, in the file and in time.
struct RecordingLayout {
    /// Records with no gap between them.
    struct Segment {
        Time start;
        std::int64_t firstRecord;
        std::int64_t records;
    };

    Header header;
    std::int64_t recordCount = 0;
    Time firstRecordOffset{};
    std::vector<Segment> segments;
    std::vector<Annotation> annotations;
    QStringList warnings;

    Time timeOfRecords(std::int64_t records) const {
        return fromSeconds(double(records) * header.recordSeconds);
    }
    Time endOf(const Segment& segment) const { return segment.start + timeOfRecords(segment.records); }
    Time span() const { return segments.empty() ? Time{} : endOf(segments.back()); }
    /// Where a byte of a record lies in the file.
    std::int64_t positionOf(std::int64_t record, std::int64_t byte) const {
        return header.headerBytes + record * header.recordBytes + byte;
    }

    Result<> checkSpan() const {
        if (double(recordCount) * header.recordSeconds > toSeconds(maxSpan) || span() > maxSpan)
            return fail(Tr::tr("it spans more than the limit of 14 days"));
        return {};
    }

    void warnOnce(const QString& warning) {
        if (!warnings.contains(warning))
            warnings += warning;
    }
};

} // namespace nightscore
