#include "core/staging/torch/heads/ra.h"

namespace nightscore::nn {

RandomAttention::RandomAttention(const Settings& settings)
    : gaussian_(settings.choice("distribution", {"uniform", "gaussian"}) == "gaussian"),
      query_(register_buffer("query", torch::empty({embeddingWidth, settings.count("projection", 1, 4096)}))),
      key_(register_buffer("key", torch::empty_like(query_))) {
    draw(settings.count("seed", 0, INT32_MAX));
}

void RandomAttention::draw(std::uint64_t seed) {
    Random random(seed);
    const float bound = std::sqrt(6.F / float(query_.size(0) + query_.size(1)));
    std::uniform_real_distribution<float> uniform(-bound, bound);
    // The same variance as the uniform draw, so that only the shape differs.
    std::normal_distribution<float> normal(0, bound / std::sqrt(3.F));
    for (const Tensor& projection : {query_, key_}) {
        const Tensor values = torch::empty(projection.sizes());
        std::generate_n(values.data_ptr<float>(), values.numel(),
                        [&] { return gaussian_ ? normal(random) : uniform(random); });
        projection.copy_(values);
    }
}

HeadOutput RandomAttention::forward(const Tensor& embeddings) {
    // Wq·Wkᵀ first: one product with the embeddings in place of two.
    const Tensor form = query_.matmul(key_.t()) / std::sqrt(double(query_.size(1)));
    const Tensor weights = embeddings.matmul(form).matmul(embeddings.transpose(1, 2)).softmax(-1);
    HeadOutput output{weights.matmul(embeddings)};
    if (!is_training())
        output.attention.push_back({.stream = "random", .weights = weights.unsqueeze(1)});
    return output;
}

HeadKind raKind() {
    return {"ra",
            Reach::window,
            {{"window", 10}, {"projection", 128}, {"distribution", "uniform"}},
            construct<Head, RandomAttention>};
}

} // namespace nightscore::nn
