#include "core/staging/feedback/upheavals.h"

#include "core/base/common/result.h"

#include <algorithm>

namespace nightscore {

namespace {

std::optional<Time> sleepOnsetIn(const Hypnogram& stages) {
    const auto sleep = sleepPeriodOf(stages);
    return sleep ? std::optional(onsetOf(sleep->first)) : std::nullopt;
}

std::optional<Time> rLatencyIn(const Hypnogram& stages) {
    const auto firstR = std::ranges::find(stages, Stage::rem);
    if (firstR == stages.end())
        return {};
    return (firstR - std::ranges::find_if(stages, isSleep)) * epochLength;
}

} // namespace

std::vector<Upheaval> upheavalsOf(const Hypnogram& run, const Hypnogram& learned,
                                  const PerEpoch<Label>& labels) {
    using namespace std::chrono_literals;
    constexpr std::int64_t leastEpochs = 10;
    constexpr std::int64_t fallsToOneIn = 4;
    const Scoring scoring{.labels = labels};
    const Hypnogram before = scoring.hypnogram(run);
    const Hypnogram after = scoring.hypnogram(learned);
    std::vector<Upheaval> upheavals;
    for (const Stage stage : scoredStages) {
        const std::int64_t had = std::ranges::count(before, stage);
        const std::int64_t has = std::ranges::count(after, stage);
        if (had >= leastEpochs && has * fallsToOneIn <= had)
            upheavals.push_back(
                {.subject = nameOf(stage),
                 .warning = Tr::tr("Learning from your stages has all but removed %1: from %2 epochs to %3.")
                                .arg(nameOf(stage))
                                .arg(had)
                                .arg(has)});
    }
    const auto compare = [&](const char* subject, const QString& text, const auto& latencyOf, Time distance) {
        const std::optional<Time> was = latencyOf(before);
        const std::optional<Time> now = latencyOf(after);
        if (was && now && std::chrono::abs(*now - *was) >= distance)
            upheavals.push_back({.subject = subject, .warning = text.arg(*was / 1min).arg(*now / 1min)});
    };
    compare("sleep onset",
            Tr::tr("Learning from your stages has moved sleep onset from minute %1 to minute %2."),
            sleepOnsetIn, 15min);
    compare("REM latency",
            Tr::tr("Learning from your stages has moved the REM latency from %1 to %2 minutes."), rLatencyIn,
            30min);
    return upheavals;
}

} // namespace nightscore
