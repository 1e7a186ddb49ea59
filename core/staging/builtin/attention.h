#pragma once

#include "core/staging/builtin/head.h"

namespace nightscore::builtin {

/// Kᵀ·Q: sources × queries.
Matrix scoresOf(const Columns& queries, const Columns& keys);
/// The values' sum under each column of weights.
Matrix mix(const Columns& values, const Columns& weights);

struct AttentionShape {
    explicit AttentionShape(HeadSettings& settings)
        : heads(settings.count("heads", 1, 32)), width(heads * settings.count("head_width", 1, 128)) {}

    Index heads;
    /// Of all attention heads together.
    Index width;
};

struct Attended {
    /// The attention heads' outputs, one above another.
    Matrix values;
    /// For each attention head, sources × queries.
    std::vector<Matrix> weights;
};

/// Changes the scores of one attention head in one group, whose first query is in that column.
using ScoreChange = std::function<void(Matrix& scores, Index head, Index firstQuery)>;

/// Each group of `groupQueries` queries attends to its own `groupSources` sources, whose keys lie above their
/// values. The last group may be short.
Attended attend(const Columns& queries, const Columns& keysAndValues, Index heads, Index groupQueries,
                Index groupSources, const ScoreChange& change = {});

/// A learned score for each attention head and offset between two epochs.
class OffsetScores {
public:
    OffsetScores(Weights& weights, const std::string& name, Index heads);
    void operator()(Matrix& scores, Index head, Index firstQuery) const;

private:
    static constexpr Index farthest = 32;
    /// A column for each attention head.
    Matrix table_;
};

class SelfAttention {
public:
    SelfAttention(Weights& weights, const std::string& name, const AttentionShape& shape);
    /// Within windows of that length, which lie one after another.
    Attended operator()(const Matrix& inputs, Index length) const;

private:
    AttentionShape shape_;
    Linear projection_;
    OffsetScores offsets_;
};

/// Closes a block: output projection, residual, layer norm, GELU feed-forward, residual, layer norm.
class BlockOutput {
public:
    BlockOutput(Weights& weights, const std::string& name, Index width, Index hidden);
    Matrix operator()(const Matrix& inputs, const Matrix& attended) const;

private:
    Linear projection_;
    LayerNorm attentionNorm_;
    Linear expand_;
    Linear contract_;
    LayerNorm outputNorm_;
};

} // namespace nightscore::builtin
