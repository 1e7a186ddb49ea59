#pragma once

#include "core/night/scoring/proposal.h"
#include "core/staging/feedback/correction.h"
#include "core/staging/feedback/description.h"

#include <Eigen/SparseCore>

namespace nightscore {

/// How much a lesson at one epoch says of another: the kernel of docs/learning.md. It is kept as a factor of
/// low rank for the whole night and a band for neighbours, so it grows with the night's length alone.
class Likeness {
public:
    using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

    /// The kernel between two sets of epochs.
    struct Block {
        Matrix rowFactor;
        Matrix columnFactor;
        Eigen::SparseMatrix<float, Eigen::RowMajor> nearby;

        StageRows times(const StageRows& weights) const;
    };

    /// Both have the same length.
    Likeness(const Proposal& run, const NightDescription& description);

    /// Both are in time order.
    Block between(const std::vector<Epoch>& rows, const std::vector<Epoch>& columns) const;

private:
    /// A row for each epoch. The product of two rows is their likeness, however far apart they are.
    Matrix factor_;
    /// What closeness in time adds: a row for each epoch, and a column for each distance to a later one.
    Matrix band_;
};

} // namespace nightscore
