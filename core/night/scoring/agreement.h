#pragma once

#include "core/night/scoring/event.h"
#include "core/night/scoring/stage.h"

namespace nightscore {

/// Counts epochs by the reference's stage (rows) and the other's (columns). An epoch that either side left
/// unscored counts in no score, and a score that has no value is empty.
struct Confusion {
    PerStage<PerStage<std::int64_t>> counts{};

    void add(Stage reference, Stage other);
    void add(const Hypnogram& reference, const Hypnogram& other);
    Confusion& operator+=(const Confusion& other);

    std::int64_t epochs() const;
    std::optional<double> accuracy() const;
    std::optional<double> kappa() const;
    std::optional<double> f1(Stage stage) const;
    /// Over the stages that either side used.
    std::optional<double> macroF1() const;
    std::optional<double> weightedF1() const;

    Json toJson() const;
};

/// The stage that most scorings gave. A tie goes to the scoring that agrees best with the others.
Hypnogram consensusOf(const std::vector<Hypnogram>& scorings);

/// The epochs where two of the scorings gave different stages.
std::vector<Epoch> disagreementsOf(const std::vector<Hypnogram>& scorings);

struct EventAgreement {
    std::int64_t matched = 0;
    /// In the reference only.
    Events missed;
    Events extra;

    std::optional<double> f1() const;
    Json toJson() const;
};

/// Pairs events one to one by overlap, whatever their types.
EventAgreement matchEvents(Events reference, Events other);

/// The same for the confirmed events of one family.
EventAgreement matchEvents(const Events& reference, const Events& other, Family family);

} // namespace nightscore
