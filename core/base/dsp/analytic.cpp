#include "core/base/dsp/analytic.h"

#include "core/base/common/statistics.h"

#include <numbers>

namespace nightscore {

AnalyticBand::AnalyticBand(double lowHz, double highHz, double reachSeconds, double rateHz) {
    using std::numbers::pi;
    const std::int64_t samples = std::llround(reachSeconds * rateHz);
    const double width = highHz - lowHz;
    for (std::int64_t offset = -samples; offset <= samples; ++offset) {
        const double second = double(offset) / rateHz;
        const double window = 0.5 + 0.5 * std::cos(pi * double(offset) / double(samples));
        const double lowPass = offset == 0 ? width : std::sin(pi * width * second) / (pi * second);
        taps_.push_back(2 * window * lowPass / rateHz * std::polar(1.0, -pi * (lowHz + highHz) * second));
    }
}

std::complex<double> AnalyticBand::at(std::span<const float> samples, std::int64_t index) const {
    if (index < reach() || index + reach() >= std::ssize(samples))
        return {NAN, NAN};
    const auto near = samples.subspan(index - reach(), taps_.size());
    const double offset = meanOf(near);
    std::complex<double> sum;
    for (std::size_t i = 0; i < taps_.size(); ++i)
        sum += taps_[i] * (near[i] - offset);
    return sum;
}

} // namespace nightscore
