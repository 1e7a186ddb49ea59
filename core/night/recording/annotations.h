#pragma once

#include "core/base/common/time.h"

#include <QString>

#include <optional>

namespace nightscore {

inline constexpr std::size_t maxAnnotations = 1'000'000;

struct Annotation {
    Time onset{};
    Time duration{};
    QString text;
    /// What followed `@@` in the text.
    QString channel;

    bool operator==(const Annotation&) const = default;
};

/// What one annotation signal holds in one record.
struct AnnotationBlock {
    /// The record's start, from its time-keeping entry.
    std::optional<Time> recordStart;
    std::vector<Annotation> annotations;
    bool damaged = false;
};

/// Onsets count from the header's start time. It stops at one more than `maxAnnotations`.
AnnotationBlock parseAnnotations(QByteArrayView bytes);

} // namespace nightscore
