#pragma once

#include "core/staging/stager/catalog.h"
#include "core/staging/stager/nn_process.h"
#include "core/staging/stager/staging.h"

namespace nightscore {

struct StagingOptions {
    /// auto, cpu or cuda
    QString device = "auto";
    bool keepAttention = false;
    /// For random attention, in place of the model's own.
    std::optional<int> window;
    std::optional<int> draw;
    /// The others are staged without, as if they had not been recorded.
    CompanionSet companions = allCompanions();
    /// Each epoch as it would have been staged when it ended.
    bool isLive = false;
};

/// One pass of a model over the good epochs of one lead. Rows count those epochs.
struct LeadRun {
    std::vector<Epoch> epochs;
    /// As the network got them.
    model::Array rows;
    model::Bundle answer;
    /// Empty for a model without advice.
    std::vector<RCues> cues;
    std::vector<Probabilities> probabilities;
    StagePrior prior = evenPrior;
};

/// Stages nights with one model.
class Stager {
public:
    Stager(NnProcess& nn, Model model, StagingOptions options = {})
        : nn_(nn), model_(std::move(model)), options_(std::move(options)) {}

    const Model& model() const { return model_; }
    const StagingOptions& options() const { return options_; }
    /// Starts the helper, if it will be needed, so that it loads while the caller computes features.
    void warmUp() const;
    /// Whether the helper and the device are there, if needed. A run over many nights asks before it replaces
    /// anything.
    Result<> checkCanRun(const Progress& progress) const;

    /// By our own network alone. Stages each lead on its good epochs, and averages the leads by how far each
    /// can be trusted.
    Result<Staging> stage(const std::vector<LeadRows>& leads, const Progress& progress = {}) const;
    /// By all of the model's panel. `leads` were measured from `recording`.
    Result<Staging> stageMeasured(const Recording& recording, const std::vector<LeadRows>& leads,
                                  const Progress& progress = {}) const;
    /// The same, and it measures the leads. With no names, its best EEG leads are taken.
    Result<Staging> stage(const Recording& recording, const QStringList& leadNames,
                          const Progress& progress = {}) const;
    /// One lead, whatever it looks like.
    Result<LeadRun> run(LeadRows lead, bool keepAttention = false, const Progress& progress = {}) const;
    /// From what the network gave for a stretch of rows: the prior, the advice and the smoother.
    std::vector<Probabilities> finish(std::span<const float> ofNetwork, std::span<const RCues> cues,
                                      const StagePrior& prior) const;
    /// Puts a request about this model to the program's own network, or else to the helper.
    Result<model::Bundle> ask(model::Bundle request, const Progress& progress) const;
    Stager without(const CompanionSet& companions) const;
    /// From 0, for a lead that must not be used, to 1.
    float trustIn(const LeadRows& lead, QStringList& warnings) const;

private:
    bool usesHelper() const { return !model_.network || options_.device == "cuda"; }
    Result<> checkHelperIsInstalled() const;
    void nameCompanions(const LeadRows& lead, Staging& staging) const;

    NnProcess& nn_;
    Model model_;
    StagingOptions options_;
};

} // namespace nightscore
