#pragma once

#include <cstdint>
#include <vector>

namespace nightscore {

/// An even sample of all that was added, in bounded memory: when it is full, every second value goes.
template <class Value>
class Thinned {
public:
    static constexpr std::size_t mostValues = 256;

    void add(Value value) {
        if (added_++ % step_ != 0)
            return;
        if (values_.size() == mostValues) {
            for (std::size_t kept = 1; kept < mostValues / 2; ++kept)
                values_[kept] = std::move(values_[2 * kept]);
            values_.resize(mostValues / 2);
            step_ *= 2;
        }
        values_.push_back(std::move(value));
    }

    const std::vector<Value>& values() const { return values_; }
    /// How many added ones each value stands for.
    std::int64_t step() const { return step_; }
    std::int64_t added() const { return added_; }

private:
    std::vector<Value> values_;
    std::int64_t step_ = 1;
    std::int64_t added_ = 0;
};

} // namespace nightscore
