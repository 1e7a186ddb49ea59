#pragma once

#include "core/base/common/progress.h"
#include "core/night/scoring/stage.h"

#include <QStringList>

#include <memory>
#include <span>

namespace nightscore {

inline constexpr double offeredRateHz = 100;
inline constexpr std::size_t offeredEpochSamples = 3000;

/// A lead of a night that a published model may read.
struct OfferedLead {
    enum class Kind : std::uint8_t { eeg, eog, chin };

    QString name;
    Kind kind = Kind::eeg;
    bool isInMicrovolts = true;
    /// The whole night at `offeredRateHz`, with NaN throughout each epoch that is of no use. Any thread may
    /// call.
    std::function<Result<std::vector<float>>(const Progress&)> read;
};

/// The stretches of whole epochs between those of no use.
std::vector<EpochRange> usableStretchesOf(std::span<const float> samples);

template <class Value>
std::span<Value> samplesIn(std::span<Value> night, EpochRange epochs) {
    return night.subspan(epochs.first.index * offeredEpochSamples, epochs.count() * offeredEpochSamples);
}

/// Where in the signals a model looked for one epoch. Each sums to 1, and both are empty where it gave no
/// stage.
struct SignalShares {
    /// Of the offered leads.
    std::vector<float> leads;
    /// Of frames that begin a second apart.
    std::vector<float> frames;
};

struct PublishedAnswer {
    /// All zero where no EEG lead is of use.
    PerEpoch<Probabilities> probabilities;
    /// The leads that it read.
    QStringList signalNames;
    /// Empty for a model without attention.
    PerEpoch<SignalShares> attention;
};

/// A published model's way through a night that is still being recorded. Its work and memory are bounded.
class LiveVoter {
public:
    virtual ~LiveVoter() = default;

    /// From one epoch of each lead, always in the same order. Those of no use are empty, and some EEG is not.
    virtual Probabilities next(std::span<const std::vector<float>> leads) = 0;
};

/// Another maker's model, run within the program. It never changes, and any thread may ask it.
class PublishedNetwork {
public:
    virtual ~PublishedNetwork() = default;

    /// Of each kind, the lead that suits clinical models best comes first.
    virtual Result<PublishedAnswer> stage(std::span<const OfferedLead> leads, std::int64_t epochs,
                                          const Progress& progress) const = 0;
    /// Null where it cannot do without later epochs. It must not outlive the network.
    virtual std::unique_ptr<LiveVoter> live() const { return nullptr; }
};

/// From logs that may be off by a constant.
Probabilities probabilitiesOfLogits(const PerStage<float>& logits);

} // namespace nightscore
