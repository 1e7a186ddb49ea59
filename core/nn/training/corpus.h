#pragma once

#include "core/nn/network.h"

#include <fstream>

namespace nightscore::nn {

/// Runs of consecutive epochs, as sequences × epochs (× columns).
struct Batch {
    Tensor inputs;
    /// -1 where unscored.
    Tensor stages;
    /// NaN where there is no target.
    Tensor beta;
};

/// Nights in a file of float rows: the stage, β, then the encoder's raw columns. Rows are read as they are
/// needed, so memory does not grow with the number of nights.
class Corpus {
public:
    struct Night {
        int64_t firstRow = 0;
        int64_t epochs = 0;
        Tensor scale;
    };

    struct Rows {
        Tensor stages;
        Tensor beta;
        Tensor raw;
    };

    /// `nights` holds a [first row, epochs] pair for each. `betaSlope` is how β moves with each raw column.
    Corpus(const std::string& path, const Json& nights, const Network& network, Tensor betaSlope);

    const std::vector<Night>& nights() const { return nights_; }
    int64_t epochCount() const { return epochCount_; }
    /// from × to: how often one scored stage follows another.
    const Tensor& transitions() const { return transitions_; }

    Rows read(const Night& night, int64_t first, int64_t count);
    /// Draws one training batch.
    Batch sample(Random& random);

private:
    Batch sampleRun(const Night& night, int64_t length, bool asExcerpt, Random& random);

    const Network& network_;
    std::ifstream file_;
    Tensor betaSlope_;
    std::vector<Night> nights_;
    std::discrete_distribution<std::size_t> nightByLength_;
    int64_t epochCount_ = 0;
    Tensor transitions_;
};

} // namespace nightscore::nn
