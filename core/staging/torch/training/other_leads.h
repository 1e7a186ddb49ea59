#pragma once

#include "core/staging/torch/libtorch.h"

namespace nightscore::nn {

/// How a night might have been recorded otherwise.
struct Placement {
    /// From 0 for the lead as it is, to 1 for the occipital one. A central lead lies between: it shows the
    /// alpha of quiet wake, and little of the eyes.
    float towardsBack = 0;
    /// One eye against a mastoid takes in the EEG, which mostly cancels between two.
    bool hasOneEye = false;
};

/// Makes up the features of other placements from a night's real EEG, EOG and occipital bands, epoch by
/// epoch. They keep the night's stages.
class OtherLeads {
public:
    /// `night` holds rows of `inputs`.
    OtherLeads(const model::Inputs& inputs, const Tensor& night);

    /// It needs the features, and both other signals throughout.
    bool arePossible() const { return arePossible_; }
    /// Changes some of the night's rows in place.
    void move(const Tensor& rows, const Placement& placement) const;

private:
    static constexpr std::size_t slowBands = 3;

    void leakIntoEog(float* row) const;
    void moveBack(float* row, float share) const;

    bool arePossible_ = false;
    int64_t firstFeature_ = 0;
    int64_t firstEog_ = 0;
    int64_t firstOccipital_ = 0;
    /// In the night's median epoch, as a log of power.
    float eogOverEeg_ = 0;
    std::array<float, slowBands> usualEntropy_{};
};

} // namespace nightscore::nn
