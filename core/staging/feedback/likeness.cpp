#include "core/staging/feedback/likeness.h"

#include <cmath>
#include <map>

namespace nightscore {
namespace {

using LikenessMatrix = Likeness::Matrix;

/// What a mean squared difference counts for: in the epoch itself, and averaged with its neighbours.
struct DistanceWeight {
    float own = 0;
    float around = 0;
};

struct DistanceWeights {
    std::map<MeasureKind, DistanceWeight> measures;
    /// The roots of the run's probabilities, which tell how the model sees the epoch.
    DistanceWeight run;
};

// docs/learning.md says how the numbers here were fitted. The chin's are a guess: no staged night had one.
DistanceWeights anywhereWeights() {
    using enum MeasureKind;
    return {.measures = {{bandLevel, {.own = 0.12F, .around = 0.13F}},
                         {bandEntropy, {.own = 0.01F, .around = 0.07F}},
                         {bandShare, {.own = 0.13F, .around = 0.1F}},
                         {eog, {.own = 0.08F, .around = 0.21F}},
                         {occipital, {.own = 0.26F, .around = 0.1F}},
                         {chin, {.own = 0.1F, .around = 0.1F}}},
            .run = {.own = 1, .around = 0.9F}};
}

DistanceWeights nearbyWeights() {
    using enum MeasureKind;
    return {.measures = {{bandEntropy, {.around = 0.03F}},
                         {spectralShape, {.around = 0.07F}},
                         {occipital, {.around = 0.26F}}},
            .run = {.own = 1.4F, .around = 4.4F}};
}

/// The variances of the corrections that epochs share: all epochs, those that look alike anywhere in the
/// night, those that look alike and lie near, and those that are adjacent however they look.
constexpr float sharedVariance = 0.25F;
constexpr float anywhereVariance = 9;
constexpr float nearbyVariance = 5;
constexpr float adjacentVariance = 5;
/// What an epoch shares with no other takes up a slipped key.
constexpr float ownVariance = 1.5F;
constexpr float adjacentEpochs = 2;
constexpr Eigen::Index bandEpochs = 40;
constexpr Eigen::Index highestRank = 256;

Eigen::VectorXf averagedWithNeighbours(const Eigen::VectorXf& values) {
    constexpr Eigen::Index reach = 2;
    Eigen::VectorXf averages(values.size());
    for (Eigen::Index i = 0; i < values.size(); ++i) {
        const Eigen::Index first = std::max<Eigen::Index>(0, i - reach);
        averages[i] = values.segment(first, std::min(values.size(), i + reach + 1) - first).mean();
    }
    return averages;
}

/// A row for each epoch, such that the squared distance of two rows is the weighted one.
LikenessMatrix pointsOf(const Proposal& run, const NightDescription& description,
                        const DistanceWeights& weights) {
    const Eigen::Index epochs = std::ssize(run.stages);
    if (epochs == 0)
        return {};
    LikenessMatrix points(epochs, 2 * (description.measures.size() + stageCount));
    Eigen::Index columns = 0;
    const auto add = [&](const Eigen::VectorXf& values, DistanceWeight weight, float sharedAmong) {
        if (weight.own > 0)
            points.col(columns++) = std::sqrt(weight.own / sharedAmong) * values;
        if (weight.around > 0)
            points.col(columns++) = std::sqrt(weight.around / sharedAmong) * averagedWithNeighbours(values);
    };
    for (const Measure& measure : description.measures)
        if (const auto weight = weights.measures.find(measure.kind); weight != weights.measures.end())
            add(Eigen::VectorXf::Map(measure.values.data(), epochs), weight->second,
                float(std::ranges::count(description.measures, measure.kind, &Measure::kind)));
    for (const Stage stage : scoredStages) {
        Eigen::VectorXf roots(epochs);
        for (Epoch epoch; epoch.index < epochs; ++epoch)
            roots[epoch.index] = std::sqrt(run.probabilities[epoch][stage]);
        add(roots, weights.run, stageCount);
    }
    return points.leftCols(columns);
}

/// Cholesky's factor of exp(-distance²), cut short. Each column starts from the epoch that the earlier ones
/// explain worst, by how much that matters: lessons are mostly of epochs where the run is unsure.
LikenessMatrix lowRankFactorOf(const LikenessMatrix& points, const Proposal& run) {
    constexpr float wellExplained = 1e-3F;
    constexpr float leastNeed = 0.1F;
    constexpr float farApart = 30;
    Eigen::ArrayXf need(points.rows());
    for (Epoch epoch; epoch.index < points.rows(); ++epoch)
        need[epoch.index] =
            run.stages[epoch] == Stage::unscored ? 0 : leastNeed + 1 - run.confidenceAt(epoch);
    Eigen::MatrixXf factor(points.rows(), std::min(highestRank, points.rows()));
    Eigen::ArrayXf unexplained = Eigen::ArrayXf::Ones(points.rows());
    Eigen::Index rank = 0;
    for (Eigen::Index pivot = 0;
         rank < factor.cols() && (need * unexplained).maxCoeff(&pivot) > wellExplained; ++rank) {
        const Eigen::ArrayXf distances = (points.rowwise() - points.row(pivot)).rowwise().squaredNorm();
        Eigen::VectorXf column = (-distances.min(farApart)).exp();
        column -= factor.leftCols(rank) * factor.row(pivot).head(rank).transpose();
        factor.col(rank) = column / std::sqrt(unexplained[pivot]);
        unexplained -= factor.col(rank).array().square();
    }
    return factor.leftCols(rank);
}

LikenessMatrix bandOf(const LikenessMatrix& points) {
    LikenessMatrix band = LikenessMatrix::Zero(points.rows(), bandEpochs);
    for (Eigen::Index row = 0; row < points.rows(); ++row)
        for (Eigen::Index apart = 0; apart < std::min(bandEpochs, points.rows() - row); ++apart) {
            const float distance = (points.row(row) - points.row(row + apart)).squaredNorm();
            // Cut off without this taper, the kernel would not be positive definite.
            const float taper = 1 - float(apart) / bandEpochs;
            band(row, apart) = nearbyVariance * taper * std::exp(-distance) +
                               adjacentVariance * std::exp(-float(apart) / adjacentEpochs);
        }
    return band;
}

LikenessMatrix rowsAt(const LikenessMatrix& matrix, const std::vector<Epoch>& epochs) {
    LikenessMatrix rows(epochs.size(), matrix.cols());
    for (Eigen::Index row = 0; row < rows.rows(); ++row)
        rows.row(row) = matrix.row(epochs[row].index);
    return rows;
}

} // namespace

Likeness::Likeness(const Proposal& run, const NightDescription& description)
    : factor_(std::sqrt(anywhereVariance) *
              lowRankFactorOf(pointsOf(run, description, anywhereWeights()), run)),
      band_(bandOf(pointsOf(run, description, nearbyWeights()))) {
    // What the low rank misses of an epoch is its own too.
    band_.col(0).array() += ownVariance + anywhereVariance - factor_.rowwise().squaredNorm().array();
}

Likeness::Block Likeness::between(const std::vector<Epoch>& rows, const std::vector<Epoch>& columns) const {
    Block block{.rowFactor = rowsAt(factor_, rows), .columnFactor = rowsAt(factor_, columns)};
    block.nearby.resize(std::ssize(rows), std::ssize(columns));
    for (Eigen::Index row = 0; row < std::ssize(rows); ++row) {
        block.nearby.startVec(row);
        for (auto other = std::ranges::upper_bound(columns, rows[row] - bandEpochs);
             other != columns.end() && *other < rows[row] + bandEpochs; ++other)
            block.nearby.insertBack(row, other - columns.begin()) =
                band_(std::min(*other, rows[row]).index, std::abs(*other - rows[row]));
    }
    block.nearby.finalize();
    return block;
}

StageRows Likeness::Block::times(const StageRows& weights) const {
    StageRows product(rowFactor.rows(), weights.cols());
    // Stage by stage: Eigen's product of matrices would spend longer on packing so few columns.
    for (Eigen::Index stage = 0; stage < weights.cols(); ++stage) {
        const Eigen::VectorXf column = weights.col(stage);
        const Eigen::VectorXf reduced = columnFactor.transpose() * column;
        Eigen::VectorXf effect = rowFactor * reduced;
        effect += nearby * column;
        product.col(stage) = effect.array() + sharedVariance * column.sum();
    }
    return product;
}

} // namespace nightscore
