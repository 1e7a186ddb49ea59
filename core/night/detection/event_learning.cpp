#include "core/night/detection/event_learning.h"

#include "core/base/common/statistics.h"
#include "core/base/dsp/logistic.h"
#include "core/night/scoring/decisions.h"

namespace nightscore {

namespace {

constexpr double leastChance = 0.01;

std::int64_t mostQuestionsOf(Family family) {
    constexpr std::int64_t ofBreathing = 60;
    constexpr std::int64_t ofArousals = 30;
    return family == Family::breathing ? ofBreathing : ofArousals;
}

bool teaches(const Event& event) {
    const EventDetails& details = event.details;
    return !awaitsDecision(event) && (details.settled == Settled::byDrawing ||
                                      (details.settled == Settled::byPerson && !details.traits.empty()));
}

bool isCorrection(const Event& event) {
    return !event.isConfirmed() || event.details.settled == Settled::byDrawing;
}

double firstChanceOf(const Event& event) {
    constexpr double ofNoCandidate = 0.1;
    return std::clamp(event.details.confidence.value_or(ofNoCandidate), leastChance, 1 - leastChance);
}

/// A tired scorer accepts anything, so acceptances teach only as far as this one corrects where that is to be
/// expected.
double trustInAcceptances(const Events& known) {
    constexpr double enoughShare = 0.25;
    double corrections = 0;
    double expected = 0;
    for (const Event& event : known)
        if (teaches(event)) {
            corrections += isCorrection(event) ? 1 : 0;
            expected += 1 - firstChanceOf(event);
        }
    return corrections > 0 ? std::min(1.0, std::pow(corrections / (enoughShare * expected), 2)) : 0;
}

/// Scaled by the night. An event that lacks a trait has the night's mean.
void addTraits(const Events& known, std::vector<LogisticCase>& cases) {
    constexpr std::size_t mostTraits = 32;
    constexpr double priorDeviation = 0.3;
    constexpr double furthest = 3;
    for (std::size_t trait = 0; trait < mostTraits; ++trait) {
        const auto has = [trait](const Event& event) { return trait < event.details.traits.size(); };
        std::vector<double> values;
        for (const Event& event : known)
            if (has(event))
                values.push_back(event.details.traits[trait]);
        const double spread = values.empty() ? 0 : std::sqrt(varianceOf(values));
        if (!(spread > 1e-6 && std::isfinite(spread)))
            continue;
        const double mean = meanOf(values);
        for (std::size_t i = 0; i < known.size(); ++i)
            cases[i].features.push_back(
                has(known[i]) ? priorDeviation * std::clamp((known[i].details.traits[trait] - mean) / spread,
                                                            -furthest, furthest)
                              : 0);
    }
}

/// Overlapping bumps in time, by which a decision says most of its neighbours: they share a stage and a
/// position, and the scorer's mind.
void addTimes(const Events& known, std::vector<LogisticCase>& cases) {
    constexpr double usualSpacingSeconds = 600;
    constexpr double mostBumps = 80;
    constexpr double priorDeviation = 1.1;
    double last = 0;
    for (const Event& event : known)
        last = std::max(last, toSeconds(event.onset));
    const double spacing = std::max(usualSpacingSeconds, last / mostBumps);
    const int bumps = int(last / spacing) + 2;
    for (std::size_t i = 0; i < known.size(); ++i)
        for (int bump = 0; bump < bumps; ++bump) {
            const double away = toSeconds(known[i].onset) / spacing - bump;
            cases[i].features.push_back(priorDeviation * std::exp(-away * away / 2));
        }
}

} // namespace

EventLearning::EventLearning(const Events& events, Family family) {
    const Events ofFamily =
        eventsWhere(events, [family](const Event& event) { return infoOf(event.type).family == family; });
    const Events known = eventsWhere(ofFamily, [](const Event& event) {
        return teaches(event) || (awaitsDecision(event) && !event.details.traits.empty());
    });
    questionsLeft_ =
        std::max<std::int64_t>(0, mostQuestionsOf(family) - std::ranges::count_if(known, teaches));

    std::vector<LogisticCase> cases(known.size());
    const double trust = trustInAcceptances(known);
    // Else each idle acceptance would add an event.
    constexpr double leastTrust = 0.5;
    const bool asksOfNearMisses = trust >= leastTrust;
    for (std::size_t i = 0; i < known.size(); ++i) {
        const Event& event = known[i];
        cases[i] = {.features = {1}, .offset = logOddsOf(firstChanceOf(event)), .isYes = event.isConfirmed()};
        if (teaches(event))
            cases[i].weight = isCorrection(event) ? 1 : trust;
    }
    addTraits(known, cases);
    addTimes(known, cases);
    const std::vector<LogOdds> learned = learnLogOdds(cases);

    const TimeSet taken(eventsWhere(events, [family](const Event& event) {
        return event.isUnrest() ? event.isConfirmedOrProposed()
                                : event.isConfirmed() && infoOf(event.type).family == family;
    }));
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (!awaitsDecision(known[i]))
            continue;
        const bool isTaken = taken.overlaps(known[i].range());
        const bool isFree = !isTaken && !known[i].details.isShortOfRule;
        undecided_.push_back(
            {.event = known[i],
             .chance = std::min(logisticOf(learned[i].mean), isTaken ? leastChance : 1),
             .distance = std::abs(learned[i].mean - logOddsOf(proposalChance)) / learned[i].deviation,
             .isFree = isFree,
             .mayBeAsked = isFree && (asksOfNearMisses || logisticOf(learned[i].mean) >= proposalChance)});
    }
}

std::map<EventId, double> EventLearning::chances() const {
    std::map<EventId, double> all;
    for (const Candidate& one : undecided_)
        all[one.event.id] = std::round(100 * one.chance) / 100;
    return all;
}

Events EventLearning::followers() const {
    Events changed;
    for (const Candidate& one : undecided_) {
        const EventState state =
            one.isFree && one.chance >= proposalChance ? EventState::proposed : EventState::nearMiss;
        if (state != one.event.state)
            changed.emplace_back(one.event).state = state;
    }
    return changed;
}

Events EventLearning::questions(const std::function<bool(const Event&)>& counts) const {
    // A candidate further off is not likely to change sides.
    constexpr double openDistance = 1;
    std::vector<const Candidate*> open;
    for (const Candidate& one : undecided_)
        if (one.mayBeAsked && one.distance < openDistance && counts(one.event))
            open.push_back(&one);
    std::ranges::stable_sort(open, {}, &Candidate::distance);
    Events asked;
    for (std::int64_t i = 0; i < std::min(questionsLeft_, std::ssize(open)); ++i)
        asked.push_back(open[i]->event);
    return asked;
}

} // namespace nightscore
