#pragma once

#include "core/staging/model/inputs.h"

namespace nightscore::model {

/// The raw columns of one signal.
using Signal = std::vector<std::int64_t>;

/// Of each column: against the night's spread, against its median, and against the signal's other columns.
inline constexpr std::int64_t viewsPerColumn = 3;

/// What training does to one signal in one run of epochs.
struct Mishap {
    std::int64_t firstLost = 0;
    std::int64_t endLost = 0;
    std::vector<float> offsets;
    std::vector<float> extraGains;
};

/// The signals beside the EEG in rows of a model's inputs. Their columns are logs, each signal's with an
/// unknown constant, and NaN where the signal is missing.
class SideSignals {
public:
    explicit SideSignals(const Inputs& inputs);

    const std::vector<Signal>& all() const { return signals_; }
    std::int64_t inputCount() const { return inputCount_; }
    std::int64_t scaleSize() const { return scaleSize_; }

    /// Each row stands for `step` epochs.
    std::vector<float> scaleOf(std::span<const float> rows, std::int64_t step = 1) const;
    /// `mishaps` has one for each signal, or none.
    std::vector<float> inputsOf(std::span<const float> rows, std::span<const float> scale,
                                std::vector<Mishap> mishaps = {}) const;

private:
    std::int64_t rawWidth_;
    std::vector<Signal> signals_;
    std::int64_t inputCount_ = 0;
    std::int64_t scaleSize_ = 0;
};

} // namespace nightscore::model
