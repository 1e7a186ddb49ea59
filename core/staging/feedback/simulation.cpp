#include "core/staging/feedback/simulation.h"

#include <cmath>
#include <random>

namespace nightscore {
namespace {

constexpr std::array reportedShares{0.0, 0.05, 0.10, 0.15, 0.25};
constexpr std::array triedLimits{0.0,  0.45, 0.5,  0.55, 0.6,  0.65, 0.7,  0.75,
                                 0.78, 0.81, 0.85, 0.9,  0.95, 0.99, 0.999};
constexpr std::array triedAims{0.0,  0.85, 0.88, 0.9,  0.92, 0.93,  0.94,
                               0.95, 0.96, 0.97, 0.98, 0.99, 0.995, 0.999};

/// A stage that borders on this one in sleep, and is mistaken for it.
Stage neighbourOf(Stage stage, std::mt19937& random) {
    using enum Stage;
    static const PerStage<std::vector<Stage>> neighbours{{{{n1}, {wake, n2}, {n1, n3}, {n2}, {n1, n2}}}};
    return neighbours[stage][random() % neighbours[stage].size()];
}

/// By the epoch and not by its turn, so that every queue meets the same slips.
Hypnogram answersFor(Hypnogram stages, std::optional<int> slipOneIn) {
    std::mt19937 random(std::uint32_t(stages.size()));
    for (Stage& stage : stages)
        if (slipOneIn && stage != Stage::unscored && random() % *slipOneIn == 0)
            stage = neighbourOf(stage, random);
    return stages;
}

/// Where the scorer accepts whatever is proposed. Like the slips, by the epoch.
std::set<Epoch> overlookedAmong(const Hypnogram& stages, int percent) {
    std::mt19937 random(std::uint32_t(stages.size() + 1));
    std::set<Epoch> overlooked;
    for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
        if (int(random() % 100) < percent)
            overlooked.insert(epoch);
    return overlooked;
}

/// What the scorer left unstaged can be neither answered nor judged.
TimeSet unstagedIn(const Hypnogram& stages) {
    std::vector<TimeRange> ranges;
    for (const Bout& bout : boutsOf(stages))
        if (bout.stage == Stage::unscored)
            ranges.push_back(bout.epochs.time());
    return TimeSet(std::move(ranges));
}

Result<ReviewCurve> curveOf(const std::vector<ScoredNight>& nights, const ReviewTrial& trial,
                            const Progress& progress) {
    ReviewCurve curve;
    for (const double setting : trial.byAim ? std::span<const double>(triedAims) : triedLimits) {
        QueueRule rule = trial.rule;
        rule.doubtBelow = setting;
        rule.aim = trial.byAim ? std::optional(setting) : std::nullopt;
        // The first point is the run itself.
        rule.withLandmarks = rule.withLandmarks && setting > 0;
        std::vector<ReviewOutcome> outcomes(nights.size());
        RETURN_IF_ERROR(parallelFor(std::ssize(nights), {progress.stop}, [&](std::int64_t night) -> Result<> {
            outcomes[night] = simulateReview(nights[night], rule, trial.scorer);
            return {};
        }));
        ReviewOutcome pooled;
        for (const ReviewOutcome& outcome : outcomes)
            pooled.add(outcome);
        if (pooled.epochs == 0)
            return fail(Tr::tr("no epoch has a person's stage to review it by"));
        curve.points.push_back({.setting = setting, .outcome = pooled});
        progress.report(std::min(1.0, pooled.share() / reportedShares.back()));
        if (pooled.share() >= reportedShares.back())
            break;
    }
    return curve;
}

Json jsonOfOutcome(const ReviewOutcome& outcome, std::int64_t nights) {
    return {{"share_reviewed", outcome.share()},
            {"agreement", outcome.agreement()},
            {"agreement_unreviewed", outcome.unreviewedAgreement()},
            {"errors_left", outcome.errors / double(nights)},
            {"errors_expected", outcome.expectedErrors / double(nights)},
            {"errors_forecast", outcome.forecastErrors / double(nights)},
            {"share_forecast", outcome.forecastReviewed / outcome.epochs}};
}

Json jsonOfCurve(const ReviewCurve& curve, std::int64_t nights) {
    Json json{{"points", Json::array()}};
    for (const double share : reportedShares)
        if (const auto outcome = curve.at(share))
            json[QString::asprintf("after_%02ld_percent", std::lround(100 * share)).toStdString()] =
                jsonOfOutcome(*outcome, nights);
    for (const ReviewCurve::Point& point : curve.points) {
        json["points"].push_back(jsonOfOutcome(point.outcome, nights));
        json["points"].back()["setting"] = point.setting;
    }
    return json;
}

} // namespace

std::optional<double> ReviewOutcome::unreviewedAgreement() const {
    return reviewed < epochs ? std::optional(1 - errors / (epochs - reviewed)) : std::nullopt;
}

void ReviewOutcome::add(const ReviewOutcome& other, double weight) {
    epochs += weight * other.epochs;
    reviewed += weight * other.reviewed;
    slips += weight * other.slips;
    errors += weight * other.errors;
    expectedErrors += weight * other.expectedErrors;
    changed += weight * other.changed;
    forecastErrors += weight * other.forecastErrors;
    forecastReviewed += weight * other.forecastReviewed;
}

ReviewOutcome simulateReview(const ScoredNight& night, const QueueRule& rule, const SimulatedScorer& scorer) {
    const Hypnogram answers = answersFor(night.stages, scorer.slipOneIn);
    const std::set<Epoch> overlooked = overlookedAmong(night.stages, scorer.overlookedPercent);
    const TimeSet unstaged = unstagedIn(night.stages);
    Scoring scoring{.labels = PerEpoch<Label>(night.stages.size())};
    Proposal proposal = night.learner.run();
    std::set<Epoch> accepted;
    ReviewQueue queue = ReviewQueue::of(scoring, proposal, rule, unstaged);
    ReviewOutcome outcome{.forecastErrors = queue.expectedErrorsAfter,
                          .forecastReviewed = double(queue.epochs.size())};
    for (Epoch epoch; !queue.epochs.empty();) {
        epoch = rule.order == QueueOrder::inTime ? queue.afterAnswering(epoch).value_or(epoch)
                                                 : queue.epochs.front();
        scoring.labels[epoch] = {.stage =
                                     overlooked.contains(epoch) ? proposal.stages[epoch] : answers[epoch],
                                 .origin = Origin::reviewed};
        if (scoring.labels[epoch].stage == proposal.stages[epoch])
            accepted.insert(epoch);
        if (rule.learns)
            proposal = night.learner.after(scoring.labels, accepted);
        queue = ReviewQueue::of(scoring, proposal, rule, unstaged, accepted);
    }

    outcome.expectedErrors = queue.expectedErrors;
    const Hypnogram shown = scoring.hypnogram(proposal.stages);
    for (Epoch epoch; epoch < night.stages.endEpoch(); ++epoch) {
        if (night.stages[epoch] == Stage::unscored)
            continue;
        const double wrong = shown[epoch] == night.stages[epoch] ? 0 : 1;
        ++outcome.epochs;
        outcome.changed += shown[epoch] == night.learner.run().stages[epoch] ? 0 : 1;
        if (scoring.labels[epoch].isOpen()) {
            outcome.errors += wrong;
        } else {
            ++outcome.reviewed;
            outcome.slips += wrong;
        }
    }
    return outcome;
}

std::optional<ReviewOutcome> ReviewCurve::at(double share) const {
    const auto above =
        std::ranges::find_if(points, [&](const Point& point) { return point.outcome.share() >= share; });
    if (above == points.end())
        return {};
    if (above == points.begin())
        return above->outcome;
    const ReviewOutcome& below = std::prev(above)->outcome;
    const double towardsAbove = (share - below.share()) / (above->outcome.share() - below.share());
    ReviewOutcome between;
    between.add(below, 1 - towardsAbove);
    between.add(above->outcome, towardsAbove);
    return between;
}

Result<ReviewCurves> ReviewCurves::of(const std::vector<ScoredNight>& nights, const ReviewTrial& trial,
                                      const Progress& progress) {
    constexpr double fixedPart = 0.1;
    ReviewCurves curves{.nights = std::ssize(nights)};
    ReviewTrial varied = trial;
    varied.rule.learns = false;
    ASSIGN_OR_RETURN(curves.fixed, curveOf(nights, varied, progress.part(0, fixedPart)));
    varied.rule.learns = true;
    ASSIGN_OR_RETURN(curves.learning, curveOf(nights, varied, progress.part(fixedPart, 1)));
    return curves;
}

Json ReviewCurves::toJson() const {
    return {{"scorer", "simulated"},
            {"fixed", jsonOfCurve(fixed, nights)},
            {"learning", jsonOfCurve(learning, nights)}};
}

} // namespace nightscore
