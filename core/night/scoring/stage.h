#pragma once

#include "core/base/common/time.h"

#include <QString>

#include <array>
#include <optional>

namespace nightscore {

/// The numbers are stored in case databases and model files.
enum class Stage : std::uint8_t { wake, n1, n2, n3, rem, unscored };

inline constexpr std::size_t stageCount = 5;
inline constexpr std::array scoredStages{Stage::wake, Stage::n1, Stage::n2, Stage::n3, Stage::rem};

using Hypnogram = PerEpoch<Stage>;

/// One value for each of the five scored stages.
template <class Value>
struct PerStage : std::array<Value, stageCount> {
    using std::array<Value, stageCount>::operator[];
    Value& operator[](Stage stage) { return (*this)[std::size_t(stage)]; }
    const Value& operator[](Stage stage) const { return (*this)[std::size_t(stage)]; }
};

using Probabilities = PerStage<float>;

inline bool isSleep(Stage stage) {
    return stage != Stage::wake && stage != Stage::unscored;
}

/// W, N1, N2, N3, R or ?
QString nameOf(Stage stage);
Stage likeliestOf(const Probabilities& probabilities);

/// A run of epochs in one stage.
struct Bout {
    Stage stage;
    EpochRange epochs;
};

std::vector<Bout> boutsOf(const Hypnogram& hypnogram);

/// From the first epoch of sleep to the last. Empty without sleep.
std::optional<EpochRange> sleepPeriodOf(const Hypnogram& hypnogram);

/// How broken up a night is.
struct Fragmentation {
    std::int64_t transitions = 0;
    std::int64_t oneEpochBouts = 0;
    /// Wake of one or two epochs, with sleep on both sides.
    std::vector<EpochRange> briefAwakenings;
};

Fragmentation fragmentationOf(const Hypnogram& hypnogram);
bool hasWakeIn(const Hypnogram& hypnogram, EpochRange epochs);

} // namespace nightscore
