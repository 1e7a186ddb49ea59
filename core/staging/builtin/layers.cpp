#include "core/staging/builtin/layers.h"

#include "core/staging/builtin/gates.h"
#include "core/staging/builtin/product.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <numbers>
#include <numeric>

namespace nightscore::builtin {

Work& Work::ofThisThread() {
    thread_local Work work;
    return work;
}

std::vector<float> Weights::take(const std::string& name, const std::vector<std::int64_t>& shape) {
    ++taken_;
    if (const auto found = arrays_.find(name); found != arrays_.end() && found->second.shape == shape)
        return found->second.values;
    hasAll_ = false;
    return std::vector<float>(std::reduce(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies()));
}

Matrix Weights::matrix(const std::string& name, Index rows, Index columns) {
    using ByRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    return ByRows::Map(take(name, {rows, columns}).data(), rows, columns);
}

Eigen::VectorXf Weights::vector(const std::string& name, Index size) {
    return Eigen::VectorXf::Map(take(name, {size}).data(), size);
}

Linear::Linear(Weights& weights, const std::string& before, Index inputs, Index outputs,
               const std::string& after)
    : weight(weights.matrix(before + "weight" + after, outputs, inputs)),
      bias(weights.vector(before + "bias" + after, outputs)) {}

Matrix productOf(const Matrix& factors, const Columns& inputs, const float* bias) {
    const Eigen::VectorXf zeros = Eigen::VectorXf::Zero(bias == nullptr ? factors.rows() : 0);
    if (bias == nullptr)
        bias = zeros.data();
    if (factors.rows() < AffineProduct::leastRows)
        return (factors * inputs).colwise() + Eigen::VectorXf::Map(bias, factors.rows());
    Matrix outputs(factors.rows(), inputs.cols());
    compute({.weights = factors.data(),
             .bias = bias,
             .inputs = inputs.data(),
             .outputs = outputs.data(),
             .rows = outputs.rows(),
             .columns = outputs.cols(),
             .depth = inputs.rows(),
             .inputStride = inputs.outerStride()});
    return outputs;
}

Matrix Linear::operator()(const Columns& inputs) const {
    Work::ofThisThread().multiplyAdds += weight.size() * inputs.cols();
    Work::ofThisThread().values += weight.rows() * inputs.cols();
    return productOf(weight, inputs, bias.data());
}

LayerNorm::LayerNorm(Weights& weights, const std::string& name, Index width)
    : gain(weights.vector(name + "weight", width)), bias(weights.vector(name + "bias", width)) {}

Matrix LayerNorm::operator()(Matrix values) const {
    constexpr float epsilon = 1e-5F;
    for (auto column : values.colwise()) {
        column.array() -= column.mean();
        const float deviation = std::sqrt(column.squaredNorm() / float(column.size()) + epsilon);
        column = column.cwiseProduct(gain) / deviation + bias;
    }
    return values;
}

Matrix gelu(Matrix values) {
    values = values.array() * (0.5F + 0.5F * (values.array() * (std::numbers::sqrt2_v<float> / 2)).erf());
    return values;
}

Matrix softmax(Matrix scores) {
    for (auto column : scores.colwise())
        column.array() -= column.maxCoeff();
    // What is lower would come out denormal, which slows all that follows.
    constexpr float lowest = -60;
    scores = scores.array().max(lowest).exp();
    for (auto column : scores.colwise())
        column /= column.sum();
    return scores;
}

RecurrentLayer::RecurrentLayer(Weights& weights, const std::string& name, int layer, Index inputs,
                               Index state, Cell cell)
    : cell_(cell) {
    const Index gates = cell == Cell::gru ? 3 : 4;
    for (const char* way : {"", "_reverse"}) {
        const std::string ending = "_l" + std::to_string(layer) + way;
        directions_.push_back({.fromInput = Linear(weights, name, inputs, gates * state, "_ih" + ending),
                               .fromState = Linear(weights, name, state, gates * state, "_hh" + ending)});
    }
}

Matrix RecurrentLayer::operator()(const Columns& inputs, std::span<const Index> starts, Index length) const {
    const Index size = directions_.front().fromState.weight.cols();
    const Index windows = std::ssize(starts);
    Matrix outputs(2 * size, windows * length);
    for (const bool isBackwards : {false, true}) {
        const Direction& direction = directions_[isBackwards ? 1 : 0];
        // Once for an epoch, however many windows hold it.
        const Matrix fromInputs = direction.fromInput(inputs);
        Matrix states = Matrix::Zero(size, windows);
        Matrix memories = states;
        for (Index step = 0; step < length; ++step) {
            const Index place = isBackwards ? length - 1 - step : step;
            const Matrix fromStates = direction.fromState(states);
            for (Index window = 0; window < windows; ++window) {
                const GateSums sums{.ofInput = fromInputs.col(starts[window] + place).data(),
                                    .ofState = fromStates.col(window).data(),
                                    .size = size};
                if (cell_ == Cell::gru)
                    stepGru(sums, states.col(window).data());
                else
                    stepLstm(sums, states.col(window).data(), memories.col(window).data());
                outputs.col(window * length + place).segment(isBackwards ? size : 0, size) =
                    states.col(window);
            }
        }
    }
    return outputs;
}

} // namespace nightscore::builtin
