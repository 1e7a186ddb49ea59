#include "core/staging/builtin/own_network.h"

#include "core/staging/builtin/live_pass.h"

#include <numeric>

namespace nightscore::builtin {
namespace {

/// LibTorch's rows are our columns.
model::Array arrayOf(const Matrix& matrix) {
    return {.shape = {matrix.cols(), matrix.rows()},
            .values = {matrix.data(), matrix.data() + matrix.size()}};
}

model::Array listOf(std::span<const float> values) {
    return {.shape = {std::ssize(values)}, .values = {values.begin(), values.end()}};
}

model::Bundle answerOf(const NightOutput& night) {
    model::Bundle answer{.fields = {{"attention", model::Json::array()}, {"traces", model::Json::array()}},
                         .arrays = {{"probabilities", arrayOf(softmax(night.logits))}}};
    for (const auto& [name, trace] : night.traces) {
        answer.fields["traces"].push_back(name);
        answer.arrays[name] = listOf(valuesOf(trace));
    }
    for (const NightAttention& attention : night.attention) {
        const std::string number = std::to_string(answer.fields["attention"].size());
        model::Array& weights = answer.arrays["weights" + number];
        weights.shape = {std::ssize(attention.weights), night.logits.cols(),
                         attention.weights.front().rows()};
        for (const Matrix& ofHead : attention.weights)
            weights.values.insert(weights.values.end(), ofHead.data(), ofHead.data() + ofHead.size());
        answer.arrays["first_source" + number] = listOf(valuesOf(attention.firstSource));
        answer.fields["attention"].push_back(
            {{"layer", attention.layer}, {"stream", attention.stream}, {"span", attention.span}});
    }
    return answer;
}

/// As `rowsAroundSleep` in core/staging/torch/inference.h.
std::vector<Index> epochsAroundSleep(const Matrix& logits) {
    constexpr Index fiveMinutes = 10;
    constexpr Index halfAnHour = 60;
    constexpr double sustainedShare = 0.8;
    const Index count = logits.cols();
    const Eigen::ArrayX<bool> isAsleep = logits.colwise().maxCoeff().array() > logits.row(0).array();
    std::vector<Index> near;
    for (Index epoch = 0; epoch < count; ++epoch) {
        const Index first = std::max<Index>(0, epoch - fiveMinutes);
        const Index asleep =
            isAsleep.segment(first, std::min(count, epoch + fiveMinutes + 1) - first).count();
        if (double(asleep) <= sustainedShare * (2 * fiveMinutes + 1))
            continue;
        for (Index other = std::max(near.empty() ? 0 : near.back() + 1, epoch - halfAnHour);
             other < std::min(count, epoch + halfAnHour + 1); ++other)
            near.push_back(other);
    }
    if (near.empty()) {
        near.resize(count);
        std::iota(near.begin(), near.end(), 0);
    }
    return near;
}

class Network final : public OwnNetwork {
public:
    Network(Encoder encoder, Classifier classifier)
        : encoder_(std::move(encoder)), classifier_(std::move(classifier)) {}

    Result<model::Bundle> answer(const model::Bundle& request, const Progress& progress) const override {
        const model::Array& rows = request.arrays.at("rows");
        if (rows.values.empty() || rows.shape.back() != encoder_.rawWidth())
            return fail(Tr::tr("the rows do not fit the model's encoder"));
        const model::Json& kind = request.fields.at("request");
        const auto ofStretch = kind == "vary" ? &Network::vary : &Network::kernel;
        const auto answerer = kind == "stage" ? &Network::stage : ofStretch;
        ASSIGN_OR_RETURN(model::Bundle answer,
                         (this->*answerer)(matrixOf(rows.values, encoder_.rawWidth()), request, progress));
        for (const auto& [name, array] : answer.arrays)
            if (name != "scale" &&
                !std::ranges::all_of(array.values, [](float value) { return std::isfinite(value); }))
                return fail(Tr::tr("its output is not a number"));
        answer.fields.update({{"device", "cpu"}, {"fallback_reason", ""}});
        return answer;
    }

    std::unique_ptr<LivePass> live(std::int64_t window) const override {
        // What lies further back changes next to nothing.
        constexpr Index usualMost = 32;
        const Index most = std::min(classifier_.window, window > 0 ? window : usualMost);
        return livePassOf(encoder_, classifier_, classifier_.head->reach() == Reach::epoch ? 1 : most);
    }

private:
    struct EmbeddedNight {
        Matrix embeddings;
        std::vector<float> scale;
    };

    /// A first pass finds the sleep to scale on, as `embedNight` in core/staging/torch/inference.h does.
    Result<EmbeddedNight> embed(const Matrix& raw, const Classifier& classifier,
                                const Progress& progress) const {
        constexpr int mostRounds = 3;
        constexpr Index settledWithinOneIn = 50;
        EmbeddedNight night{.scale = encoder_.scaleOf(raw)};
        ASSIGN_OR_RETURN(night.embeddings, encoder_.embedNight(raw, night.scale, progress));
        Index scaledOn = raw.cols();
        for (int round = 0; round < mostRounds; ++round) {
            ASSIGN_OR_RETURN(const NightOutput first,
                             classifier.ofNight(night.embeddings, false, false, progress));
            const std::vector<Index> epochs = epochsAroundSleep(first.logits);
            if (std::abs(std::ssize(epochs) - scaledOn) * settledWithinOneIn <= scaledOn)
                break;
            scaledOn = std::ssize(epochs);
            night.scale = encoder_.scaleOf(raw(Eigen::all, epochs));
            ASSIGN_OR_RETURN(night.embeddings, encoder_.embedNight(raw, night.scale, progress));
        }
        return night;
    }

