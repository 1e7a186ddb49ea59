#include "core/staging/torch/training/loss.h"

namespace nightscore::nn {

Tensor summedStageLoss(const Tensor& logits, const Tensor& stages, const Tensor& stageWeights) {
    return torch::nll_loss(logits.reshape({-1, stageCount}).log_softmax(-1), stages.flatten(), stageWeights,
                           at::Reduction::Sum, -1);
}

std::map<std::string, Tensor> lossesOf(Network& network, const Batch& batch, const Tensor& stageWeights) {
    const Tensor embeddings = network.encoder->forward(batch.inputs.flatten(0, 1));
    HeadOutput output = network.head->forward(embeddings.unflatten(0, batch.stages.sizes()));
    if (network.betaReadout)
        output.traces["beta_predicted"] = network.betaReadout(embeddings).view(batch.stages.sizes());
    if (const Tensor drift = network.encoder->drift(); drift.defined())
        output.drift = output.drift.defined() ? output.drift + drift : drift;

    std::map<std::string, Tensor> losses;
    losses["stages"] = summedStageLoss(network.classifier(output.embeddings), batch.stages, stageWeights) /
                       (batch.stages >= 0).sum().clamp_min(1);
    if (const auto predicted = output.traces.find("beta_predicted"); predicted != output.traces.end()) {
        const Tensor known = batch.beta.isfinite();
        const Tensor error = (predicted->second - batch.beta.nan_to_num()) * known;
        losses["beta"] =
            network.settings.number("beta_weight", 0, 100) * error.square().sum() / known.sum().clamp_min(1);
    }
    if (output.drift.defined())
        losses["drift"] = network.settings.number("drift_weight", 0, 100) * output.drift;
    return losses;
}

} // namespace nightscore::nn
