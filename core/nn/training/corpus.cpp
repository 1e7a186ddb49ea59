#include "core/nn/training/corpus.h"

#include "core/nn/inference.h"

namespace nightscore::nn {
namespace {

int64_t between(int64_t lowest, int64_t highest, Random& random) {
    return std::uniform_int_distribution<int64_t>(lowest, highest)(random);
}

} // namespace

Corpus::Corpus(const std::string& path, const Json& nights, const Network& network, Tensor betaSlope)
    : network_(network), betaSlope_(std::move(betaSlope)),
      transitions_(torch::zeros({stageCount, stageCount})) {
    file_.rdbuf()->pubsetbuf(nullptr, 0);
    file_.open(path, std::ios::binary);
    std::vector<double> lengths;
    auto counts = transitions_.accessor<float, 2>();
    for (const Json& entry : nights) {
        Night& night = nights_.emplace_back(Night{entry.at(0), entry.at(1), {}});
        const Rows rows = read(night, 0, night.epochs);
        night.scale = network.encoder->scaleOf(rows.raw.index_select(0, rowsAroundSleep(rows.stages)));
        const auto stages = rows.stages.accessor<int64_t, 1>();
        for (int64_t epoch = 1; epoch < night.epochs; ++epoch)
            if (stages[epoch - 1] >= 0 && stages[epoch] >= 0)
                ++counts[stages[epoch - 1]][stages[epoch]];
        epochCount_ += night.epochs;
        lengths.push_back(double(night.epochs));
    }
    if (nights_.empty())
        throw std::invalid_argument("training needs nights both to learn from and to validate on");
    nightByLength_ = {lengths.begin(), lengths.end()};
}

Corpus::Rows Corpus::read(const Night& night, int64_t first, int64_t count) {
    const int64_t width = 2 + network_.encoder->rawWidth();
    const int64_t rowBytes = width * int64_t{sizeof(float)};
    const Tensor rows = torch::empty({count, width});
    file_.seekg((night.firstRow + first) * rowBytes);
    if (!file_.read(static_cast<char*>(rows.data_ptr()), count * rowBytes))
        throw std::runtime_error("the prepared training rows cannot be read");
    return {rows.select(1, 0).to(torch::kLong).clamp(-1, stageCount - 1), rows.select(1, 1),
            rows.slice(1, 2)};
}

Batch Corpus::sample(Random& random) {
    const Settings& settings = network_.settings;
    // Excerpts are scaled by themselves, as a nap or a cut recording is when it is staged.
    const bool asExcerpt = std::bernoulli_distribution(settings.number("excerpt_share", 0, 1))(random);
    int64_t length = network_.trainingLength();
    if (asExcerpt)
        length = std::min(length, between(20, 120, random));

    std::vector<const Night*> chosen(
        std::max<int64_t>(1, settings.count("batch_epochs", 2, 1 << 16) / length));
    for (const Night*& night : chosen) {
        night = &nights_[nightByLength_(random)];
        length = std::min(length, night->epochs);
    }
    std::vector<Tensor> inputs;
    std::vector<Tensor> stages;
    std::vector<Tensor> beta;
    for (const Night* night : chosen) {
        const Batch run = sampleRun(*night, length, asExcerpt, random);
        inputs.push_back(run.inputs);
        stages.push_back(run.stages);
        beta.push_back(run.beta);
    }
    const torch::Device device = network_.device();
    return {torch::stack(inputs).to(device), torch::stack(stages).to(device), torch::stack(beta).to(device)};
}

Batch Corpus::sampleRun(const Night& night, int64_t length, bool asExcerpt, Random& random) {
    const Encoder& encoder = *network_.encoder;
    const int64_t first = between(0, night.epochs - length, random);
    Tensor scale = night.scale;
    if (asExcerpt) {
        const double stretch = std::uniform_real_distribution<double>(0, 1)(random);
        const int64_t span =
            std::clamp<int64_t>(std::lround(20 * std::pow(20, stretch)), length, night.epochs);
        const int64_t start =
            std::clamp<int64_t>(first - between(0, span - length, random), 0, night.epochs - span);
        scale = encoder.scaleOf(read(night, start, span).raw);
    }
    const Rows rows = read(night, first, length);
    const auto [inputs, rawShift] = encoder.distortedInputsOf(rows.raw, scale, random);
    const bool betaMoves = rawShift.defined() && betaSlope_.defined();
    return {inputs, rows.stages, betaMoves ? rows.beta + rawShift.dot(betaSlope_) : rows.beta};
}

} // namespace nightscore::nn
