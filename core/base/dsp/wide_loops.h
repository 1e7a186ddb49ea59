#pragma once

#include <span>

/// The loops that every sample of a night goes through, on the processor's widest vectors.
namespace nightscore {

struct Spread {
    double mean = 0;
    /// Of the population.
    double variance = 0;
    float lowest = 0;
    float highest = 0;
};

/// `samples` must not be empty, here and below.
Spread spreadOf(std::span<const float> samples);
double wideMeanOf(std::span<const float> samples);
double wideVarianceOf(std::span<const double> values);
/// How many are at most `low`, or at least `high`.
int countOutside(std::span<const float> samples, float low, float high);
/// -Σ p ln p, with p each weight's share of their sum.
double entropyOf(std::span<const double> weights);
/// Fills `frame` with the samples less `offset`, under the window.
void taper(std::span<const float> samples, double offset, std::span<const double> window,
           std::span<double> frame);

} // namespace nightscore
