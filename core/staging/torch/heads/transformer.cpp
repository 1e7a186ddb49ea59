// A Transformer encoder with learned positions.

#include "core/staging/torch/heads/attention.h"

namespace nightscore::nn {
namespace {

class TransformerHead final : public Head {
public:
    explicit TransformerHead(const Settings& settings)
        : positions_(register_parameter("positions",
                                        torch::zeros({settings.count("window", 1, 1024), embeddingWidth}))) {
        const AttentionShape shape(settings);
        for (int64_t layer = 0; layer < settings.count("layers", 1, 8); ++layer) {
            const std::string number = std::to_string(layer);
            attention_.push_back(register_module("attention" + number,
                                                 std::make_shared<SelfAttention>(shape.width, shape.heads)));
            outputs_.push_back(register_module(
                "output" + number,
                std::make_shared<BlockOutput>(shape.width, settings.count("hidden", 1, 4096))));
        }
    }

    HeadOutput forward(const Tensor& embeddings) override {
        HeadOutput output{embeddings + positions_.narrow(0, 0, embeddings.size(1))};
        for (int64_t layer = 0; layer < std::ssize(attention_); ++layer) {
            const auto attended = attention_[layer]->forward(output.embeddings);
            output.embeddings = outputs_[layer]->forward(output.embeddings, attended.values);
            if (!is_training())
                output.attention.push_back(
                    {.layer = layer, .stream = "ordinary", .weights = attended.weights});
        }
        return output;
    }

private:
    Tensor positions_;
    std::vector<std::shared_ptr<SelfAttention>> attention_;
    std::vector<std::shared_ptr<BlockOutput>> outputs_;
};

} // namespace

HeadKind transformerKind() {
    return {"transformer",
            Reach::window,
            {{"window", 32}, {"layers", 2}, {"heads", 4}, {"head_width", 16}, {"hidden", 64}},
            construct<Head, TransformerHead>};
}

} // namespace nightscore::nn
