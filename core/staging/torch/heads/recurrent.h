#pragma once

#include "core/staging/torch/heads/gru_pass.h"
#include "core/staging/torch/heads/head.h"

namespace nightscore::nn {

inline Tensor runCell(torch::nn::LSTM& lstm, const Tensor& sequences) {
    return std::get<0>(lstm->forward(sequences));
}

/// A two-way recurrent network whose output is added to the embeddings.
template <class Cell, class Options>
class RecurrentHead final : public Head {
public:
    explicit RecurrentHead(const Settings& settings)
        : dropout_(settings.number("dropout", 0, 0.9)),
          cell_(register_module("cell", Cell(Options(embeddingWidth, embeddingWidth / 2)
                                                 .num_layers(settings.count("layers", 1, 8))
                                                 .bidirectional(true)
                                                 .batch_first(true)))) {}

    HeadOutput forward(const Tensor& embeddings) override {
        return {embeddings + runCell(cell_, torch::dropout(embeddings, dropout_, is_training()))};
    }

private:
    double dropout_;
    Cell cell_;
};

} // namespace nightscore::nn
