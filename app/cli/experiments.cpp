#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/staging/training/cost_tables.h"
#include "ui/render/chart_painter.h"

namespace nightscore::cli {

namespace {

class Experiments final : public Command {
    void declare(Arguments& arguments) override {
        nights_.declare(arguments);
        arguments.required("-o,--output", folder_, "The folder for a table and a plot of each experiment");
        arguments.option("--experiment", names_,
                         "One of " + plannedNames().join(", ") + "; may be repeated. All by default");
        arguments.option("--trial", trials_, "Only the trials of this name, such as gru; may be repeated");
        arguments.option("--folds", folds_, 2, 100, "5 by default");
        arguments.option("--seeds", seeds_, 1, 100, "By default 3 for heads, and 1 for the others");
        arguments.choice("--encoder", encoder_, {"features", "microsleepnet", "rgflow"},
                         "microsleepnet and rgflow read waveforms, and need recordings");
        arguments.option("--set", settings_,
                         "Change a setting of every trial, such as passes=6; may be repeated");
        arguments.option("--work", plan_.workFolder, "The folder for finished trials; your cache by default");
        declareDevice(arguments, plan_.device);
    }

    bool draws() const override { return true; }

    static QStringList plannedNames() {
        QStringList names;
        for (const Experiment& experiment : plannedExperiments())
            names += experiment.name;
        for (const CostTable& table : costTables())
            names += table.name;
        return names;
    }

    Result<> run() override {
        for (const QString& name : names_)
            if (!plannedNames().contains(name))
                return fail("there is no experiment " + name + ". Choose from " + plannedNames().join(", "),
                            Error::Kind::usage);
        if (!QDir().mkpath(folder_))
            return failIn(folder_, "the folder cannot be made");
        const bool isAll = names_.isEmpty();
        for (const CostTable& table : costTables())
            if (names_.removeAll(table.name) > 0 || (isAll && trials_.isEmpty())) {
                ASSIGN_OR_RETURN(const QByteArray bytes, table.measure(consoleProgress()));
                RETURN_IF_ERROR(writeAtomically(folder_ + '/' + table.name + ".csv", bytes));
            }
        if (!isAll && names_.isEmpty())
            return {};
        plan_.settings = {{"encoder", encoder_}};
        RETURN_IF_ERROR(applySettings(settings_, plan_.settings));
        ASSIGN_OR_RETURN(const Dataset dataset, nights_.load(inputOfEncoder(encoder_.toStdString()), true));
        NnProcess nn;
        for (Experiment& experiment : plannedExperiments()) {
            std::erase_if(experiment.trials, [this](const Trial& trial) {
                return !trials_.isEmpty() && !trials_.contains(trial.label);
            });
            if (experiment.trials.empty() || (!names_.isEmpty() && !names_.contains(experiment.name)))
                continue;
            experiment.seeds = seeds_.value_or(experiment.seeds);
            RETURN_IF_ERROR(
                runExperiment(experiment, nn, dataset, folds_.value_or(5), plan_, consoleProgress()));
            RETURN_IF_ERROR(
                writeAtomically(folder_ + '/' + experiment.name + ".csv", experimentTable(experiment)));
            RETURN_IF_ERROR(saveExperimentChart(folder_ + '/' + experiment.name + ".png", experiment));
        }
        return {};
    }

    NightsOptions nights_;
    QString folder_;
    QString encoder_ = "features";
    QStringList names_, trials_, settings_;
    std::optional<int> folds_, seeds_;
    TrainingPlan plan_{.workFolder = defaultWorkFolder()};
};

} // namespace

CommandPointer experimentsCommand() {
    return std::make_unique<Experiments>();
}

} // namespace nightscore::cli
