#pragma once

#include "core/base/common/progress.h"
#include "core/staging/builtin/head.h"

namespace nightscore::builtin {

inline constexpr Index stages = 5;

/// As `NightAttention` in core/staging/torch/inference.h.
struct NightAttention {
    int layer = 0;
    const char* stream = "";
    Index span = 1;
    Eigen::VectorXf firstSource;
    /// For each attention head, columns × epochs.
    std::vector<Matrix> weights;
};

struct NightOutput {
    Matrix logits;
    std::map<std::string, Eigen::RowVectorXf> traces;
    std::vector<NightAttention> attention;
};

/// A head and the linear layer after it.
struct Classifier {
    std::shared_ptr<const Head> head;
    Linear output;
    /// How many epochs in a row it has learned from.
    Index window = 0;

    /// The windows' logits, one after another.
    Result<Matrix> ofWindows(const Matrix& embeddings, const Windows& windows,
                             const Progress& progress) const;
    /// As `classifyNight` in core/staging/torch/inference.h.
    Result<NightOutput> ofNight(const Matrix& embeddings, bool overlaps, bool keepsAttention,
                                const Progress& progress) const;
};

} // namespace nightscore::builtin
