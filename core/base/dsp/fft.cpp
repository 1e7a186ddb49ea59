#include "core/base/dsp/fft.h"

#include <fftw3.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>

namespace nightscore {
namespace {

/// Plans are kept until the program ends, since a thread's own would be made anew for each job.
fftw_plan planFor(std::size_t length, double* input, fftw_complex* output) {
    // Of FFTW's calls, only executing a plan is thread-safe.
    static std::mutex mutex;
    static auto& plans = *new std::map<std::size_t, fftw_plan>;
    thread_local std::pair<std::size_t, fftw_plan> last;
    if (last.first != length) {
        const std::scoped_lock lock(mutex);
        fftw_plan& plan = plans[length];
        if (plan == nullptr)
            plan = fftw_plan_dft_r2c_1d(int(length), input, output, FFTW_ESTIMATE);
        last = {length, plan};
    }
    return last.second;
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
    const std::size_t half = frame.size() / 2 + 1;
    const auto room = std::make_unique_for_overwrite<fftw_complex[]>(half); // NOLINT(*-avoid-c-arrays)
    fftw_complex* bins = room.get();
    fftw_execute_dft_r2c(planFor(frame.size(), frame.data(), bins), frame.data(), bins);
    for (std::size_t bin = 0; bin < sums.size(); ++bin)
        sums[bin] += bins[bin][0] * bins[bin][0] + bins[bin][1] * bins[bin][1];
}

} // namespace nightscore
