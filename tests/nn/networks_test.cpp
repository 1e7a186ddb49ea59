#include "core/staging/model/model_file.h"
#include "core/staging/torch/arrays.h"
#include "core/staging/torch/device.h"
#include "core/staging/torch/heads/gru_pass.h"
#include "core/staging/torch/inference.h"
#include "core/staging/torch/training/adamw.h"
#include "core/staging/torch/training/loss.h"

#include <chrono>
#include <iostream>

namespace nightscore::nn {

namespace {

void check(bool holds, const std::string& claim) {
    std::cout << (holds ? "PASS " : "FAIL ") << claim << '\n';
    if (!holds)
        throw std::runtime_error(claim);
}

Settings settingsOf(const std::string& head, const std::string& encoder = "features") {
    return Settings({{"encoder", encoder}, {"head", head}});
}

/// Made-up rows of about the size of real features, drifting as a night's do.
Tensor madeUpRows(int64_t epochs) {
    const Tensor typical = torch::tensor(
        {3.4, 2.8, 2.3, 2.0, 1.4, 0.8, 3.6, 3.7, 4.3, 5.0, 5.7, 6.5, 0.7, 0.12, 0.05, 0.03, 0.01, 2.6, 11.0});
    const Tensor drift = torch::sin(torch::arange(epochs).unsqueeze(1) / 30 + 6 * torch::rand({19}));
    return (typical * (1 + 0.08 * drift + 0.02 * torch::randn({epochs, 19}))).to(torch::kFloat);
}

Batch madeUpBatch(const Network& network, const Tensor& raw) {
    const Tensor inputs =
        network.encoder->inputsOf(raw, network.encoder->scaleOf(raw)).unflatten(0, {-1, 10});
    const auto device = network.device();
    return {inputs.to(device), torch::randint(stageCount, {inputs.size(0), 10}, torch::kLong).to(device),
            torch::rand({inputs.size(0), 10}).to(device)};
}

/// Returns the last loss as a share of the first.
double trainBriefly(Network& network, const Batch& batch, int steps) {
    AdamW optimiser(0.01);
    for (const Tensor& parameter : network.parameters())
        optimiser.add(parameter, 2e-3);
    std::vector<double> losses;
    for (int step = 1; step <= steps; ++step) {
        const Tensor loss =
            lossesOf(network, batch, torch::ones({stageCount}, network.device())).at("stages");
        loss.backward();
        optimiser.step(step, 1);
        losses.push_back(loss.item<double>());
    }
    return losses.back() / losses.front();
}

constexpr std::array allHeads{"none", "ra", "lstm", "gru", "transformer", "rgflow", "hmha"};

void everyHeadLearnsOnBothEncoders() {
    for (const std::string head : allHeads) {
        Network onFeatures(settingsOf(head));
        check(trainBriefly(onFeatures, madeUpBatch(onFeatures, madeUpRows(40)), 10) < 0.98,
              head + " learns on features");
        Network onWaves(settingsOf(head, "microsleepnet"));
        check(trainBriefly(onWaves, madeUpBatch(onWaves, torch::randn({10, 3000})), 4) < 1,
              head + " learns on waveforms");
    }
    check(Network(settingsOf("none", "microsleepnet")).parameterCount() == 48'226,
          "MicroSleepNet has 48,226 parameters");
}

void onlyTemporalHeadsSeeTheirNeighbours() {
    for (const std::string head : allHeads) {
        const Network network(settingsOf(head));
        const Tensor embeddings = torch::randn({1, 10, embeddingWidth});
        const auto fifthWith = [&](int64_t changed) {
            const Tensor other = embeddings.clone();
            other[0][changed] = torch::randn({embeddingWidth});
            return network.head->forward(other).embeddings[0][5];
        };
        const Tensor plain = network.head->forward(embeddings).embeddings[0][5];
        const bool alone = head == "none";
        check(torch::equal(plain, fifthWith(3)) == alone && torch::equal(plain, fifthWith(7)) == alone,
              head + " looks both ways, unless it is none");
    }
}

void randomAttentionStaysAsDrawn() {
    Network network(settingsOf("ra"));
    const std::string drawn = model::checksumOf(weightsOf(*network.head));
    const std::string encoder = model::checksumOf(weightsOf(*network.encoder));
    trainBriefly(network, madeUpBatch(network, madeUpRows(40)), 5);
    check(weightsOf(*network.head).size() == 2 && model::checksumOf(weightsOf(*network.head)) == drawn,
          "ra's projections are the same after training");
    check(model::checksumOf(weightsOf(*network.encoder)) != encoder, "the encoder below it has learned");

    network.eval();
    const Tensor embeddings = embedNight(network, madeUpRows(57)).embeddings;
    const NightOutput night = classifyNight(network, embeddings, {.keepAttention = true});
    const Tensor weights = night.attention.at(0).weights[0];
    const Tensor sources =
        (night.attention[0].firstSource.unsqueeze(1) + torch::arange(weights.size(1))).clamp(0, 56);
    const Tensor rebuilt = (weights.unsqueeze(2) * embeddings.index({sources})).sum(1);
    check(torch::allclose(network.classifier(rebuilt), night.logits, 1e-4, 1e-4),
          "the weights shown rebuild ra's output");
}

void hmhaMasksPaddingAndSeesTheWholeNight() {
    const Network padded(settingsOf("hmha"));
    const Network exact(Settings({{"encoder", "features"}, {"head", "hmha"}, {"segment", 40}}));
    loadWeights(*exact.head, weightsOf(*padded.head));
    const Tensor brief = torch::randn({1, 40, embeddingWidth});
    check(torch::allclose(padded.head->forward(brief).embeddings, exact.head->forward(brief).embeddings, 1e-4,
                          1e-5),
          "padding does not change hmha's result");
    const Tensor night = torch::randn({1, 300, embeddingWidth});
    const Tensor first = padded.head->forward(night).embeddings[0][0];
    night[0][290] += 20;
    check(!torch::allclose(first, padded.head->forward(night).embeddings[0][0], 1e-5, 1e-5),
          "a distant epoch does");
}

void eachLossOfRgflowHasAGradient() {
    for (const std::string name : {"stages", "beta", "drift"}) {
        Network network(settingsOf("rgflow"));
        lossesOf(network, madeUpBatch(network, madeUpRows(40)), torch::ones({stageCount}))
            .at(name)
            .backward();
        const auto parameters = network.head->parameters();
        check(std::ranges::any_of(parameters,
                                  [](const Tensor& parameter) {
                                      return parameter.grad().defined() &&
                                             parameter.grad().abs().sum().item<double>() > 0;
                                  }),
              "rgflow's loss on " + name + " has a gradient");
    }
}

void theRgflowEncoderLearnsBetaWithOneGammaAHead() {
    Network network(settingsOf("none", "rgflow"));
    const Batch batch = madeUpBatch(network, torch::randn({10, 3000}));
    const Tensor gamma = network.named_parameters()["encoder.block0.gamma"];
    check(gamma.sizes() == at::IntArrayRef{4}, "each attention head of the rgflow encoder has one gamma");
    for (const std::string name : {"stages", "beta", "drift"}) {
        const Tensor loss = lossesOf(network, batch, torch::ones({stageCount})).at(name);
        check(torch::autograd::grad({loss}, {gamma})[0].abs().sum().item<double>() > 0,
              "the loss on " + name + " reaches it");
    }
    check(trainBriefly(network, batch, 6) < 1, "and the encoder learns");
}

void theGruIsLibTorchs() {
    torch::nn::GRU gru(torch::nn::GRUOptions(12, 6).num_layers(2).bidirectional(true).batch_first(true));
    const Tensor sequences = torch::randn({3, 17, 12}).requires_grad_();
    const Tensor weights = torch::randn({3, 17, 12});
    std::vector<Tensor> sources = gru->parameters();
    sources.push_back(sequences);
    const Tensor ours = runCell(gru, sequences);
    const Tensor theirs = std::get<0>(gru->forward(sequences));
    check(ours.allclose(theirs, 1e-4, 1e-5), "the GRU's output is LibTorch's");
    check(std::ranges::equal(torch::autograd::grad({(ours * weights).sum()}, sources),
                             torch::autograd::grad({(theirs * weights).sum()}, sources),
                             [](const Tensor& a, const Tensor& b) { return a.allclose(b, 1e-3, 1e-4); }),
          "and so are its gradients");
}

void bothEncodersJoinAChinThatMayFail() {
    for (const std::string encoder : {"features", "microsleepnet"}) {
        model::Inputs inputs = model::eegInputsOf(encoder);
        inputs.insert(inputs.begin(), {.name = "chin_tone", .role = "chin"});
        Network network(Settings({{"encoder", encoder}, {"head", "none"}, {"inputs", inputs}}));
        network.eval();
        const Tensor eeg = encoder == "features" ? madeUpRows(10) : torch::randn({10, 3000});
        const auto embeddingsWith = [&](const Tensor& chin) {
            const Tensor raw = torch::cat({chin, eeg}, 1);
            return embedRows(network, raw, network.encoder->scaleOf(raw));
        };
        const Tensor chin = torch::randn({10, 1});
        const Tensor without = embeddingsWith(chin * NAN);
        check(without.isfinite().all().item<bool>() && !embeddingsWith(chin).allclose(without, 0, 1e-2),
              encoder + " reads the chin, and does without");
        check(embeddingsWith(chin).allclose(embeddingsWith(chin + 5), 0, 1e-4), "its gain does not count");
        chin.slice(0, 5).fill_(NAN);
        check(embeddingsWith(chin).slice(0, 5).allclose(without.slice(0, 5), 0, 1e-5),
              "where it has failed, the EEG is read alone");
    }
}

void cudaAgreesWithTheCpu(const std::string& models) {
    const Tensor rows = torch::cat({madeUpRows(5000), torch::randn({5000, 9})}, 1);
    for (const std::string head : allHeads) {
        const auto model =
            model::readModelFile(std::filesystem::path(models) / (head + ".safetensors")).value();
        std::vector<Tensor> probabilities;
        for (const char* device : {"cpu", "cuda"}) {
            Network network{Settings(model.settings)};
            loadWeights(network, model.weights);
            network.to(chooseDevice(device).device);
            network.eval();
            probabilities.push_back(
                classifyNight(network, embedNight(network, rows).embeddings, {}).logits.softmax(1).cpu());
            network.train();
            const auto start = std::chrono::steady_clock::now();
            trainBriefly(network, madeUpBatch(network, rows.slice(0, 0, 2000)), 50);
            std::cout << head << " on " << device << ": 50 training steps in "
                      << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()
                      << " s\n";
        }
        check((probabilities[0] - probabilities[1]).abs().max().item<double>() < 1e-3,
              head + ": probabilities agree within 1e-3");
        check((probabilities[0].argmax(1) != probabilities[1].argmax(1)).sum().item<int64_t>() <= 5,
              head + ": 99.9% of stages agree");
    }
}

void cudaRepeatsItsTraining() {
    for (const std::string head : allHeads) {
        std::vector<std::string> checksums;
        for (int run = 0; run < 2; ++run) {
            Network network(settingsOf(head));
            network.to(chooseDevice("cuda").device);
            trainBriefly(network, madeUpBatch(network, madeUpRows(2000)), 20);
            checksums.push_back(model::checksumOf(weightsOf(network)));
        }
        check(checksums[0] == checksums[1], head + ": two trainings on the GPU give the same weights");
    }
}

int run(const std::string& device, const std::string& models) {
    torch::manual_seed(1);
    torch::set_num_threads(1);
    if (device == "cuda" && !torch::cuda::is_available()) {
        std::cout << "Skipped: this LibTorch has no GPU.\n";
        return 77;
    }
    if (device == "cuda") {
        cudaAgreesWithTheCpu(models);
        cudaRepeatsItsTraining();
        return 0;
    }
    for (const auto test :
         {everyHeadLearnsOnBothEncoders, onlyTemporalHeadsSeeTheirNeighbours, randomAttentionStaysAsDrawn,
          hmhaMasksPaddingAndSeesTheWholeNight, eachLossOfRgflowHasAGradient,
          theRgflowEncoderLearnsBetaWithOneGammaAHead, theGruIsLibTorchs, bothEncodersJoinAChinThatMayFail})
        test();
    return 0;
}

} // namespace

} // namespace nightscore::nn

int main(int argc, char** argv) {
    try {
        return argc == 3 ? nightscore::nn::run(argv[1], argv[2]) : 2;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
