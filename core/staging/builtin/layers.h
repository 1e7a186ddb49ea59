#pragma once

#include "core/staging/model/bundle.h"

#include <Eigen/Core>

/// The layers of LibTorch that the models within the program are made of, forwards only. Each column is one
/// step in time.
namespace nightscore::builtin {

using Matrix = Eigen::MatrixXf;
using Columns = Eigen::Ref<const Matrix>;
using Index = Eigen::Index;

/// Takes a model file's arrays by LibTorch's names, and notes whether they all fit.
class Weights {
public:
    explicit Weights(const std::map<std::string, model::Array>& arrays) : arrays_(arrays) {}

    Matrix matrix(const std::string& name, Index rows, Index columns);
    Eigen::VectorXf vector(const std::string& name, Index size);
    /// Whether each that was asked for had its shape, and none is left over.
    bool fit() const { return hasAll_ && taken_ == arrays_.size(); }

private:
    std::vector<float> take(const std::string& name, const std::vector<std::int64_t>& shape);

    const std::map<std::string, model::Array>& arrays_;
    std::size_t taken_ = 0;
    bool hasAll_ = true;
};

struct Linear {
    Matrix weight;
    Eigen::VectorXf bias;

    /// The arrays are `before` + "weight" + `after`, and the same with "bias".
    Linear(Weights& weights, const std::string& before, Index inputs, Index outputs,
           const std::string& after = {});
    Matrix operator()(const Columns& inputs) const;
};

struct LayerNorm {
    Eigen::VectorXf gain;
    Eigen::VectorXf bias;

    LayerNorm(Weights& weights, const std::string& name, Index width);
    Matrix operator()(Matrix values) const;
};

/// One layer of a two-way GRU.
class GruLayer {
public:
    /// Each direction has a state of `state` values, and the outputs are both.
    GruLayer(Weights& weights, const std::string& name, int layer, Index inputs, Index state);

    /// Runs over the windows of `length` columns that begin at `starts`. Gives them one after another.
    Matrix operator()(const Columns& inputs, std::span<const Index> starts, Index length) const;

private:
    struct Direction {
        Linear fromInput;
        Linear fromState;
    };

    /// Forwards, then backwards.
    std::vector<Direction> directions_;
};

} // namespace nightscore::builtin
