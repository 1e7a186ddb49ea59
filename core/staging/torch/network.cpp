#include "core/staging/torch/network.h"

namespace nightscore::nn {

Network::Network(Settings chosen)
    : settings(std::move(chosen)), reach(headKind(settings.text("head")).reach) {
    torch::manual_seed(settings.count("seed", 0, INT32_MAX));
    encoder = register_module("encoder", makeEncoder(settings));
    head = register_module("head", headKind(settings.text("head")).make(settings));
    classifier = register_module("classifier", torch::nn::Linear(embeddingWidth, stageCount));
    if (encoderKind(settings.text("encoder")).learnsBeta) {
        constexpr double usualBeta = 2;
        betaReadout = register_module("beta_readout", torch::nn::Linear(embeddingWidth, 1));
        torch::nn::init::constant_(betaReadout->bias, usualBeta);
    }
}

int64_t Network::trainingLength() const {
    return reach == Reach::night ? settings.count("training_length", 1, 4096)
                                 : settings.count("window", 1, 1024);
}

int64_t Network::parameterCount() const {
    int64_t count = 0;
    for (const Tensor& parameter : parameters())
        count += parameter.numel();
    return count;
}

} // namespace nightscore::nn
