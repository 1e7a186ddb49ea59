#include "core/base/dsp/resample.h"

#include <soxr.h>

#include <cmath>
#include <numbers>

namespace nightscore {

Result<std::vector<float>> resample(std::span<const float> samples, double fromHz, double toHz) {
    std::vector<float> result(std::size_t(std::ceil(double(samples.size()) * toHz / fromHz)));
    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, 0);
    // soxr sets up shared tables without a lock on first use.
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    soxr_error_t error = nullptr;
    const std::unique_ptr<soxr, decltype(&soxr_delete)> resampler(
        soxr_create(fromHz, toHz, 1, &error, nullptr, &quality, nullptr), soxr_delete);
    lock.unlock();
    std::size_t done = 0;
    if (error == nullptr)
        error = soxr_process(resampler.get(), samples.data(), samples.size(), nullptr, result.data(),
                             result.size(), &done);
    if (error == nullptr)
        error = soxr_process(resampler.get(), nullptr, 0, nullptr, result.data() + done, result.size() - done,
                             &done);
    if (error != nullptr)
        return fail(Tr::tr("resampling failed: %1").arg(error));
    return result;
}

float interpolate(std::span<const float> samples, double position) {
    const auto before = std::ptrdiff_t(std::floor(position + 1e-9));
    const double fraction = position - double(before);
    if (fraction < 1e-9 || std::isnan(samples[before]))
        return samples[before];
    double sum = 0;
    double weights = 0;
    for (int tap = 1 - interpolationReach; tap <= interpolationReach; ++tap) {
        const double distance = tap - fraction;
        const double taper = 1 - std::pow(distance / interpolationReach, 2);
        // The sine of the sinc is the same at every tap but for its sign, and cancels in the quotient.
        const double weight = (tap % 2 == 0 ? 1 : -1) * taper * taper * taper / distance;
        const float sample = samples[before + tap];
        sum += weight * (std::isnan(sample) ? samples[before] : sample);
        weights += weight;
    }
    return float(sum / weights);
}

} // namespace nightscore
