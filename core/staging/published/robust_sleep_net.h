#pragma once

#include "core/staging/model/bundle.h"
#include "core/staging/published/published_network.h"
#include "core/staging/published/robust_spectra.h"

#include <memory>

namespace nightscore {

/// RobustSleepNet (Guillot and Thorey 2021), which reads any number of EEG, EOG and chin leads.
class RobustSleepNet final : public PublishedNetwork {
public:
    /// Null where the weights do not fit.
    static std::shared_ptr<const RobustSleepNet> of(const model::Bundle& stored);

    Result<PublishedAnswer> stage(std::span<const OfferedLead> leads, std::int64_t epochs,
                                  const Progress& progress) const override;
    std::unique_ptr<LiveVoter> live() const override;
    /// For one window, in each of whose epochs some lead is of use.
    std::vector<PerStage<float>> logitsOf(std::span<const RobustSpectra> leads,
                                          std::span<const Epoch> window) const {
        return passOver(leads, window).logits;
    }

private:
    struct Layers;
    /// For each epoch of a window.
    struct Pass {
        std::vector<PerStage<float>> logits;
        std::vector<SignalShares> attention;
    };

    Pass passOver(std::span<const RobustSpectra> leads, std::span<const Epoch> window) const;

    std::shared_ptr<const Layers> layers_;
};

} // namespace nightscore
