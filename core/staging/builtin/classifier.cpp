#include "core/staging/builtin/classifier.h"

#include <numeric>

namespace nightscore::builtin {
namespace {

/// Gives `take` the outputs of a few windows at a time and in order, with logits in place of the embeddings,
/// and the number of the first.
Result<> forWindows(const Classifier& classifier, const Matrix& embeddings, const Windows& windows,
                    bool keepsAttention, const Progress& progress,
                    const std::function<void(const HeadOutput&, Index)>& take) {
    // It does not follow the number of cores, so that the rounding does not either.
    const Index batch = windows.count() <= 16 ? 8 : 16;
    constexpr Index batchesAtOnce = 64;
    for (Index first = 0; first < windows.count(); first += batch * batchesAtOnce) {
        std::vector<HeadOutput> outputs(
            std::min(batchesAtOnce, (windows.count() - first + batch - 1) / batch));
        RETURN_IF_ERROR(parallelFor(std::ssize(outputs), {progress.stop}, [&](Index number) {
            const auto own = windows.starts.begin() + first + number * batch;
            Windows some{.starts = {own, own + std::min(batch, windows.starts.end() - own)},
                         .length = windows.length};
            for (Index& start : some.starts)
                start -= *own;
            HeadOutput& output = outputs[number] = classifier.head->forward(
                embeddings.middleCols(*own, some.starts.back() + some.length), some, keepsAttention);
            output.embeddings = classifier.output(output.embeddings);
            return Result<>();
        }));
        for (Index number = 0; number < std::ssize(outputs); ++number)
            take(outputs[number], first + number * batch);
    }
    return {};
}

/// Sums what overlapping windows say of each epoch.
class WindowMean {
public:
    WindowMean(const Windows& windows, Index epochs)
        : windows_(windows), totals_(Eigen::RowVectorXf::Zero(epochs)),
          sum_{.logits = Matrix::Zero(stages, epochs)} {}

    void add(const HeadOutput& output, Index firstWindow) {
        const Index length = windows_.length;
        if (firstWindow == 0)
            makeRoomFor(output);
        for (Index column = 0; column < output.embeddings.cols(); ++column) {
            const Index place = column % length;
            const Index epoch = windows_.starts[firstWindow + column / length] + place;
            // An epoch at a window's edge sees context on one side only, so it counts for less.
            const auto taper = float(std::min({place + 1, length - place, std::max<Index>(1, length / 4)}));
            totals_[epoch] += taper;
            sum_.logits.col(epoch) += taper * output.embeddings.col(column);
            for (const auto& [name, trace] : output.traces)
                sum_.traces[name][epoch] += taper * trace[column];
            for (std::size_t map = 0; map < output.attention.size(); ++map)
                for (std::size_t head = 0; const Matrix& weights : output.attention[map].weights)
                    sum_.attention[map].weights[head++].col(epoch).segment(length - 1 - place, length) +=
                        taper * weights.col(column);
        }
    }

    NightOutput mean() && {
        sum_.logits.array().rowwise() /= totals_.array();
        for (auto& [name, trace] : sum_.traces)
            trace.array() /= totals_.array();
        for (NightAttention& attention : sum_.attention)
            for (Matrix& weights : attention.weights)
                weights.array().rowwise() /= totals_.array();
        return std::move(sum_);
    }

private:
    void makeRoomFor(const HeadOutput& output) {
        const Index epochs = totals_.size();
        for (const auto& [name, trace] : output.traces)
            sum_.traces[name] = Eigen::RowVectorXf::Zero(epochs);
        Eigen::VectorXf firstSource(epochs);
        std::iota(firstSource.begin(), firstSource.end(), float(1 - windows_.length));
        for (const Attention& attention : output.attention)
            sum_.attention.push_back(
                {.layer = attention.layer,
                 .stream = attention.stream,
                 .firstSource = firstSource,
                 .weights = std::vector<Matrix>(attention.weights.size(),
                                                Matrix::Zero(2 * windows_.length - 1, epochs))});
    }

    const Windows& windows_;
    Eigen::RowVectorXf totals_;
    NightOutput sum_;
};

NightOutput classifyAtOnce(const Classifier& classifier, const Matrix& embeddings, bool keepsAttention) {
    const Index epochs = embeddings.cols();
    HeadOutput output = classifier.head->forward(embeddings, Windows::inARow(1, epochs), keepsAttention);
    NightOutput night{.logits = classifier.output(output.embeddings), .traces = std::move(output.traces)};
    for (Attention& attention : output.attention) {
        const bool isOfSummaries = attention.layout == Attention::Layout::summaries;
        Eigen::VectorXf firstSource = Eigen::VectorXf::Zero(epochs);
        for (Index epoch = 0; !isOfSummaries && epoch < epochs; ++epoch)
            firstSource[epoch] = float(epoch - epoch % attention.segmentLength);
        night.attention.push_back({.layer = attention.layer,
                                   .stream = attention.stream,
                                   .span = isOfSummaries ? attention.segmentLength : 1,
                                   .firstSource = std::move(firstSource),
                                   .weights = std::move(attention.weights)});
    }
    return night;
}

} // namespace

Result<Matrix> Classifier::ofWindows(const Matrix& embeddings, const Windows& windows,
                                     const Progress& progress) const {
    Matrix logits(stages, windows.count() * windows.length);
    RETURN_IF_ERROR(
        forWindows(*this, embeddings, windows, false, progress, [&](const HeadOutput& some, Index first) {
            logits.middleCols(first * windows.length, some.embeddings.cols()) = some.embeddings;
        }));
    return logits;
}

Result<NightOutput> Classifier::ofNight(const Matrix& embeddings, bool overlaps, bool keepsAttention,
                                        const Progress& progress) const {
    if (head->reach() != Reach::window)
        return classifyAtOnce(*this, embeddings, keepsAttention);
    const Index epochs = embeddings.cols();
    Windows windows{.length = std::min(epochs, window)};
    const Index overlappingStride = windows.length <= 16 ? 1 : windows.length / 4;
    const Index stride = overlaps ? overlappingStride : windows.length;
    for (Index start = 0; start < epochs - windows.length + stride; start += stride)
        windows.starts.push_back(std::min(start, epochs - windows.length));
    WindowMean mean(windows, epochs);
    RETURN_IF_ERROR(forWindows(*this, embeddings, windows, keepsAttention, progress,
                               std::bind_front(&WindowMean::add, &mean)));
    return std::move(mean).mean();
}

} // namespace nightscore::builtin
