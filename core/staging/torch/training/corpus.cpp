#include "core/staging/torch/training/corpus.h"

#include "core/staging/torch/inference.h"

namespace nightscore::nn {
namespace {

int64_t between(int64_t lowest, int64_t highest, Random& random) {
    return std::uniform_int_distribution<int64_t>(lowest, highest)(random);
}

/// The stage and β.
constexpr int64_t labelColumns = 2;

constexpr std::array placements{Placement{},
                                Placement{.hasOneEye = true},
                                Placement{.towardsBack = 0.3F},
                                Placement{.towardsBack = 0.5F, .hasOneEye = true},
                                Placement{.towardsBack = 0.6F},
                                Placement{.towardsBack = 0.8F}};

bool happens(double chance, Random& random) {
    return std::bernoulli_distribution(chance)(random);
}

} // namespace

Corpus::Corpus(const std::string& path, model::Inputs columns, const Json& nights, const Network& network,
               Tensor betaSlope)
    : network_(network), columns_(std::move(columns)), betaSlope_(std::move(betaSlope)),
      transitions_(torch::zeros({stageCount, stageCount})) {
    const auto taken = model::columnsOf(network.settings.inputs(), columns_);
    if (!taken)
        throw std::invalid_argument("the training rows lack one of the network's inputs");
    takenColumns_ = torch::tensor(*taken);
    file_.rdbuf()->pubsetbuf(nullptr, 0);
    file_.open(path, std::ios::binary);
    std::vector<double> lengths;
    for (const Json& entry : nights) {
        addNight(entry.at(0), entry.at(1));
        lengths.push_back(double(nights_.back().epochs));
    }
    if (nights_.empty())
        throw std::invalid_argument("training needs nights both to learn from and to validate on");
    nightByLength_ = {lengths.begin(), lengths.end()};
}

void Corpus::addNight(int64_t firstRow, int64_t epochs) {
    const OtherLeads otherLeads(columns_, readStored(firstRow, epochs).slice(1, labelColumns));
    Night& night =
        nights_.emplace_back(Night{.firstRow = firstRow, .epochs = epochs, .otherLeads = otherLeads});
    const Tensor scored = read(night, 0, epochs).stages;
    const Tensor aroundSleep = rowsAroundSleep(scored);
    for (const Placement& placement :
         std::span(placements).first(otherLeads.arePossible() ? placements.size() : 1))
        night.scales.push_back(
            network_.encoder->scaleOf(read(night, 0, epochs, placement).raw.index_select(0, aroundSleep)));
    auto counts = transitions_.accessor<float, 2>();
    const auto stages = scored.accessor<int64_t, 1>();
    for (int64_t epoch = 1; epoch < epochs; ++epoch) {
        if (stages[epoch - 1] >= 0 && stages[epoch] >= 0)
            ++counts[stages[epoch - 1]][stages[epoch]];
        if (stages[epoch - 1] > 0 && stages[epoch] == 0)
            night.awakenings.push_back(epoch);
    }
    epochCount_ += epochs;
}

Tensor Corpus::readStored(int64_t firstRow, int64_t count) {
    const int64_t width = labelColumns + model::widthOf(columns_);
    const int64_t rowBytes = width * int64_t{sizeof(float)};
    Tensor rows = torch::empty({count, width});
    file_.seekg(firstRow * rowBytes);
    if (!file_.read(static_cast<char*>(rows.data_ptr()), count * rowBytes))
        throw std::runtime_error("the prepared training rows cannot be read");
    return rows;
}

Corpus::Rows Corpus::read(const Night& night, int64_t first, int64_t count, const Placement& placement) {
    const Tensor rows = readStored(night.firstRow + first, count);
    const Tensor measured = rows.slice(1, labelColumns);
    const auto betaByEeg = [&] { return measured.slice(1, 0, betaSlope_.size(0)).matmul(betaSlope_); };
    const bool betaMoves = betaSlope_.defined() && placement.towardsBack > 0;
    Tensor beta = betaMoves ? rows.select(1, 1) - betaByEeg() : rows.select(1, 1);
    night.otherLeads.move(measured, placement);
    if (betaMoves)
        beta += betaByEeg();
    return {.stages = rows.select(1, 0).to(torch::kLong).clamp(-1, stageCount - 1),
            .beta = beta,
            .raw = measured.index_select(1, takenColumns_)};
}

void Corpus::fragment(const Rows& run, const Night& night, const Placement& placement, Random& random) {
    constexpr int64_t longestPiece = 5;
    constexpr int64_t longestPause = 16;
    const int64_t length = run.stages.size(0);
    for (int64_t at = between(0, longestPause, random); at < length; at += between(2, longestPause, random)) {
        const int64_t first = night.awakenings[between(0, std::ssize(night.awakenings) - 1, random)];
        const int64_t count = std::min({between(1, longestPiece, random), length - at, night.epochs - first});
        const Rows piece = read(night, first, count, placement);
        run.stages.narrow(0, at, count).copy_(piece.stages);
        run.beta.narrow(0, at, count).copy_(piece.beta);
        run.raw.narrow(0, at, count).copy_(piece.raw);
        at += count;
    }
}

Batch Corpus::sample(Random& random) {
    const Settings& settings = network_.settings;
    // Excerpts are scaled by themselves, as a nap or a cut recording is when it is staged.
    const bool asExcerpt = happens(settings.number("excerpt_share", 0, 1), random);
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
    const Settings& settings = network_.settings;
    const bool isMoved =
        night.otherLeads.arePossible() && happens(settings.number("other_lead_share", 0, 1), random);
    const int64_t placed = isMoved ? between(1, placements.size() - 1, random) : 0;
    const Placement& placement = placements[placed];
    Tensor scale = night.scales[placed];
    if (asExcerpt) {
        const double stretch = std::uniform_real_distribution<double>(0, 1)(random);
        const int64_t span =
            std::clamp<int64_t>(std::lround(20 * std::pow(20, stretch)), length, night.epochs);
        const int64_t start =
            std::clamp<int64_t>(first - between(0, span - length, random), 0, night.epochs - span);
        scale = encoder.scaleOf(read(night, start, span, placement).raw);
    }
    const Rows rows = read(night, first, length, placement);
    if (!night.awakenings.empty() && happens(settings.number("fragmented_share", 0, 1), random))
        fragment(rows, night, placement, random);
    const auto [inputs, rawShift] = encoder.distortedInputsOf(rows.raw, scale, random);
    const bool betaMoves = rawShift.defined() && betaSlope_.defined();
    return {inputs, rows.stages, betaMoves ? rows.beta + rawShift.dot(betaSlope_) : rows.beta};
}

} // namespace nightscore::nn
