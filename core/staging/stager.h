#pragma once

#include "core/staging/catalog.h"
#include "core/staging/nn_process.h"
#include "core/staging/staging.h"

namespace nightscore {

struct StagingOptions {
    /// auto, cpu or cuda
    QString device = "auto";
    bool keepAttention = false;
    /// For random attention, in place of the model's own.
    std::optional<int> window;
    std::optional<int> draw;
};

/// Stages nights with one model.
class Stager {
public:
    Stager(NnProcess& nn, Model model, StagingOptions options = {})
        : nn_(nn), model_(std::move(model)), options_(std::move(options)) {}

    const Model& model() const { return model_; }

    /// Stages each lead on its good epochs, and averages the leads by how far each can be trusted.
    Result<Staging> stage(const std::vector<LeadRows>& leads, const Progress& progress = {}) const;
    /// The same from a recording. With no names, its best EEG leads are taken.
    Result<Staging> stage(const Recording& recording, const QStringList& leadNames,
                          const Progress& progress = {}) const;
    /// For rows that need no check of their quality.
    Result<std::vector<Probabilities>> classify(wire::Array rows, const Progress& progress = {}) const;

private:
    Result<wire::Bundle> run(wire::Array rows, bool keepAttention, const Progress& progress) const;
    std::vector<Probabilities> probabilitiesOf(const wire::Bundle& answer) const;
    /// From 0, for a lead that must not be used, to 1.
    float trustIn(const LeadRows& lead, QStringList& warnings) const;

    NnProcess& nn_;
    Model model_;
    StagingOptions options_;
};

} // namespace nightscore
