#include "core/staging/published/robust_sleep_net.h"

#include "core/staging/builtin/gates.h"
#include "core/staging/builtin/layers.h"

#include <cmath>
#include <set>

namespace nightscore {

namespace {

using builtin::Index;
using builtin::Matrix;

constexpr Index epochFrames = RobustSpectra::frames;
constexpr Index leadWidth = 32;
constexpr Index leadPoolings = 4;
constexpr Index leadContext = 30;
constexpr Index frameState = 64;
constexpr Index frameContext = 25;
constexpr Index epochState = 50;
constexpr std::size_t longestWindow = 21;

/// One lead in the epochs of a window where it is of use, with each frequency scaled over those.
struct WindowOfLead {
    std::vector<Index> places;
    Matrix spectra;

    static WindowOfLead of(const RobustSpectra& lead, std::span<const Epoch> window) {
        constexpr float leastDeviation = 1e-6F;
        WindowOfLead seen;
        for (Index place = 0; place < std::ssize(window); ++place)
            if (!lead.epochs[window[place]].empty())
                seen.places.push_back(place);
        seen.spectra.resize(RobustSpectra::bins, std::ssize(seen.places) * epochFrames);
        float* next = seen.spectra.data();
        for (const Index place : seen.places)
            next = std::ranges::copy(lead.epochs[window[place]], next).out;
        const auto frames = float(seen.spectra.cols());
        Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(RobustSpectra::bins);
        for (const auto frame : seen.spectra.colwise())
            sums += frame.array();
        const Eigen::ArrayXf means = sums / frames;
        sums.setZero();
        for (const auto frame : seen.spectra.colwise())
            sums += (frame.array() - means).square();
        const Eigen::ArrayXf scales = (sums / (frames - 1)).sqrt().max(leastDeviation).inverse();
        for (auto frame : seen.spectra.colwise())
            frame = (frame.array() - means) * scales;
        return seen;
    }
};

/// The last one ends with the night.
std::vector<std::span<const Epoch>> windowsOver(std::span<const Epoch> epochs) {
    constexpr std::size_t step = 7;
    const std::size_t length = std::min(longestWindow, epochs.size());
    std::vector<std::span<const Epoch>> windows;
    for (std::size_t first = 0; first + length < epochs.size(); first += step)
        windows.push_back(epochs.subspan(first, length));
    if (!epochs.empty())
        windows.push_back(epochs.last(length));
    return windows;
}

void blend(std::vector<float>& mean, const std::vector<float>& next, float weight) {
    mean.resize(next.size());
    for (std::size_t i = 0; i < next.size(); ++i)
        mean[i] = std::lerp(mean[i], next[i], weight);
}

/// Takes the last epoch of each window.
class LiveRobustSleepNet final : public LiveVoter {
public:
    explicit LiveRobustSleepNet(const RobustSleepNet& network) : network_(network) {}

    Probabilities next(std::span<const std::vector<float>> leads) override {
        spectra_.resize(leads.size());
        ranges_.resize(leads.size());
        std::vector<std::vector<float>> fresh(leads.size());
        for (std::size_t lead = 0; lead < leads.size(); ++lead)
            if (!leads[lead].empty())
                fresh[lead] = RobustSpectra::ofLiveEpoch(leads[lead], ranges_[lead]);
        if (std::ranges::all_of(fresh, &std::vector<float>::empty))
            return {};
        if (window_.size() < longestWindow)
            window_.push_back({std::ssize(window_)});
        for (std::size_t lead = 0; lead < leads.size(); ++lead) {
            auto& epochs = spectra_[lead].epochs;
            if (epochs.size() == longestWindow)
                epochs.erase(epochs.begin());
            epochs.push_back(std::move(fresh[lead]));
        }
        return probabilitiesOfLogits(network_.logitsOf(spectra_, window_).back());
    }

private:
    const RobustSleepNet& network_;
    std::vector<RobustSpectra> spectra_;
    std::vector<Thinned<float>> ranges_;
    std::vector<Epoch> window_;
};

} // namespace

struct RobustSleepNet::Layers {
    struct AttentionPooling {
        builtin::Linear context;
        Eigen::RowVectorXf query;

