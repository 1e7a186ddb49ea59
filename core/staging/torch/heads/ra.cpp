#include "core/staging/torch/heads/ra.h"

#include "core/staging/model/random_draw.h"

namespace nightscore::nn {

RandomAttention::RandomAttention(const Settings& settings)
    : gaussian_(settings.choice("distribution", {"uniform", "gaussian"}) == "gaussian"),
      query_(register_buffer("query", torch::empty({embeddingWidth, settings.count("projection", 1, 4096)}))),
      key_(register_buffer("key", torch::empty_like(query_))) {
    draw(settings.count("seed", 0, INT32_MAX));
}

void RandomAttention::draw(std::uint64_t seed) {
    auto drawn = model::RandomDraw::of(seed, query_.size(0), query_.size(1), gaussian_);
    query_.copy_(torch::from_blob(drawn.query.data(), query_.sizes()));
    key_.copy_(torch::from_blob(drawn.key.data(), key_.sizes()));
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
