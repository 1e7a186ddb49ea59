#include "core/staging/feedback/learner.h"

#include "core/night/scoring/vigilance.h"
#include "core/staging/feedback/likeness.h"

#include <cmath>

namespace nightscore {
namespace {

/// No stage is so unlikely that labels could not teach it, whatever a head or smoother says.
constexpr float leastProbability = 1e-3F;

Label labelAt(const PerEpoch<Label>& labels, Epoch epoch) {
    return labels.holds(epoch) ? labels[epoch] : Label();
}

bool hasPersonsStage(Label label) {
    return label.isByPerson() && label.stage != Stage::unscored;
}

/// Where the run is `?` there is no signal to learn from, or to correct.
std::vector<Epoch> stagedEpochsWhere(const Proposal& run, const std::function<bool(Epoch)>& isWanted) {
    std::vector<Epoch> epochs;
    for (Epoch epoch; epoch < run.stages.endEpoch(); ++epoch)
        if (run.stages[epoch] != Stage::unscored && isWanted(epoch))
            epochs.push_back(epoch);
    return epochs;
}

std::vector<Epoch> lessonsIn(const Proposal& run, const PerEpoch<Label>& labels) {
    return stagedEpochsWhere(run, [&](Epoch epoch) { return hasPersonsStage(labelAt(labels, epoch)); });
}

StageRows logPriorOf(const Proposal& run, const std::vector<Epoch>& epochs) {
    StageRows shares(epochs.size(), stageCount);
    for (Eigen::Index row = 0; row < shares.rows(); ++row)
        std::ranges::copy(run.probabilities[epochs[row]], shares.row(row).begin());
    return (shares + leastProbability).log();
}

Probabilities probabilitiesInRow(const StageRows& rows, Eigen::Index row) {
    Probabilities probabilities{};
    std::copy_n(rows.row(row).begin(), stageCount, probabilities.begin());
    return probabilities;
}

/// A label that the model finds very unlikely may be a slipped key. More of its correction then stays with
/// its own epoch, so that it takes several such labels to move others.
Eigen::ArrayXf slipVariancesOf(const StageRows& logPrior, const StageRows& taught) {
    constexpr float usualSurprise = 2;
    constexpr float variancePerSurprise = 15;
    constexpr float mostVariance = 40;
    const Eigen::ArrayXf surprise = logPrior.rowwise().maxCoeff() - (logPrior * taught).rowwise().sum();
    return (variancePerSurprise * (surprise - usualSurprise)).max(0.F).min(mostVariance);
}

/// What the `lessons`, each by its `worth`, add to the log probabilities of `others`.
StageRows correctionOf(const std::vector<Epoch>& others, const std::vector<Epoch>& lessons,
                       const StageRows& logPrior, const Eigen::ArrayXf& worth, const PerEpoch<Label>& labels,
                       const Likeness& likeness) {
    StageRows taught = StageRows::Zero(std::ssize(lessons), stageCount);
    for (Eigen::Index row = 0; row < taught.rows(); ++row)
        taught(row, Eigen::Index(labels[lessons[row]].stage)) = 1;
    const Likeness::Block amongLessons = likeness.between(lessons, lessons);
    const Eigen::ArrayXf slipVariances = slipVariancesOf(logPrior, taught);
    const StageRows weights =
        correctionWeights(logPrior, taught.colwise() * worth, [&](const StageRows& rows) -> StageRows {
            return amongLessons.times(rows) + rows.colwise() * slipVariances;
        });
    return likeness.between(others, lessons).times(weights);
}

} // namespace

Result<Learner> Learner::of(const Proposal& run, const NightDescription& description) {
    const auto fits = [&](const Measure& measure) { return measure.values.size() == run.stages.size(); };
    if (run.probabilities.size() != run.stages.size() || !std::ranges::all_of(description.measures, fits))
        return fail(Tr::tr("the proposal has another length than the recording, so it cannot learn"));
    return Learner(std::make_shared<const Proposal>(run), std::make_shared<const Likeness>(run, description));
}

Proposal Learner::after(const PerEpoch<Label>& labels, const std::set<Epoch>& accepted) const {
    Proposal learned = run();
    const Vigilance vigilance(labels, run(), accepted);
    const auto worthOf = [&](Epoch epoch) { return float(vigilance.weightAt(epoch)); };
    std::vector<Epoch> lessons = lessonsIn(run(), labels);
    std::erase_if(lessons, [&](Epoch epoch) { return worthOf(epoch) <= 0; });
    const std::vector<Epoch> others =
        stagedEpochsWhere(run(), [&](Epoch epoch) { return !labelAt(labels, epoch).isByPerson(); });
    if (lessons.empty() || others.empty())
        return learned;
    Eigen::ArrayXf worth(lessons.size());
    std::ranges::transform(lessons, worth.begin(), worthOf);
    const StageRows correction =
        correctionOf(others, lessons, logPriorOf(run(), lessons), worth, labels, *likeness_);
    const StageRows probabilities = softmaxOf(logPriorOf(run(), others) + correction);
    for (Eigen::Index row = 0; row < probabilities.rows(); ++row) {
        const Epoch epoch = others[row];
        const Label label = labelAt(labels, epoch);
        learned.probabilities[epoch] = probabilitiesInRow(probabilities, row);
        learned.stages[epoch] = label.isOpen() ? likeliestOf(learned.probabilities[epoch]) : label.stage;
    }
    return learned;
}

std::vector<SecondLook> Learner::secondLook(const PerEpoch<Label>& labels) const {
    // Each label is judged without itself. Every seventh is left out at once, so that its neighbours stay.
    constexpr std::size_t rounds = 7;
    constexpr float leastOddsAgainst = 10;
    const std::vector<Epoch> lessons = lessonsIn(run(), labels);
    std::vector<SecondLook> doubted;
    for (std::size_t round = 0; round < rounds; ++round) {
        std::vector<Epoch> judged;
        std::vector<Epoch> judges;
        for (std::size_t i = 0; i < lessons.size(); ++i)
            (i % rounds == round ? judged : judges).push_back(lessons[i]);
        if (judged.empty() || judges.empty())
            continue;
        const StageRows noPrior = StageRows::Zero(std::ssize(judges), stageCount);
        const StageRows verdicts = softmaxOf(
            correctionOf(judged, judges, noPrior, Eigen::ArrayXf::Ones(noPrior.rows()), labels, *likeness_));
        for (Eigen::Index row = 0; row < verdicts.rows(); ++row) {
            const Probabilities verdict = probabilitiesInRow(verdicts, row);
            const SecondLook look{.epoch = judged[row],
                                  .suggested = likeliestOf(verdict),
                                  .support = verdict[labels[judged[row]].stage]};
            if (verdict[look.suggested] >= leastOddsAgainst * look.support)
                doubted.push_back(look);
        }
    }
    std::ranges::sort(doubted, {}, &SecondLook::epoch);
    return doubted;
}

std::vector<Epoch> epochsThatFollowed(const Proposal& before, const Proposal& after,
                                      const PerEpoch<Label>& labels) {
    return stagedEpochsWhere(after, [&](Epoch epoch) {
        return labelAt(labels, epoch).isOpen() && before.stages.holds(epoch) &&
               before.stages[epoch] != after.stages[epoch];
    });
}

std::vector<Epoch> epochsChangedByLearning(const Proposal& run, const Proposal& learned,
                                           const PerEpoch<Label>& labels) {
    return stagedEpochsWhere(learned, [&](Epoch epoch) {
        const Label label = labelAt(labels, epoch);
        const Stage shown = label.isOpen() ? learned.stages[epoch] : label.stage;
        return !label.isByPerson() && run.stages.holds(epoch) && shown != run.stages[epoch];
    });
}

Hypnogram stagesToKeep(const Proposal& run, const Proposal& learned, const PerEpoch<Label>& labels,
                       const Hypnogram& earlier) {
    Hypnogram kept = run.stages;
    for (Epoch epoch; epoch < kept.endEpoch(); ++epoch) {
        const Label label = labelAt(labels, epoch);
        if (label.isOpen())
            kept[epoch] = learned.stages[epoch];
        else if (!label.isByPerson() && earlier.holds(epoch))
            kept[epoch] = earlier[epoch];
    }
    return kept == run.stages ? Hypnogram() : kept;
}

Proposal undecidedRun(std::size_t epochs) {
    Probabilities even{};
    even.fill(1.F / stageCount);
    return {.stages = Hypnogram(epochs, Stage::wake), .probabilities = PerEpoch<Probabilities>(epochs, even)};
}

Proposal withReviewedStages(Proposal proposal, const PerEpoch<Label>& labels) {
    for (Epoch epoch; epoch < proposal.stages.endEpoch(); ++epoch)
        if (const Label label = labelAt(labels, epoch); hasPersonsStage(label)) {
            proposal.stages[epoch] = label.stage;
            proposal.probabilities[epoch] = {};
            proposal.probabilities[epoch][label.stage] = 1;
        }
    return proposal;
}

} // namespace nightscore