        AttentionPooling(builtin::Weights& weights, const std::string& name, Index inputs, Index width)
            : context(weights, name, inputs, width), query(weights.matrix(name + "query", 1, width)) {}

        /// Those of a softmax, before they are brought to a sum of 1. The tanh bounds them.
        Eigen::RowVectorXf weightsOf(const Matrix& values) const {
            Matrix hidden = context(values);
            builtin::takeTanh({hidden.data(), std::size_t(hidden.size())});
            return (query * hidden).array().exp();
        }
    };

    explicit Layers(builtin::Weights& weights)
        : filterReduction(weights, "filter_reduction.", RobustSpectra::bins, leadWidth),
          overFrames(weights, "frames.", 0, leadPoolings * leadWidth, frameState),
          reduction(weights, "reduction.", 2 * frameState, epochState),
          framePooling(weights, "frame_attention.", epochState, frameContext),
          classifier(weights, "classifier.", 2 * epochState, stageCount) {
        for (Index i = 0; i < leadPoolings; ++i)
            overLeads.emplace_back(weights, "channel_attention." + std::to_string(i) + '.', leadWidth,
                                   leadContext);
        for (const Index inputs : {epochState, 2 * epochState}) {
            const std::string name = "sequence." + std::to_string(overEpochs.size()) + '.';
            overEpochs.push_back(
                {.residual = builtin::Linear(weights, name + "residual.", inputs, 2 * epochState),
                 .gru = builtin::RecurrentLayer(weights, name, 0, inputs, epochState)});
        }
    }

    /// A column for each frame of the window.
    Matrix poolLeads(std::span<const RobustSpectra> leads, std::span<const Epoch> window,
                     std::span<SignalShares> attention) const {
        const Index frames = std::ssize(window) * epochFrames;
        Matrix pooled = Matrix::Zero(leadPoolings * leadWidth, frames);
        Matrix totals = Matrix::Zero(leadPoolings, frames);
        std::vector<Matrix> weightsByLead;
        for (const RobustSpectra& lead : leads) {
            Matrix& weights = weightsByLead.emplace_back(Matrix::Zero(leadPoolings, frames));
            const WindowOfLead seen = WindowOfLead::of(lead, window);
            if (seen.places.empty())
                continue;
            const Matrix values = filterReduction(seen.spectra);
            for (Index pooling = 0; pooling < leadPoolings; ++pooling) {
                const Eigen::RowVectorXf shares = overLeads[pooling].weightsOf(values);
                for (Index frame = 0; frame < values.cols(); ++frame) {
                    const Index place = seen.places[frame / epochFrames] * epochFrames + frame % epochFrames;
                    pooled.col(place).segment<leadWidth>(pooling * leadWidth) +=
                        shares[frame] * values.col(frame).head<leadWidth>();
                    totals(pooling, place) += weights(pooling, place) = shares[frame];
                }
            }
        }
        for (Index frame = 0; frame < frames; ++frame)
            for (Index pooling = 0; pooling < leadPoolings; ++pooling)
                pooled.col(frame).segment<leadWidth>(pooling * leadWidth) /= totals(pooling, frame);
        for (const Matrix& weights : weightsByLead) {
            const Matrix shares = weights.cwiseQuotient(totals);
            for (Index place = 0; place < std::ssize(window); ++place)
                attention[place].leads.push_back(shares.middleCols(place * epochFrames, epochFrames).mean());
        }
        return pooled;
    }

    /// A column for each epoch.
    Matrix poolFrames(const Matrix& frames, std::span<SignalShares> attention) const {
        std::vector<Index> starts;
        for (Index start = 0; start < frames.cols(); start += epochFrames)
            starts.push_back(start);
        const Matrix values = reduction(overFrames(frames, starts, epochFrames));
        const Eigen::VectorXf shares = framePooling.weightsOf(values).transpose();
        Matrix epochs(epochState, std::ssize(starts));
        for (Index epoch = 0; epoch < epochs.cols(); ++epoch) {
            const auto own = shares.segment(starts[epoch], epochFrames);
            epochs.col(epoch) = values.middleCols(starts[epoch], epochFrames) * own / own.sum();
            for (const float share : own)
                attention[epoch].frames.push_back(share / own.sum());
        }
        return epochs;
    }

    struct SequenceLayer {
        builtin::Linear residual;
        builtin::RecurrentLayer gru;
    };

