#pragma once

#include <cmath>
#include <vector>

namespace nightscore {

inline double logisticOf(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

inline double logOddsOf(double chance) {
    return std::log(chance / (1 - chance));
}

struct LogisticCase {
    /// As many in each case.
    std::vector<double> features;
    /// The log odds of a yes before anything is learned.
    double offset = 0;
    /// How much its answer counts. Zero where it has none.
    double weight = 0;
    bool isYes = false;
};

struct LogOdds {
    double mean = 0;
    double deviation = 0;
};

/// For each case, by Bayesian logistic regression with standard normal weights, in Laplace's approximation.
std::vector<LogOdds> learnLogOdds(const std::vector<LogisticCase>& cases);

} // namespace nightscore
