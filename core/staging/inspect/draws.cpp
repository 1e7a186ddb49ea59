#include "core/staging/inspect/draws.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/staging/inspect/attention_profile.h"
#include "core/staging/inspect/smoothing.h"

namespace nightscore {

Result<std::vector<Draw>> stageWithDraws(NnProcess& nn, const Model& model, StagingOptions options,
                                         const std::vector<LeadRows>& leads, int count,
                                         const Progress& progress) {
    std::vector<Draw> draws;

    options.keepAttention = true;
    for (int number = 1; number <= count; ++number) {
        options.draw = number;
        ASSIGN_OR_RETURN(const Staging staging, Stager(nn, model, options).stage(leads, {progress.stop}));
        ASSIGN_OR_RETURN(const AttentionMap* map, chooseAttention(staging.attention));
        draws.push_back({.number = number,
                         .stages = staging.stages,
                         .ownWeight = AttentionProfile::of(*map, {}, {}).all.own()});
        progress.report(double(number) / count);
    }
    return draws;
}

std::int64_t differencesBetween(const Hypnogram& one, const Hypnogram& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), std::int64_t(), std::plus(),
                              std::not_equal_to());
}

QByteArray drawsTable(const std::vector<Draw>& draws, const Hypnogram& reviewed) {
    TableWriter table({"draw", "changed", "kappa", "own_weight"});
    for (const Draw& draw : draws)
        table.addRow({QString::number(draw.number),
                      QString::number(differencesBetween(draws.front().stages, draw.stages)),
                      formatNumber(kappaBetween(reviewed, draw.stages).value_or(NAN)),
                      formatNumber(draw.ownWeight)});
    return table.bytes();
}

} // namespace nightscore
