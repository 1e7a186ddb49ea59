#include "core/staging/torch/server.h"

#include "core/staging/model/pipe.h"
#include "core/staging/torch/device.h"
#include "core/staging/torch/heads/ra.h"
#include "core/staging/torch/inference.h"
#include "core/staging/torch/training/trainer.h"

namespace nightscore::nn {
namespace {

using model::Bundle;

std::shared_ptr<Network> loadNetwork(const std::string& path, torch::Device device) {
    const auto model = model::readModelFile(path);
    if (!model)
        throw std::invalid_argument(model.error());
    auto network = std::make_shared<Network>(Settings(model->settings));
    loadWeights(*network, model->weights);
    network->to(device);
    network->eval();
    return network;
}

RandomAttention& randomAttentionOf(Network& network) {
    auto* head = dynamic_cast<RandomAttention*>(network.head.get());
    if (head == nullptr)
        throw std::invalid_argument("only random attention can be drawn again");
    return *head;
}

Bundle answerStage(const Bundle& request, torch::Device device) {
    const Json& fields = request.fields;
    const auto network = loadNetwork(fields.at("model"), device);
    if (fields.contains("draw"))
        randomAttentionOf(*network).draw(fields["draw"]);
    const auto [embeddings, scale] = embedNight(*network, toTensor(request.arrays.at("rows")));
    NightOutput night = classifyNight(
        *network, embeddings,
        {.window = fields.value("window", 0), .keepAttention = fields.value("attention", false)});
    if (network->betaReadout)
        night.traces["beta_predicted"] = network->betaReadout(embeddings).flatten();
    if (!night.logits.isfinite().all().item<bool>())
        throw std::runtime_error("its output is not a number");

    Bundle answer{{{"attention", Json::array()}, {"traces", Json::array()}}};
    answer.arrays["probabilities"] = toArray(night.logits.softmax(1));
    answer.arrays["scale"] = toArray(scale.flatten());
    answer.arrays["mean_embedding"] = toArray(embeddings.mean(0));
    for (const auto& [name, trace] : night.traces) {
        answer.fields["traces"].push_back(name);
        answer.arrays[name] = toArray(trace);
    }
    for (const NightAttention& attention : night.attention) {
        const std::string number = std::to_string(answer.fields["attention"].size());
        answer.arrays["weights" + number] = toArray(attention.weights);
        answer.arrays["first_source" + number] = toArray(attention.firstSource);
        answer.fields["attention"].push_back(
            {{"layer", attention.layer}, {"stream", attention.stream}, {"span", attention.span}});
    }
    return answer;
}

/// Stages versions of a stretch of a staged night. `rows` is sets × epochs × columns. Each version takes the
/// set that `sets` names, with the night's mean embedding in the epochs that `blanks` marks.
Bundle answerVary(const Bundle& request, torch::Device device) {
    const auto network = loadNetwork(request.fields.at("model"), device);
    const auto array = [&](const char* name) { return toTensor(request.arrays.at(name)); };
    const Tensor rows = array("rows");
    const Tensor scale = array("scale");
    if (rows.dim() != 3 || rows.size(2) != network->encoder->rawWidth() ||
        scale.numel() != network->encoder->scaleOf(rows[0]).numel())
        throw std::invalid_argument("the rows do not fit the model's encoder");
    const Tensor embeddings = embedRows(*network, rows.flatten(0, 1), scale).unflatten(0, {rows.size(0), -1});
    const Tensor versions =
        torch::where(array("blanks").to(device).unsqueeze(2) > 0, array("mean_embedding").to(device),
                     embeddings.index_select(0, array("sets").to(device, torch::kLong)));
    return {Json::object(),
            {{"probabilities", toArray(classifyVersions(*network, versions).flatten(0, 1).softmax(1))}}};
}

/// For a window of embeddings Z, gives Z·Zᵀ and the mean of O·Oᵀ over draws of the projections.
Bundle answerKernel(const Bundle& request, torch::Device device) {
    const torch::NoGradGuard noGradients;
    const Json& fields = request.fields;
    const auto network = loadNetwork(fields.at("model"), device);
    RandomAttention& head = randomAttentionOf(*network);
    const Tensor window =
        embedNight(*network, toTensor(request.arrays.at("rows")))
            .embeddings.narrow(0, fields.at("first").get<int64_t>(), fields.at("window").get<int64_t>());
    const int draws = fields.at("draws");
    Tensor kernel = torch::zeros({window.size(0), window.size(0)}, device);
    for (int draw = 1; draw <= draws; ++draw) {
        head.draw(draw);
        const Tensor output = head.forward(window.unsqueeze(0)).embeddings[0];
        kernel += output.matmul(output.t()) / draws;
    }
    return {Json::object(), {{"kernel", toArray(kernel)}, {"gram", toArray(window.matmul(window.t()))}}};
}

Bundle answerTrain(const Bundle& request, torch::Device device, const Trainer::Report& report) {
    const Json& fields = request.fields;
    Network network{Settings(fields.at("settings"))};
    if (fields.contains("initial"))
        loadWeights(network, weightsOf(*loadNetwork(fields["initial"], torch::kCPU)));
    network.to(device);
    const auto slope = request.arrays.find("beta_slope");
    const Tensor betaSlope = slope == request.arrays.end() ? Tensor() : toTensor(slope->second);
    const model::Inputs columns = fields.at("columns");
    Corpus training(fields.at("rows"), columns, fields.at("training"), network, betaSlope);
    Corpus validation(fields.at("rows"), columns, fields.at("validation"), network, betaSlope);
    return toBundle(
        Trainer(network, training, validation).run(fields.at("checkpoint").get<std::string>(), report));
}

Bundle answerDescribe(const Bundle& request) {
    const Network network{Settings(request.fields.at("settings"))};
    return {{{"settings", network.settings.values()}, {"parameters", network.parameterCount()}}};
}

Bundle answerTo(const Bundle& request, const Trainer::Report& report) {
    if (const Json version = model::pipeVersionOf(request); version != model::pipeVersion)
        throw std::invalid_argument("nightscore-nn speaks version " + std::to_string(model::pipeVersion) +
                                    " of the pipe, and was asked in " +
                                    (version.is_null() ? "none" : "version " + version.dump()));
    const Json& fields = request.fields;
    const DeviceChoice choice = chooseDevice(fields.value("device", "cpu"));
    torch::set_num_threads(fields.value("threads", 1));

    const std::string kind = fields.at("request");
    Bundle answer;
    if (kind == "stage")
        answer = answerStage(request, choice.device);
    else if (kind == "vary")
        answer = answerVary(request, choice.device);
    else if (kind == "kernel")
        answer = answerKernel(request, choice.device);
    else if (kind == "train")
        answer = answerTrain(request, choice.device, report);
    else if (kind == "describe")
        answer = answerDescribe(request);
    else
        throw std::invalid_argument("there is no request '" + kind + "'");
    answer.fields["device"] = choice.device.is_cuda() ? "cuda" : "cpu";
    answer.fields["fallback_reason"] = choice.fallbackReason;
    return answer;
}

} // namespace

void serve(const model::ReadExactly& read, const std::function<void(const Bundle&)>& send) {
    const auto reply = [&](Bundle message) {
        message.fields[model::pipeVersionField] = model::pipeVersion;
        send(message);
    };
    while (const auto request = model::decode(read)) {
        try {
            reply(answerTo(*request, [&](const Json& progress) { reply({{{"progress", progress}}}); }));
        } catch (const c10::OutOfMemoryError& error) {
            reply({{{"error", error.what_without_backtrace()}, {"gpu_memory", true}}});
        } catch (const c10::Error& error) {
            reply({{{"error", error.what_without_backtrace()}}});
        } catch (const std::exception& error) {
            reply({{{"error", error.what()}}});
        }
    }
}

} // namespace nightscore::nn
