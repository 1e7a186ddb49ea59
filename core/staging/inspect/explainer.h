#pragma once

#include "core/staging/inspect/input_parts.h"

namespace nightscore {

/// One thing that a model drew on: a part of its inputs, a neighbouring epoch, or else the advice on R.
struct Reason {
    const InputPart* part = nullptr;
    std::optional<Epoch> neighbour;
    /// How far the log odds of the stage fall without it. Positive speaks for the stage.
    double effect = 0;

    /// These two are not for a neighbour.
    QString key() const;
    QString title() const;
};

struct Explanation {
    Epoch epoch;
    Stage stage = Stage::unscored;
    /// Whose pass is explained.
    QString lead;
    /// The strongest for the stage first.
    std::vector<Reason> features;
    /// In the order of time.
    std::vector<Reason> neighbours;

    Json toJson() const;
};

/// Says why a model gave an epoch its stage, by taking each reason away and staging the minutes around it
/// again.
class Explainer {
public:
    /// `staging` is what `stager` made of `leads`. Each epoch is explained by the first lead that staged it.
    static Result<Explainer> of(const Stager& stager, const std::vector<LeadRows>& leads,
                                const Staging& staging, const Progress& progress = {});

    Result<Explanation> explain(Epoch epoch, Stage stage, const Progress& progress = {}) const;
    /// With the whole night staged again, as a check of the explanation.
    Result<double> probabilityWithout(const Explanation& explanation,
                                      const std::vector<Reason>& reasons) const;
    /// For each epoch of the best lead, the share that it and each neighbour have in its stage.
    Result<AttentionMap> influence(const Progress& progress = {}) const;
    QString influenceLead() const { return passes_.front().lead; }

private:
    struct Pass {
        QString lead;
        LeadRun run;
        std::vector<float> typical;
    };
    struct Place {
        const Pass& pass;
        std::int64_t row;
        /// The stretch around it that is staged again.
        std::int64_t firstRow;
        std::int64_t rowCount;
    };

    explicit Explainer(Stager stager) : stager_(std::move(stager)) {}
    Result<Place> placeOf(Epoch epoch) const;

    Stager stager_;
    std::vector<Pass> passes_;
};

} // namespace nightscore
