#include "core/staging/torch/training/trainer.h"

#include "core/staging/torch/inference.h"
#include "core/staging/torch/training/loss.h"

#include <torch/version.h>

#include <chrono>

namespace nightscore::nn {
namespace {

void addPrefixed(Weights& all, const std::string& prefix, const Weights& part) {
    for (const auto& [name, array] : part)
        all[prefix + name] = array;
}

Weights takePrefixed(const Weights& all, const std::string& prefix) {
    Weights part;
    for (const auto& [name, array] : all)
        if (name.starts_with(prefix))
            part[name.substr(prefix.size())] = array;
    return part;
}

} // namespace

Trainer::Trainer(Network& network, Corpus& training, Corpus& validation)
    : network_(network), training_(training), validation_(validation),
      optimiser_(network.settings.number("weight_decay", 0, 10)),
      passes_(network.settings.count("passes", 1, 10'000)) {
    const Settings& settings = network.settings;
    stepsPerPass_ = std::max(training.epochCount() / settings.count("batch_epochs", 2, 1 << 16),
                             (settings.count("min_steps", 1, 1'000'000) + passes_ - 1) / passes_);

    const bool attends = settings.values().contains("heads");
    for (const auto& parameter : network.named_parameters()) {
        const bool inAttention = attends && parameter.key().starts_with("head.");
        optimiser_.add(parameter.value(),
                       settings.number(inAttention ? "attention_learning_rate" : "learning_rate", 0, 1));
    }

    const Tensor counts = training.transitions().sum(0) + 1;
    const Tensor weights = counts.pow(-settings.number("rare_stage_boost", 0, 1));
    weights[3] *= settings.number("n3_weight", 0.1, 10);
    stageWeights_ = (weights * counts.sum() / weights.dot(counts)).to(network.device());
}

model::ModelFile Trainer::run(const std::filesystem::path& checkpoint, const Report& report) {
    if (std::filesystem::exists(checkpoint)) {
        resume(checkpoint);
        report({{"resumed_after_pass", standing_.pass}});
    }
    const int64_t patience = network_.settings.count("patience", 1, 10'000);
    while (standing_.pass < passes_ && standing_.pass - standing_.bestPass < patience) {
        const auto start = std::chrono::steady_clock::now();
        network_.train();
        double loss = 0;
        for (int64_t i = 1; i <= stepsPerPass_; ++i) {
            const int64_t number = standing_.pass * stepsPerPass_ + i;
            loss += step(number) / double(stepsPerPass_);
            report({{"share", double(number) / double(passes_ * stepsPerPass_)}});
        }
        if (!std::isfinite(loss))
            throw std::runtime_error("training diverged; lower the setting learning_rate");
        ++standing_.pass;
        const double accuracy = validate();
        standing_.seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        save(checkpoint);
        report({{"pass", standing_.pass},
                {"passes", passes_},
                {"loss", loss},
                {"seconds", standing_.seconds},
                {"validation_accuracy", accuracy}});
    }

    const double temperature = calibrate();
    model::ModelFile model{network_.settings.values(),
                           {{"steps", standing_.bestPass * stepsPerPass_},
                            {"temperature", temperature},
                            {"passes", standing_.pass},
                            {"training_epochs", training_.epochCount()},
                            {"validation_loss", standing_.bestLoss},
                            {"validation_accuracy", standing_.bestAccuracy},
                            {"parameters", network_.parameterCount()},
                            {"seconds", standing_.seconds},
                            {"device", network_.device().is_cuda() ? "cuda" : "cpu"},
                            {"libtorch", TORCH_VERSION}},
                           {},
                           best_};
    const auto counts = training_.transitions().accessor<float, 2>();
    for (int64_t from = 0; from < stageCount; ++from)
        for (int64_t to = 0; to < stageCount; ++to)
            model.transitions[from][to] = counts[from][to];
    return model;
}

double Trainer::step(int64_t number) {
    const auto seed = std::uint64_t(network_.settings.count("seed", 0, INT32_MAX));
    Random random((seed << 32U) + number);
    torch::manual_seed(random());

    Tensor total = torch::zeros({}, network_.device());
    for (const auto& [name, loss] : lossesOf(network_, training_.sample(random), stageWeights_))
        total = total + loss;
    total.backward();
    torch::nn::utils::clip_grad_norm_(network_.parameters(),
                                      network_.settings.number("gradient_clip", 1e-3, 1e6));
    optimiser_.step(number, schedule(number));
    return total.item<double>();
}

/// A linear warm-up, then a linear fall to zero.
double Trainer::schedule(int64_t number) const {
    const double warmup = network_.settings.number("warmup_share", 1e-6, 0.9);
    const double share = (double(number) - 0.5) / double(passes_ * stepsPerPass_);
    return std::min(share / warmup, (1 - share) / (1 - warmup));
}

double Trainer::validate() {
    network_.eval();
    double loss = 0;
    double correct = 0;
    double scored = 0;
    for (const Corpus::Night& night : validation_.nights()) {
        const Corpus::Rows rows = validation_.read(night, 0, night.epochs);
        const Tensor logits =
            classifyNight(network_, embedNight(network_, rows.raw).embeddings, {.overlap = false}).logits;
        const Tensor stages = rows.stages.to(logits.device());
        loss += summedStageLoss(logits, stages, stageWeights_).item<double>();
        correct += (logits.argmax(1) == stages).sum().item<double>();
        scored += (stages >= 0).sum().item<double>();
    }
    loss /= std::max(scored, 1.0);
    const double accuracy = correct / std::max(scored, 1.0);

    // A few validation subjects are a noisy judge, and the falling learning rate favours later passes. So
    // a pass is passed over only where it is clearly worse than the best.
    constexpr double tolerance = 1.05;
    if (loss < standing_.bestLoss * tolerance) {
        standing_.bestPass = standing_.pass;
        standing_.bestLoss = std::min(loss, standing_.bestLoss);
        standing_.bestAccuracy = accuracy;
        best_ = weightsOf(network_);
    }
    return accuracy;
}

double Trainer::calibrate() {
    const torch::NoGradGuard noGradients;
    loadWeights(network_, best_);
    network_.eval();
    const Tensor temperatures = torch::logspace(-1, 1, 41, 2.0);
    Tensor losses = torch::zeros_like(temperatures);
    for (const Corpus::Night& night : validation_.nights()) {
        const Corpus::Rows rows = validation_.read(night, 0, night.epochs);
        const Tensor logits =
            classifyNight(network_, embedNight(network_, rows.raw).embeddings, {}).logits.cpu();
        for (int64_t i = 0; i < temperatures.size(0); ++i)
            losses[i] += summedStageLoss(logits / temperatures[i], rows.stages, torch::ones({stageCount}));
    }
    // Half of the way, since a few subjects differ much in how hard they are.
    const double temperature = std::sqrt(temperatures[losses.argmin()].item<double>());
    for (const Tensor& parameter : network_.classifier->parameters())
        parameter.div_(temperature);
    best_ = weightsOf(network_);
    return temperature;
}

void Trainer::save(const std::filesystem::path& checkpoint) const {
    model::Bundle bundle{{{"standing", standing_}}};
    addPrefixed(bundle.arrays, "network/", weightsOf(network_));
    addPrefixed(bundle.arrays, "optimiser/", weightsOf(optimiser_));
    addPrefixed(bundle.arrays, "best/", best_);
    if (const auto written = model::writeBundle(checkpoint, bundle); !written)
        throw std::runtime_error("cannot write the checkpoint " + checkpoint.string() + ": " +
                                 written.error());
}

void Trainer::resume(const std::filesystem::path& checkpoint) {
    const auto bundle = model::readBundle(checkpoint);
    if (!bundle)
        throw std::runtime_error("cannot resume from " + checkpoint.string() + ": " + bundle.error() +
                                 "; delete it to start again");
    standing_ = bundle->fields.at("standing");
    loadWeights(network_, takePrefixed(bundle->arrays, "network/"));
    loadWeights(optimiser_, takePrefixed(bundle->arrays, "optimiser/"));
    best_ = takePrefixed(bundle->arrays, "best/");
}

} // namespace nightscore::nn
