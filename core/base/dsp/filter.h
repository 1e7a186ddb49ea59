#pragma once

#include <optional>
#include <span>
#include <vector>

namespace nightscore {

struct FilterBand {
    std::optional<double> highPassHz;
    std::optional<double> lowPassHz;
    std::optional<double> notchHz;

    /// Without the corners that lie at or above the Nyquist rate.
    FilterBand realisableAt(double rateHz) const;
    bool operator==(const FilterBand&) const = default;
};

/// Second-order sections run forwards and backwards, so that no wave moves in time. The two passes together
/// are 3 dB down at each corner.
class ZeroPhaseFilter {
public:
    ZeroPhaseFilter(const FilterBand& band, double rateHz);

    /// With this many samples of signal on each side, a stretch comes out as it would within the whole night.
    std::size_t settlingSamples() const { return settlingSamples_; }
    /// Filters each run between NaN samples by itself.
    void apply(std::span<float> samples) const;

private:
    struct Section {
        double b0, b1, b2, a1, a2;
    };

    void applyToRun(std::span<float> run, bool cutAtStart, bool cutAtEnd) const;

    std::vector<Section> sections_;
    std::size_t settlingSamples_ = 0;
};

} // namespace nightscore
