#pragma once

#include "core/staging/training/train.h"

namespace nightscore {

struct Adaptation {
    model::ModelFile model;
    QStringList heldOut;
    /// On the held-out subjects, which the adapted model has never seen.
    Confusion before;
    Confusion after;

    bool isBetter() const { return after.kappa() > before.kappa(); }
    QString summary() const;
    Json toJson() const;
};

/// Fine-tunes a copy of `base` on two thirds of the subjects. `sources` must hold reviewed stages only.
Result<Adaptation> adaptModel(NnProcess& nn, const Model& base, const std::vector<NightSource>& sources,
                              DatasetOptions options, const QString& device, const Progress& progress = {});

/// Refuses a path among the shipped models.
Result<> saveAdapted(const QString& path, const Adaptation& adaptation);

} // namespace nightscore
