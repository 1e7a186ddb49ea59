#include "core/staging/torch/inference.h"

namespace nightscore::nn {
namespace {

NightAttention ofWholeNight(const Attention& attention) {
    const Tensor epoch = torch::arange(attention.weights.size(2));
    const int64_t length = attention.segmentLength;
    if (attention.layout == Attention::Layout::summaries)
        return {attention.layer, attention.stream, length, torch::zeros_like(epoch), attention.weights[0]};
    return {attention.layer, attention.stream, 1, epoch - epoch.remainder(length), attention.weights[0]};
}

NightOutput classifyAtOnce(Network& network, const Tensor& embeddings, bool keepAttention) {
    const HeadOutput output = network.head->forward(embeddings.unsqueeze(0));
    NightOutput night{network.classifier(output.embeddings[0])};
    for (const auto& [name, trace] : output.traces)
        night.traces[name] = trace[0];
    if (keepAttention)
        std::ranges::transform(output.attention, std::back_inserter(night.attention), ofWholeNight);
    return night;
}

/// Sums what overlapping windows say of each epoch.
class WindowMean {
public:
    WindowMean(int64_t epochs, int64_t window, const torch::TensorOptions& options)
        : epochs_(epochs), window_(window), options_(options), total_(torch::zeros({epochs}, options)),
          sum_{torch::zeros({epochs, stageCount}, options)} {
        // An epoch at a window's edge sees context on one side only, so it counts for less.
        const Tensor position = torch::arange(window, options);
        taper_ = torch::minimum(position + 1, window - position).clamp_max(std::max<int64_t>(1, window / 4));
    }

    /// `rows` is windows × window: the epoch of the night at each place.
    void add(const Tensor& rows, const Tensor& logits, const HeadOutput& output, bool keepAttention) {
        const Tensor flat = rows.flatten();
        total_.index_add_(0, flat, taper_.repeat({rows.size(0)}));
        sum_.logits.index_add_(0, flat, (logits * taper_.unsqueeze(1)).flatten(0, 1));
        for (const auto& [name, trace] : output.traces)
            sum_.traces.try_emplace(name, torch::zeros({epochs_}, options_))
                .first->second.index_add_(0, flat, (trace * taper_).flatten());
        for (std::size_t i = 0; keepAttention && i < output.attention.size(); ++i)
            addAttention(i, output.attention[i], rows);
    }

    NightOutput mean() && {
        sum_.logits /= total_.unsqueeze(1);
        for (auto& [name, trace] : sum_.traces)
            trace /= total_;
        for (NightAttention& attention : sum_.attention)
            attention.weights /= total_.unsqueeze(1);
        return std::move(sum_);
    }

private:
    void addAttention(std::size_t index, const Attention& attention, const Tensor& rows) {
        const int64_t heads = attention.weights.size(1);
        const int64_t columns = 2 * window_ - 1;
        if (index == sum_.attention.size())
            sum_.attention.push_back({attention.layer, attention.stream, 1,
                                      torch::arange(epochs_) - (window_ - 1),
                                      torch::zeros({heads, epochs_, columns}, options_)});
        const Tensor cells = rows.unsqueeze(2) * (columns - 1) + rows.unsqueeze(1) + (window_ - 1);
        const Tensor weights = (attention.weights * taper_.unsqueeze(1)).transpose(0, 1).flatten(1);
        sum_.attention[index].weights.view({heads, -1}).index_add_(1, cells.flatten(), weights);
    }

    int64_t epochs_;
    int64_t window_;
    torch::TensorOptions options_;
    Tensor taper_;
    Tensor total_;
    NightOutput sum_;
};

EmbeddedNight embedScaledOn(Network& network, const Tensor& raw, const Tensor& reference) {
    const Tensor scale = network.encoder->scaleOf(reference);
    return {.embeddings = embedRows(network, raw, scale), .scale = scale};
}

} // namespace

Tensor rowsAroundSleep(const Tensor& stages) {
    constexpr int64_t tenMinutes = 20;
    constexpr int64_t halfAnHour = 60;
    const Tensor asleep = (stages > 0).to(torch::kCPU, torch::kFloat).view({1, 1, -1});
    const Tensor sustained =
        (torch::avg_pool1d(asleep, tenMinutes + 1, 1, tenMinutes / 2) > 0.8).to(torch::kFloat);
    const Tensor near = torch::max_pool1d(sustained, 2 * halfAnHour + 1, 1, halfAnHour).flatten().nonzero();
    return near.numel() > 0 ? near.flatten() : torch::arange(stages.size(0));
}

Tensor embedRows(Network& network, const Tensor& raw, const Tensor& scale) {
    const torch::NoGradGuard noGradients;
    Encoder& encoder = *network.encoder;
    constexpr int64_t valuesPerBatch = 100'000;
    std::vector<Tensor> parts;
    for (const Tensor& rows : raw.split(valuesPerBatch / encoder.rawWidth()))
        parts.push_back(encoder.forward(encoder.inputsOf(rows, scale).to(network.device())));
    return torch::cat(parts);
}

EmbeddedNight embedNight(Network& network, const Tensor& raw) {
    if (raw.dim() != 2 || raw.size(0) == 0 || raw.size(1) != network.encoder->rawWidth())
        throw std::invalid_argument("the rows do not fit the model's encoder");
    EmbeddedNight night = embedScaledOn(network, raw, raw);
    int64_t scaledOn = raw.size(0);
    for (int round = 0; round < 3; ++round) {
        const Tensor rows =
            rowsAroundSleep(classifyNight(network, night.embeddings, {.overlap = false}).logits.argmax(1));
        if (std::abs(rows.size(0) - scaledOn) * 50 <= scaledOn)
            break;
        scaledOn = rows.size(0);
        night = embedScaledOn(network, raw, raw.index_select(0, rows));
    }
    return night;
}

Tensor classifyVersions(Network& network, const Tensor& embeddings) {
    const torch::NoGradGuard noGradients;
    if (embeddings.size(1) <= network.trainingLength())
        return network.classifier(network.head->forward(embeddings).embeddings);
    std::vector<Tensor> logits;
    for (const Tensor& version : embeddings.unbind())
        logits.push_back(classifyNight(network, version, {}).logits);
    return torch::stack(logits);
}

NightOutput classifyNight(Network& network, const Tensor& embeddings, const Sliding& sliding) {
    const torch::NoGradGuard noGradients;
    if (network.reach != Reach::window)
        return classifyAtOnce(network, embeddings, sliding.keepAttention);

    const int64_t epochs = embeddings.size(0);
    const int64_t window = std::min(epochs, sliding.window > 0 ? sliding.window : network.trainingLength());
    const int64_t overlapStride = window <= 16 ? 1 : window / 4;
    const int64_t stride = sliding.overlap ? overlapStride : window;
    const auto indices = embeddings.options().dtype(torch::kLong);
    const Tensor starts =
        torch::arange(0, epochs - window + stride, stride, indices).clamp_max(epochs - window);

    constexpr int64_t epochsPerBatch = 4096;
    WindowMean mean(epochs, window, embeddings.options());
    for (const Tensor& batch : starts.split(std::max<int64_t>(1, epochsPerBatch / window))) {
        const Tensor rows = batch.unsqueeze(1) + torch::arange(window, indices);
        const HeadOutput output = network.head->forward(
            embeddings.index_select(0, rows.flatten()).view({-1, window, embeddingWidth}));
        mean.add(rows, network.classifier(output.embeddings), output, sliding.keepAttention);
    }
    return std::move(mean).mean();
}

} // namespace nightscore::nn
