#include "core/dsp/fft.h"

#include <fftw3.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>

namespace nightscore {
namespace {

/// Of FFTW's calls, only executing a plan is thread-safe.
std::mutex plannerMutex;

class RealTransform {
public:
    explicit RealTransform(std::size_t length) {
        const std::scoped_lock lock(plannerMutex);
        input_ = fftw_alloc_real(length);
        output_ = fftw_alloc_complex(length / 2 + 1);
        plan_ = fftw_plan_dft_r2c_1d(int(length), input_, output_, FFTW_ESTIMATE);
    }

    ~RealTransform() {
        const std::scoped_lock lock(plannerMutex);
        fftw_destroy_plan(plan_);
        fftw_free(output_);
        fftw_free(input_);
    }

    RealTransform(const RealTransform&) = delete;
    RealTransform& operator=(const RealTransform&) = delete;

    const fftw_complex* transform(std::span<const double> frame) {
        std::ranges::copy(frame, input_);
        fftw_execute(plan_);
        return output_;
    }

private:
    double* input_;
    fftw_complex* output_;
    fftw_plan plan_;
};

} // namespace

std::vector<double> hannWindow(std::size_t length) {
    std::vector<double> window(length);
    for (std::size_t i = 0; i < length; ++i)
        window[i] = 0.5 - 0.5 * std::cos(2 * std::numbers::pi * double(i) / double(length));
    return window;
}

void addPower(std::span<const double> frame, std::span<double> sums) {
    thread_local std::map<std::size_t, RealTransform> transforms;
    const fftw_complex* bins =
        transforms.try_emplace(frame.size(), frame.size()).first->second.transform(frame);
    for (std::size_t bin = 0; bin < sums.size(); ++bin)
        sums[bin] += bins[bin][0] * bins[bin][0] + bins[bin][1] * bins[bin][1];
}

} // namespace nightscore
