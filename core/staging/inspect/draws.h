#pragma once

#include "core/staging/stager/stager.h"

namespace nightscore {

/// The night by random attention with one draw of its projections.
struct Draw {
    int number = 0;
    Hypnogram stages;
    /// The mean weight that an epoch gives itself.
    double ownWeight = 0;
};

/// Draws 1 to `count`. The shipped model was trained with the first.
Result<std::vector<Draw>> stageWithDraws(NnProcess& nn, const Model& model, StagingOptions options,
                                         const std::vector<LeadRows>& leads, int count,
                                         const Progress& progress = {});

/// The epochs that two equally long hypnograms stage differently.
std::int64_t differencesBetween(const Hypnogram& one, const Hypnogram& other);

/// CSV: for each draw, the epochs that differ from the first's, κ against `reviewed`, and the own weight.
QByteArray drawsTable(const std::vector<Draw>& draws, const Hypnogram& reviewed);

} // namespace nightscore
