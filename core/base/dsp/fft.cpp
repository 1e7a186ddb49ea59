#include "core/base/dsp/fft.h"

#include <fftw3.h>

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <complex>
#include <map>
#include <mutex>
#include <numbers>

namespace nightscore {
namespace {

/// Of FFTW's calls, only executing a plan is thread-safe.
std::mutex planningMutex;

/// Plans are kept until the program ends, since a thread's own would be made anew for each job.
fftw_plan planFor(std::size_t length, double* input, fftw_complex* output) {
    static auto& plans = *new std::map<std::size_t, fftw_plan>;
    thread_local std::pair<std::size_t, fftw_plan> last;
    if (last.first != length) {
        const std::scoped_lock lock(planningMutex);
        fftw_plan& plan = plans[length];
        if (plan == nullptr)
            plan = fftw_plan_dft_r2c_1d(int(length), input, output, FFTW_ESTIMATE);
        last = {length, plan};
    }
    return last.second;
}

using FourierBins = std::vector<std::complex<double>>;

fftw_complex* forFftw(FourierBins& bins) {
    return reinterpret_cast<fftw_complex*>(bins.data());
}

void transformBack(FourierBins& bins, std::vector<double>& frame) {
    static auto& plans = *new std::map<std::size_t, fftw_plan>;
    std::unique_lock lock(planningMutex);
    fftw_plan& plan = plans[frame.size()];
    if (plan == nullptr)
        plan = fftw_plan_dft_c2r_1d(int(frame.size()), forFftw(bins), frame.data(), FFTW_ESTIMATE);
    lock.unlock();
    fftw_execute_dft_c2r(plan, forFftw(bins), frame.data());
}

} // namespace

std::vector<double> hannWindow(std::size_t length) {
    std::vector<double> window(length);
    for (std::size_t i = 0; i < length; ++i)
        window[i] = 0.5 - 0.5 * std::cos(2 * std::numbers::pi * double(i) / double(length));
    return window;
}

void addPower(std::vector<double>& frame, std::span<double> sums) {
    // A plan serves any arrays that are aligned as its first were, which `new` sees to.
    thread_local FourierBins room;
    room.resize(frame.size() / 2 + 1);
    fftw_complex* bins = forFftw(room);
    fftw_execute_dft_r2c(planFor(frame.size(), frame.data(), bins), frame.data(), bins);
    for (std::size_t bin = 0; bin < sums.size(); ++bin)
        sums[bin] += bins[bin][0] * bins[bin][0] + bins[bin][1] * bins[bin][1];
}

std::vector<float> convolve(std::span<const float> samples, std::span<const double> taps) {
    assert(!taps.empty() && samples.size() >= taps.size());
    const std::size_t overlap = taps.size() - 1;
    std::vector<double> frame(std::bit_ceil(4 * taps.size()));
    FourierBins bins(frame.size() / 2 + 1);
    const auto transformFrom = [&](const auto& values) {
        std::fill(std::ranges::copy(values, frame.begin()).out, frame.end(), 0.0);
        fftw_execute_dft_r2c(planFor(frame.size(), frame.data(), forFftw(bins)), frame.data(), forFftw(bins));
    };
    transformFrom(taps);
    const FourierBins response = bins;
    std::vector<float> result(samples.size() - overlap);
    for (std::size_t first = 0; first < result.size(); first += frame.size() - overlap) {
        const std::size_t length = std::min(frame.size(), samples.size() - first);
        transformFrom(samples.subspan(first, length));
        std::ranges::transform(bins, response, bins.begin(), std::multiplies());
        transformBack(bins, frame);
        std::ranges::transform(
            std::span(frame).subspan(overlap, length - overlap), &result[first],
            [scale = 1 / double(frame.size())](double value) { return float(scale * value); });
    }
    return result;
}

} // namespace nightscore
