#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <vector>

namespace nightscore {

/// Counts 100 ns from the recording's first sample.
using Time = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
using Seconds = std::chrono::duration<double>;

inline constexpr Time epochLength = std::chrono::seconds(30);
/// The longest recording or scoring that is read.
inline constexpr Time maxSpan = std::chrono::days(14);

inline Time fromSeconds(double seconds) {
    return std::chrono::round<Time>(Seconds(seconds));
}

inline double toSeconds(Time time) {
    return Seconds(time).count();
}

/// From `start` up to but not including `end`.
struct TimeRange {
    Time start{};
    Time end{};

    Time length() const { return end - start; }
    bool contains(Time time) const { return start <= time && time < end; }
    bool overlaps(const TimeRange& other) const { return start < other.end && other.start < end; }
    bool operator==(const TimeRange&) const = default;
};

/// A position counted from 0. Positions of different things do not mix.
template <class Of>
struct Position {
    std::int64_t index = 0;

    auto operator<=>(const Position&) const = default;
    Position operator+(std::int64_t count) const { return {index + count}; }
    Position operator-(std::int64_t count) const { return {index - count}; }
    std::int64_t operator-(Position other) const { return index - other.index; }
    Position& operator++() {
        ++index;
        return *this;
    }
};

using Epoch = Position<struct OfEpochs>;
using Sample = Position<struct OfSamples>;

/// As users count: from 1.
inline std::int64_t numberOf(Epoch epoch) {
    return epoch.index + 1;
}

inline Time onsetOf(Epoch epoch) {
    return epoch.index * epochLength;
}

inline TimeRange rangeOf(Epoch epoch) {
    return {onsetOf(epoch), onsetOf(epoch + 1)};
}

inline Epoch epochAt(Time time) {
    return {std::chrono::floor<std::chrono::duration<std::int64_t, std::ratio<30>>>(time).count()};
}

/// From `first` up to but not including `end`.
struct EpochRange {
    Epoch first;
    Epoch end;

    std::int64_t count() const { return end - first; }
    bool contains(Epoch epoch) const { return first <= epoch && epoch < end; }
    TimeRange time() const { return {onsetOf(first), onsetOf(end)}; }
    bool operator==(const EpochRange&) const = default;
};

/// One value for each epoch of a night.
template <class Value>
class PerEpoch : public std::vector<Value> {
    using Base = std::vector<Value>;

public:
    using Base::Base;

    Value& operator[](Epoch epoch) { return Base::operator[](epoch.index); }
    const Value& operator[](Epoch epoch) const { return Base::operator[](epoch.index); }
    Epoch endEpoch() const { return {std::ssize(*this)}; }
    bool holds(Epoch epoch) const { return epoch.index >= 0 && epoch < endEpoch(); }
};

} // namespace nightscore
