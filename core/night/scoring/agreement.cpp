#include "core/night/scoring/agreement.h"

#include <numeric>

namespace nightscore {
namespace {

std::optional<double> ratioOf(double part, double whole) {
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

double rowSum(const Confusion& confusion, Stage stage) {
    return std::accumulate(confusion.counts[stage].begin(), confusion.counts[stage].end(), 0.0);
}

double columnSum(const Confusion& confusion, Stage stage) {
    double sum = 0;
    for (const auto& row : confusion.counts)
        sum += double(row[stage]);
    return sum;
}

Stage stageAt(const Hypnogram& hypnogram, Epoch epoch) {
    return hypnogram.holds(epoch) ? hypnogram[epoch] : Stage::unscored;
}

Epoch longestEnd(const std::vector<Hypnogram>& scorings) {
    Epoch end;
    for (const Hypnogram& scoring : scorings)
        end = std::max(end, scoring.endEpoch());
    return end;
}

} // namespace

void Confusion::add(Stage reference, Stage other) {
    if (reference != Stage::unscored && other != Stage::unscored)
        ++counts[reference][other];
}

void Confusion::add(const Hypnogram& reference, const Hypnogram& other) {
    for (Epoch epoch; epoch < reference.endEpoch(); ++epoch)
        add(reference[epoch], stageAt(other, epoch));
}

Confusion& Confusion::operator+=(const Confusion& other) {
    for (const Stage row : scoredStages)
        for (const Stage column : scoredStages)
            counts[row][column] += other.counts[row][column];
    return *this;
}

std::int64_t Confusion::epochs() const {
    double sum = 0;
    for (const Stage stage : scoredStages)
        sum += rowSum(*this, stage);
    return std::llround(sum);
}

std::optional<double> Confusion::accuracy() const {
    double agreed = 0;
    for (const Stage stage : scoredStages)
        agreed += double(counts[stage][stage]);
    return ratioOf(agreed, double(epochs()));
}

std::optional<double> Confusion::kappa() const {
    const auto total = double(epochs());
    double chance = 0;
    for (const Stage stage : scoredStages)
        chance += rowSum(*this, stage) * columnSum(*this, stage);
    return ratioOf(accuracy().value_or(0) * total * total - chance, total * total - chance);
}

std::optional<double> Confusion::f1(Stage stage) const {
    return ratioOf(2 * double(counts[stage][stage]), rowSum(*this, stage) + columnSum(*this, stage));
}

std::optional<double> Confusion::macroF1() const {
    double sum = 0;
    double used = 0;
    for (const Stage stage : scoredStages) {
        sum += f1(stage).value_or(0);
        used += f1(stage) ? 1 : 0;
    }
    return ratioOf(sum, used);
}

std::optional<double> Confusion::weightedF1() const {
    double sum = 0;
    for (const Stage stage : scoredStages)
        sum += f1(stage).value_or(0) * rowSum(*this, stage);
    return ratioOf(sum, double(epochs()));
}

Json Confusion::toJson() const {
    Json json{{"epochs", epochs()},
              {"accuracy", accuracy()},
              {"macro_f1", macroF1()},
              {"weighted_f1", weightedF1()},
              {"kappa", kappa()}};
    for (const Stage stage : scoredStages) {
        json["f1"][nameOf(stage).toStdString()] = f1(stage);
        json["confusion"].push_back(std::vector(counts[stage].begin(), counts[stage].end()));
    }
    return json;
}

Hypnogram consensusOf(const std::vector<Hypnogram>& scorings) {
    // Each vote counts one, plus a share of the scorer's agreement that is too small to outvote anyone.
    std::vector<float> votes;
    for (const Hypnogram& scoring : scorings) {
        Confusion withAll;
        for (const Hypnogram& another : scorings)
            withAll.add(scoring, another);
        votes.push_back(float(1 + withAll.accuracy().value_or(0) / double(scorings.size() + 1)));
    }
    Hypnogram consensus;
    for (Epoch epoch; epoch < longestEnd(scorings); ++epoch) {
        Probabilities tally{};
        for (std::size_t i = 0; i < scorings.size(); ++i)
            if (const Stage stage = stageAt(scorings[i], epoch); stage != Stage::unscored)
                tally[stage] += votes[i];
        consensus.push_back(tally[likeliestOf(tally)] > 0 ? likeliestOf(tally) : Stage::unscored);
    }
    return consensus;
}

std::vector<Epoch> disagreementsOf(const std::vector<Hypnogram>& scorings) {
    std::vector<Epoch> epochs;
    for (Epoch epoch; epoch < longestEnd(scorings); ++epoch) {
        PerStage<bool> used{};
        for (const Hypnogram& scoring : scorings)
            if (const Stage stage = stageAt(scoring, epoch); stage != Stage::unscored)
                used[stage] = true;
        if (std::ranges::count(used, true) > 1)
            epochs.push_back(epoch);
    }
    return epochs;
}

std::optional<double> EventAgreement::f1() const {
    return ratioOf(2 * double(matched), double(2 * matched + std::ssize(missed) + std::ssize(extra)));
}

Json EventAgreement::toJson() const {
    return {{"matched", matched}, {"missed", missed.size()}, {"extra", extra.size()}, {"f1", f1()}};
}

EventAgreement matchEvents(Events reference, Events other) {
    sortByOnset(reference);
    sortByOnset(other);
    EventAgreement agreement;
    auto a = reference.begin();
    auto b = other.begin();
    while (a != reference.end() && b != other.end()) {
        if (a->range().overlaps(b->range()) || a->onset == b->onset) {
            ++agreement.matched;
            ++a;
            ++b;
        } else if (a->onset < b->onset) {
            agreement.missed.push_back(*a++);
        } else {
            agreement.extra.push_back(*b++);
        }
    }
    agreement.missed.insert(agreement.missed.end(), a, reference.end());
    agreement.extra.insert(agreement.extra.end(), b, other.end());
    return agreement;
}

EventAgreement matchEvents(const Events& reference, const Events& other, Family family) {
    const auto counts = [family](const Event& event) {
        return event.state == EventState::confirmed && infoOf(event.type).family == family;
    };
    return matchEvents(eventsWhere(reference, counts), eventsWhere(other, counts));
}

} // namespace nightscore
