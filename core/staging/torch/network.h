#pragma once

#include "core/staging/torch/encoders/encoder.h"
#include "core/staging/torch/heads/head.h"

namespace nightscore::nn {

/// An encoder, a head and a linear classifier. The first weights depend on the `seed` setting alone.
class Network : public torch::nn::Module {
public:
    explicit Network(Settings chosen);

    /// How many epochs in a row a training example holds.
    int64_t trainingLength() const;
    int64_t parameterCount() const;
    torch::Device device() const { return classifier->weight.device(); }

    const Settings settings;
    const Reach reach;
    std::shared_ptr<Encoder> encoder;
    std::shared_ptr<Head> head;
    torch::nn::Linear classifier{nullptr};
    /// From an epoch's embedding. Empty unless the encoder learns β.
    torch::nn::Linear betaReadout{nullptr};
};

} // namespace nightscore::nn
