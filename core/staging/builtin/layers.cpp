#include "core/staging/builtin/layers.h"

#include "core/staging/builtin/product.h"

#include <numeric>

namespace nightscore::builtin {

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

Matrix Linear::operator()(const Columns& inputs) const {
    Matrix outputs(bias.size(), inputs.cols());
    if (outputs.rows() < AffineProduct::leastRows)
        return (weight * inputs).colwise() + bias;
    compute({.weights = weight.data(),
             .bias = bias.data(),
             .inputs = inputs.data(),
             .outputs = outputs.data(),
             .rows = outputs.rows(),
             .columns = outputs.cols(),
             .depth = inputs.rows(),
             .inputStride = inputs.outerStride()});
    return outputs;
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

GruLayer::GruLayer(Weights& weights, const std::string& name, int layer, Index inputs, Index state) {
    constexpr Index gates = 3;
    for (const char* way : {"", "_reverse"}) {
        const std::string ending = "_l" + std::to_string(layer) + way;
        directions_.push_back({.fromInput = Linear(weights, name, inputs, gates * state, "_ih" + ending),
                               .fromState = Linear(weights, name, state, gates * state, "_hh" + ending)});
    }
}

Matrix GruLayer::operator()(const Columns& inputs, std::span<const Index> starts, Index length) const {
    const Index size = directions_.front().fromState.weight.cols();
    const Index windows = std::ssize(starts);
    Matrix outputs(2 * size, windows * length);
    Eigen::ArrayXf gates(2 * size);
    Eigen::ArrayXf fresh(size);
    for (const bool isBackwards : {false, true}) {
        const Direction& direction = directions_[isBackwards ? 1 : 0];
        // Once for an epoch, however many windows hold it.
        const Matrix fromInputs = direction.fromInput(inputs);
        Matrix states = Matrix::Zero(size, windows);
        for (Index step = 0; step < length; ++step) {
            const Index place = isBackwards ? length - 1 - step : step;
            const Matrix fromStates = direction.fromState(states);
            for (Index window = 0; window < windows; ++window) {
                // In LibTorch's order: the reset gate, the update gate, and the new state.
                const auto ofInput = fromInputs.col(starts[window] + place).array();
                const auto ofState = fromStates.col(window).array();
                gates = ((ofInput.head(2 * size) + ofState.head(2 * size)) * 0.5F).tanh() * 0.5F + 0.5F;
                fresh = (ofInput.tail(size) + gates.head(size) * ofState.tail(size)).tanh();
                states.col(window) = fresh + gates.tail(size) * (states.col(window).array() - fresh);
                outputs.col(window * length + place).segment(isBackwards ? size : 0, size) =
                    states.col(window);
            }
        }
    }
    return outputs;
}

} // namespace nightscore::builtin
