#pragma once

#include "core/staging/model/model_file.h"
#include "core/staging/training/evaluation.h"

namespace nightscore {

struct TrainingPlan {
    /// `encoder`, `head`, and whatever else differs from their defaults.
    Json settings;
    QString device = "auto";
    /// Holds checkpoints and finished folds, so that the same work resumes.
    QString workFolder;
    /// Weights to start from.
    std::optional<Model> initial;
    /// Learn from no more than this many epochs in a row of each subject, where positive.
    std::int64_t epochsPerSubject = 0;
    /// Applied when staging, so the weights do not depend on it.
    StagePrior prior = evenPrior;
};

/// The plan's settings with the network's inputs: those of its first weights, or else what the data offers.
Json settingsFor(const Dataset& dataset, const TrainingPlan& plan);

/// In the user's cache.
QString defaultWorkFolder();

/// Deals the subjects out in turn, after a shuffle that is the same on every machine.
std::vector<QStringList> splitSubjects(QStringList subjects, int parts);
QStringList withoutSubjects(QStringList subjects, const QStringList& excluded);

/// Learns from `subjects`, of whom a few are kept back for early stopping and calibration.
Result<model::ModelFile> trainModel(NnProcess& nn, const Dataset& dataset, const QStringList& subjects,
                                    const TrainingPlan& plan, const Progress& progress = {});

Result<> saveModel(const QString& path, const model::ModelFile& model);

/// Scores pooled over folds by subject. For `none`, each smoother's scores are under `smoothers`. Those of
/// the same models without their companions are under `with_eeg_alone`.
Result<Json> crossValidate(NnProcess& nn, const Dataset& dataset, int folds, const TrainingPlan& plan,
                           const Progress& progress = {});

/// Names a piece of work by all that decides its result.
QString workKey(const Dataset& dataset, const TrainingPlan& plan, const QString& part);

} // namespace nightscore
