#include "core/staging/training/experiments.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/base/common/table.h"

namespace nightscore {
namespace {

std::vector<double> valuesIn(const std::vector<Json>& results, const char* field) {
    std::vector<double> values;
    for (const Json& result : results) {
        const Json value = result.value(Json::json_pointer(field), Json());
        values.push_back(value.is_number() ? value.get<double>() : NAN);
    }
    return values;
}

Experiment randomAttentionSweep(const QString& name, const QString& title, const char* setting,
                                const Json& values) {
    Experiment experiment{name, title};
    for (const Json& value : values)
        experiment.trials.push_back(
            {value.is_string() ? value.get<QString>() : QString::number(value.get<int>()),
             {{"head", "ra"}, {setting, value}}});
    return experiment;
}

Result<Json> resultOf(NnProcess& nn, const Dataset& dataset, int folds, TrainingPlan plan,
                      const Progress& progress) {
    // With all defaults filled in, two experiments that share a configuration share its result.
    ASSIGN_OR_RETURN(
        const auto described,
        nn.ask({{{"request", "describe"}, {"settings", settingsFor(dataset, plan)}}}, "cpu", progress));
    plan.settings = described.fields.at("settings");
    const QString path = plan.workFolder + '/' + workKey(dataset, plan, QString::number(folds)) + ".json";
    if (const auto saved = readTextFile(path))
        return readJson(*saved, [](const Json& json) { return Result<Json>(json); }).map_error(naming(path));
    ASSIGN_OR_RETURN(Json result, crossValidate(nn, dataset, folds, plan, {progress.stop, progress.onShare}));
    RETURN_IF_ERROR(writeAtomically(path, jsonText(result)));
    return result;
}

void addSmootherTrials(Experiment& experiment) {
    const auto baseline = std::ranges::find(experiment.trials, "none", &Trial::label);
    if (baseline == experiment.trials.end())
        return;
    const std::vector<Json> results = baseline->results;
    for (const Smoother& smoother : smoothers()) {
        Trial& trial = experiment.trials.emplace_back(Trial{smoother.name});
        for (const Json& result : results)
            trial.results.push_back(result.at("smoothers").at(smoother.name));
    }
}

} // namespace

double Trial::mean(const char* field) const {
    return meanOf(valuesIn(results, field));
}

double Trial::deviation(const char* field) const {
    const auto count = double(results.size());
    return count > 1 ? std::sqrt(varianceOf(valuesIn(results, field)) * count / (count - 1)) : NAN;
}

std::vector<Experiment> plannedExperiments() {
    Experiment heads{"heads", Tr::tr("Temporal heads"), 3};
    for (const char* head : trainedHeads)
        heads.trials.push_back({head, {{"head", head}}});
    // hmha has no window: it sees the whole night.
    Experiment equalWindow{"heads-window-10", Tr::tr("Temporal heads with a window of 10 epochs")};
    for (const char* head : {"none", "ra", "lstm", "gru", "transformer", "rgflow"})
        equalWindow.trials.push_back({head, {{"head", head}, {"window", 10}}});

    const Json rgflow{{"head", "rgflow"}};
    // The wider feed-forward layer gives the Transformer as many parameters as RG-Flow.
    const Json matched{{"head", "transformer"}, {"hidden", 171}};
    const Experiment controls{"rgflow-controls",
                              Tr::tr("RG-Flow and its controls"),
                              1,
                              {{"rgflow", rgflow},
                               {"matched transformer", matched},
                               {"coarse-graining only", {{"head", "rgflow"}, {"variant", "coarse_only"}}}}};
    Experiment data{"rgflow-data", Tr::tr("RG-Flow by training epochs per subject")};
    for (const int epochs : {100, 400}) {
        data.trials.push_back({QString("rgflow %1").arg(epochs), rgflow, epochs});
        data.trials.push_back({QString("transformer %1").arg(epochs), matched, epochs});
    }
    return {heads,
            equalWindow,
            randomAttentionSweep("ra-window", Tr::tr("Random attention by window length"), "window",
                                 {3, 5, 10, 20, 40}),
            randomAttentionSweep("ra-projection", Tr::tr("Random attention by projection width"),
                                 "projection", {8, 32, 128, 512}),
            randomAttentionSweep("ra-distribution", Tr::tr("Random attention by distribution"),
                                 "distribution", Json::array({"uniform", "gaussian"})),
            controls,
            data};
}

Result<> runExperiment(Experiment& experiment, NnProcess& nn, const Dataset& dataset, int folds,
                       const TrainingPlan& common, const Progress& progress) {
    const double runs = experiment.seeds * double(experiment.trials.size());
    double done = 0;
    for (int seed = 1; seed <= experiment.seeds; ++seed)
        for (Trial& trial : experiment.trials) {
            progress.note(Tr::tr("%1: %2, seed %3").arg(experiment.name, trial.label).arg(seed));
            TrainingPlan plan = common;
            plan.settings.update(trial.settings);
            plan.settings["seed"] = seed;
            plan.epochsPerSubject = trial.epochsPerSubject;
            ASSIGN_OR_RETURN(
                trial.results.emplace_back(),
                resultOf(nn, dataset, folds, plan, progress.part(done / runs, (done + 1) / runs)));
            ++done;
        }
    addSmootherTrials(experiment);
    return {};
}

QByteArray experimentTable(const Experiment& experiment) {
    constexpr std::array fields{"/accuracy",
                                "/macro_f1",
                                "/weighted_f1",
                                "/kappa",
                                "/f1/W",
                                "/f1/N1",
                                "/f1/N2",
                                "/f1/N3",
                                "/f1/R",
                                "/sleep_edf_20/accuracy",
                                "/accuracy_near_transitions",
                                "/accuracy_away_from_transitions",
                                "/accuracy_two_class",
                                "/accuracy_crops_alone",
                                "/accuracy_crops_within_night",
                                "/accuracy_after_review",
                                "/calibration_error",
                                "/parameters",
                                "/seconds_per_fold",
                                "/within_sleep/brief_awakenings_kept",
                                "/with_eeg_alone/accuracy",
                                "/with_eeg_alone/kappa",
                                "/with_eeg_alone/within_sleep/brief_awakenings_kept"};
    QStringList headings{"trial", "seeds", "accuracy_deviation"};
    for (const char* field : fields)
        headings += QString(field).mid(1).replace('/', '_');
    TableWriter table(headings << "device");
    for (const Trial& trial : experiment.trials) {
        QStringList cells{trial.label, QString::number(trial.results.size()),
                          formatNumber(trial.deviation("/accuracy"), 2)};
        for (const char* field : fields)
            cells += formatNumber(trial.mean(field), trial.mean(field) > 1000 ? 7 : 4);
        table.addRow(cells << trial.results.front().value("worked_on", QString()));
    }
    return table.bytes();
}

} // namespace nightscore