    Result<std::shared_ptr<const Head>> headOfDraw(std::uint64_t seed) const {
        if (auto head = classifier_.head->drawnAgain(seed))
            return head;
        return fail(Tr::tr("only random attention can be drawn again, or take another window"));
    }

    /// This and the next two are as in core/staging/torch/server.cpp.
    Result<model::Bundle> stage(const Matrix& raw, const model::Bundle& request,
                                const Progress& progress) const {
        const model::Json& fields = request.fields;
        const Index window = fields.value("window", 0);
        Classifier classifier = classifier_;
        if (fields.contains("draw")) {
            ASSIGN_OR_RETURN(classifier.head, headOfDraw(fields["draw"]));
        } else if (window > classifier.window) {
            RETURN_IF_ERROR(headOfDraw(0));
        }
        ASSIGN_OR_RETURN(const EmbeddedNight night, embed(raw, classifier, progress));
        if (window > 0)
            classifier.window = window;
        ASSIGN_OR_RETURN(
            model::Bundle answer,
            classifier.ofNight(night.embeddings, true, fields.value("attention", false), progress)
                .map(answerOf));
        answer.arrays["scale"] = listOf(night.scale);
        answer.arrays["mean_embedding"] = listOf(valuesOf(night.embeddings.rowwise().mean()));
        return answer;
    }

    Result<model::Bundle> vary(const Matrix& raw, const model::Bundle& request,
                               const Progress& progress) const {
        const std::vector<float>& scale = request.arrays.at("scale").values;
        const std::vector<float>& sets = request.arrays.at("sets").values;
        const std::vector<float>& blanks = request.arrays.at("blanks").values;
        if (std::ssize(scale) != encoder_.scaleSize())
            return fail(Tr::tr("the rows do not fit the model's encoder"));
        const Matrix mean = matrixOf(request.arrays.at("mean_embedding").values, embeddingWidth);
        const Index length = request.arrays.at("rows").shape[1];
        ASSIGN_OR_RETURN(const Matrix ofSets, encoder_.embedNight(raw, scale, progress));
        Matrix versions(embeddingWidth, std::ssize(blanks));
        for (Index column = 0; column < versions.cols(); ++column)
            versions.col(column) = blanks[column] > 0
                                       ? mean.col(0)
                                       : ofSets.col(Index(sets[column / length]) * length + column % length);
        const Windows windows = Windows::inARow(std::ssize(sets), length);
        NightOutput all{.logits = Matrix(stages, versions.cols())};
        if (length <= classifier_.window || classifier_.head->reach() != Reach::window) {
            ASSIGN_OR_RETURN(all.logits, classifier_.ofWindows(versions, windows, progress));
            return answerOf(all);
        }
        for (const Index start : windows.starts) {
            ASSIGN_OR_RETURN(const NightOutput one,
                             classifier_.ofNight(versions.middleCols(start, length), true, false, progress));
            all.logits.middleCols(start, length) = one.logits;
        }
        return answerOf(all);
    }

    Result<model::Bundle> kernel(const Matrix& raw, const model::Bundle& request,
                                 const Progress& progress) const {
        const Index first = request.fields.at("first");
        const Index length = request.fields.at("window");
        const int draws = request.fields.at("draws");
        assert(first >= 0 && length > 0 && first + length <= raw.cols());
        ASSIGN_OR_RETURN(const EmbeddedNight night, embed(raw, classifier_, progress));
        const Matrix window = night.embeddings.middleCols(first, length);
        Matrix mean = Matrix::Zero(length, length);
        for (int draw = 1; draw <= draws; ++draw) {
            RETURN_IF_ERROR(progress.check());
            ASSIGN_OR_RETURN(const auto head, headOfDraw(draw));
            const Matrix output = head->forward(window, Windows::inARow(1, length), false).embeddings;
            mean += productOf(output.transpose(), output) / float(draws);
        }
        return model::Bundle{
            .arrays = {{"kernel", arrayOf(mean)}, {"gram", arrayOf(productOf(window.transpose(), window))}}};
    }

    Encoder encoder_;
    Classifier classifier_;
};

} // namespace
} // namespace nightscore::builtin

namespace nightscore {

std::shared_ptr<const OwnNetwork> OwnNetwork::of(const model::ModelFile& file) {
    using namespace builtin;
    const model::Inputs inputs = model::inputsIn(file.settings);
    const auto eegRows = model::columnsOf(model::eegInputsOf("features"), inputs);
    if (file.settings.at("encoder") != "features" || !eegRows)
        return nullptr;
    Weights weights(file.weights);
    HeadSettings settings(file.settings);
    Encoder encoder(weights, inputs, *eegRows);
    Classifier classifier{.head = Head::of(file.settings, weights),
                          .output = Linear(weights, "classifier.", embeddingWidth, stages),
                          .window = settings.count("window", 1, 1024)};
    if (!classifier.head || !settings.fit() || !weights.fit())
        return nullptr;
    return std::make_shared<const Network>(std::move(encoder), std::move(classifier));
}

} // namespace nightscore
