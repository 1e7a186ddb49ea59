#pragma once

#include "core/staging/model/bundle.h"

#include <Eigen/Core>

/// The layers of LibTorch that the models within the program are made of, forwards only. Each column is one
/// step in time.
namespace nightscore::builtin {

using Matrix = Eigen::MatrixXf;
using Columns = Eigen::Ref<const Matrix>;
using Index = Eigen::Index;

/// What the layers have done on one thread, for the tables of costs.
struct Work {
    std::int64_t multiplyAdds = 0;
    /// The numbers that they gave, and those of them that are weights of attention.
    std::int64_t values = 0;
    std::int64_t attentionWeights = 0;

    static Work& ofThisThread();
};

/// Takes a model file's arrays by LibTorch's names, and notes whether they all fit.
class Weights {
public:
    explicit Weights(const std::map<std::string, model::Array>& arrays) : arrays_(arrays) {}

    Matrix matrix(const std::string& name, Index rows, Index columns);
    Eigen::VectorXf vector(const std::string& name, Index size);
    /// In LibTorch's order, with the last index running fastest.
    std::vector<float> take(const std::string& name, const std::vector<std::int64_t>& shape);
    /// Whether each that was asked for had its shape, and none is left over.
    bool fit() const { return hasAll_ && taken_ == arrays_.size(); }

private:
    const std::map<std::string, model::Array>& arrays_;
    std::size_t taken_ = 0;
    bool hasAll_ = true;
};

/// With the processor's widest vectors, where `factors` has rows enough. `bias` may be null.
Matrix productOf(const Matrix& factors, const Columns& inputs, const float* bias = nullptr);

struct Linear {
    Matrix weight;
    Eigen::VectorXf bias;

    /// The arrays are `before` + "weight" + `after`, and the same with "bias".
    Linear(Weights& weights, const std::string& before, Index inputs, Index outputs,
           const std::string& after = {});
    /// With no bias.
    explicit Linear(Matrix factors)
        : weight(std::move(factors)), bias(Eigen::VectorXf::Zero(weight.rows())) {}
    Matrix operator()(const Columns& inputs) const;
};

struct LayerNorm {
    Eigen::VectorXf gain;
    Eigen::VectorXf bias;

    LayerNorm(Weights& weights, const std::string& name, Index width);
    Matrix operator()(Matrix values) const;
};

Matrix gelu(Matrix values);
/// Of each column.
Matrix softmax(Matrix scores);

enum class Cell : std::uint8_t { gru, lstm };

/// One layer of a two-way GRU or LSTM.
class RecurrentLayer {
public:
    /// Each direction has a state of `state` values, and the outputs are both.
    RecurrentLayer(Weights& weights, const std::string& name, int layer, Index inputs, Index state,
                   Cell cell = Cell::gru);

    /// Runs over the windows of `length` columns that begin at `starts`. Gives them one after another.
    Matrix operator()(const Columns& inputs, std::span<const Index> starts, Index length) const;

private:
    struct Direction {
        Linear fromInput;
        Linear fromState;
    };

    Cell cell_;
    /// Forwards, then backwards.
    std::vector<Direction> directions_;
};

} // namespace nightscore::builtin
