#include "core/base/dsp/fir.h"

#include "core/base/dsp/fft.h"

#include <Eigen/Core>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>
#include <numeric>

namespace nightscore {

namespace {

std::vector<double> kaiserWindow(std::size_t length, double shape) {
    std::vector<double> window(length);
    for (std::size_t i = 0; i < length; ++i) {
        const double place = 2 * double(i) / double(length - 1) - 1;
        window[i] =
            std::cyl_bessel_i(0.0, shape * std::sqrt(1 - place * place)) / std::cyl_bessel_i(0.0, shape);
    }
    return window;
}

} // namespace

std::vector<double> hammingWindow(std::size_t length) {
    std::vector<double> window(length);
    for (std::size_t i = 0; i < length; ++i)
        window[i] = 0.54 - 0.46 * std::cos(2 * std::numbers::pi * double(i) / double(length - 1));
    return window;
}

std::vector<double> lowPassTaps(std::vector<double> window, double cutoff) {
    for (std::size_t i = 0; i < window.size(); ++i) {
        const double angle = std::numbers::pi * cutoff * (double(i) - double(window.size() - 1) / 2);
        window[i] *= angle == 0 ? 1 : std::sin(angle) / angle;
    }
    const double sum = std::reduce(window.begin(), window.end());
    for (double& tap : window)
        tap /= sum;
    return window;
}

void filterWithoutDelay(std::span<float> samples, std::span<const double> taps) {
    assert(taps.size() % 2 == 1 && samples.size() > taps.size());
    const std::size_t reach = taps.size() / 2;
    std::vector<float> padded(samples.size() + 2 * reach);
    std::ranges::copy(samples, &padded[reach]);
    const std::size_t last = samples.size() - 1;
    for (std::size_t apart = 1; apart <= reach; ++apart) {
        padded[reach - apart] = 2 * samples.front() - samples[apart];
        padded[reach + last + apart] = 2 * samples.back() - samples[last - apart];
    }
    std::ranges::copy(convolve(padded, taps), samples.begin());
}

std::vector<float> resampleByRatio(std::span<const float> samples, int up, int down) {
    constexpr int lobes = 10;
    constexpr double kaiserShape = 5;
    const int reach = lobes * std::max(up, down);
    const std::vector<double> taps =
        lowPassTaps(kaiserWindow(2 * reach + 1, kaiserShape), 1.0 / std::max(up, down));
    // A column for each place of an output between two samples, and a row for each sample around it.
    const int margin = reach / up + 1;
    Eigen::MatrixXf phases = Eigen::MatrixXf::Zero(2 * margin + 1, up);
    for (int phase = 0; phase < up; ++phase)
        for (int row = 0; row < phases.rows(); ++row)
            if (const int tap = reach + (row - margin) * up - phase; tap >= 0 && tap <= 2 * reach)
                phases(row, phase) = float(up * taps[tap]);
    std::vector<float> padded(samples.size() + phases.rows());
    std::ranges::copy(samples, &padded[margin]);
    std::vector<float> result((samples.size() * up + down - 1) / down);
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = phases.col(Eigen::Index(i * down % up))
                        .dot(Eigen::VectorXf::Map(&padded[i * down / up], phases.rows()));
    return result;
}

} // namespace nightscore
