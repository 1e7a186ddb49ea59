#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

namespace nightscore {

template <class Values>
double meanOf(const Values& values) {
    // Unlike accumulate, this need not wait for one sum before it starts the next.
    const auto widen = [](double value) { return value; };
    return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), widen) /
           double(values.size());
}

/// Of the population.
template <class Values>
double varianceOf(const Values& values) {
    const double mean = meanOf(values);
    const auto square = [mean](double value) { return (value - mean) * (value - mean); };
    return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), square) /
           double(values.size());
}

/// By nearest rank. `values` must not be empty.
template <class Value>
Value quantileOf(std::vector<Value> values, double share) {
    const auto position = values.begin() + std::lround(share * double(values.size() - 1));
    std::nth_element(values.begin(), position, values.end());
    return *position;
}

/// The mean of the two in the middle, where there are two.
inline std::optional<double> medianOf(std::vector<double> values) {
    if (values.empty())
        return {};
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Pearson's r; 0 where either side is constant.
inline double correlationOf(std::span<const double> a, std::span<const double> b) {
    const double meanA = meanOf(a);
    const double meanB = meanOf(b);
    double product = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        product += (a[i] - meanA) * (b[i] - meanB);
    const double scale = std::sqrt(varianceOf(a) * varianceOf(b)) * double(a.size());
    return scale > 0 ? product / scale : 0;
}

/// R² as 1 - residual / total, which also counts an offset or a wrong slope against the prediction.
inline double determinationOf(std::span<const double> measured, std::span<const double> predicted) {
    double residual = 0;
    for (std::size_t i = 0; i < measured.size(); ++i)
        residual += (measured[i] - predicted[i]) * (measured[i] - predicted[i]);
    const double total = varianceOf(measured) * double(measured.size());
    return total > 0 ? 1 - residual / total : 0;
}

} // namespace nightscore