    builtin::Linear filterReduction;
    std::vector<AttentionPooling> overLeads;
    builtin::RecurrentLayer overFrames;
    builtin::Linear reduction;
    AttentionPooling framePooling;
    std::vector<SequenceLayer> overEpochs;
    builtin::Linear classifier;
};

std::shared_ptr<const RobustSleepNet> RobustSleepNet::of(const model::Bundle& stored) {
    builtin::Weights weights(stored.arrays);
    auto network = std::make_shared<RobustSleepNet>();
    network->layers_ = std::make_shared<const Layers>(weights);
    return weights.fit() ? network : nullptr;
}

RobustSleepNet::Pass RobustSleepNet::passOver(std::span<const RobustSpectra> leads,
                                              std::span<const Epoch> window) const {
    std::vector<SignalShares> attention(window.size());
    Matrix epochs = layers_->poolFrames(layers_->poolLeads(leads, window, attention), attention);
    const std::array<Index, 1> start{0};
    for (const Layers::SequenceLayer& layer : layers_->overEpochs)
        epochs = (layer.residual(epochs) + layer.gru(epochs, start, epochs.cols())) / 2;
    const Matrix logits = layers_->classifier(epochs);
    std::vector<PerStage<float>> rows(window.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        std::copy_n(logits.col(Index(row)).data(), stageCount, rows[row].begin());
    return {.logits = std::move(rows), .attention = std::move(attention)};
}

Result<PublishedAnswer> RobustSleepNet::stage(std::span<const OfferedLead> leads, std::int64_t epochs,
                                              const Progress& progress) const {
    constexpr double readingPart = 0.5;
    // Each holds its whole lead while it is prepared.
    constexpr int mostLeadsAtOnce = 4;
    std::vector<RobustSpectra> spectra(leads.size());
    const auto prepare = [&](std::int64_t lead) -> Result<> {
        ASSIGN_OR_RETURN(std::vector<float> samples, leads[lead].read({progress.stop}));
        spectra[lead] = RobustSpectra::ofNight(std::move(samples));
        return {};
    };
    RETURN_IF_ERROR(parallelFor(std::ssize(leads), progress.part(0, readingPart), prepare,
                                std::min(threadCount(), mostLeadsAtOnce)));

    PublishedAnswer answer{.probabilities = PerEpoch<Probabilities>(epochs),
                           .attention = PerEpoch<SignalShares>(epochs)};
    std::set<Epoch> withEeg;
    for (std::size_t lead = 0; lead < leads.size(); ++lead)
        for (Epoch epoch; epoch.index < epochs; ++epoch) {
            if (spectra[lead].epochs[epoch].empty())
                continue;
            if (leads[lead].kind == OfferedLead::Kind::eeg)
                withEeg.insert(epoch);
            if (!answer.signalNames.endsWith(leads[lead].name))
                answer.signalNames += leads[lead].name;
        }
    const std::vector<Epoch> staged(withEeg.begin(), withEeg.end());
    const std::vector<std::span<const Epoch>> windows = windowsOver(staged);
    std::vector<Pass> passes(windows.size());
    RETURN_IF_ERROR(
        parallelFor(std::ssize(windows), progress.part(readingPart, 1), [&](std::int64_t window) -> Result<> {
            passes[window] = passOver(spectra, windows[window]);
            return {};
        }));

    PerEpoch<float> seen(epochs);
    for (std::size_t window = 0; window < windows.size(); ++window)
        for (std::size_t row = 0; row < windows[window].size(); ++row) {
            const Epoch epoch = windows[window][row];
            const Probabilities shares = probabilitiesOfLogits(passes[window].logits[row]);
            const float weight = 1 / ++seen[epoch];
            blend(answer.attention[epoch].leads, passes[window].attention[row].leads, weight);
            blend(answer.attention[epoch].frames, passes[window].attention[row].frames, weight);
            for (const Stage stage : scoredStages)
                answer.probabilities[epoch][stage] =
                    std::lerp(answer.probabilities[epoch][stage], shares[stage], weight);
        }
    return answer;
}

std::unique_ptr<LiveVoter> RobustSleepNet::live() const {
    return std::make_unique<LiveRobustSleepNet>(*this);
}

} // namespace nightscore
