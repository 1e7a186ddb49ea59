#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"

namespace nightscore::cli {
namespace {

class Train final : public Command {
    void declare(Arguments& arguments) override {
        nights_.declare(arguments);
        arguments.choice("--head", head_, {trainedHeads.begin(), trainedHeads.end()},
                         "The temporal head; " + head_ + " by default");
        arguments.choice("--encoder", encoder_, {"features", "microsleepnet", "rgflow"},
                         "microsleepnet and rgflow read waveforms, and need recordings");
        arguments.option("--folds", folds_, 2, 100,
                         "Cross-validate by subject and give the scores, instead of a model");
        arguments.option("--seed", seed_, 0, INT32_MAX, "1 by default");
        arguments.option("--set", settings_, "Change a setting, such as passes=20; may be repeated");
        arguments.option("--prior", prior_,
                         "Five factors, such as 2,1,1,1.3,0.8: how much likelier W, N1, N2, N3 and R are "
                         "where the model is used");
        arguments.option(
            "--work", plan_.workFolder,
            "The folder for checkpoints; your cache by default. The same command resumes from them");
        declareDevice(arguments, plan_.device);
        output_.declare(arguments, "The model file to write; with --folds, the scores");
        arguments.flag("--json", output_.json, "Write JSON");
    }

    Result<> run() override {
        if (!folds_ && output_.path.isEmpty())
            return fail("train needs -o for the model file, or --folds", Error::Kind::usage);
        if (!output_.path.isEmpty() && !QFileInfo(QFileInfo(output_.path).absolutePath()).isWritable())
            return failIn(output_.path, "its folder cannot be written");
        plan_.settings = {{"encoder", encoder_}, {"head", head_}, {"seed", seed_.value_or(1)}};
        RETURN_IF_ERROR(applySettings(settings_, plan_.settings));
        const QStringList factors = prior_.split(',');
        for (std::size_t stage = 0; stage < stageCount; ++stage)
            plan_.prior[stage] = factors.value(qsizetype(stage)).toDouble();
        if (factors.size() != stageCount || !isUsable(plan_.prior))
            return fail("--prior takes five factors from 0.1 to 10", Error::Kind::usage);
        NnProcess nn;
        RETURN_IF_ERROR(NnProcess::checkIsInstalled());
        nn.warmUp();
        ASSIGN_OR_RETURN(const Dataset dataset, nights_.load(inputOfEncoder(encoder_.toStdString()),
                                                             head_ == "rgflow" || encoder_ == "rgflow"));
        say("Signals: " + (QStringList{model::eegRole} + rolesOf(dataset.companions())).join(", "));
        if (folds_) {
            ASSIGN_OR_RETURN(const Json scores,
                             crossValidate(nn, dataset, *folds_, plan_, consoleProgress()));
            return deliver(output_.path, scores, output_.json);
        }
        ASSIGN_OR_RETURN(model::ModelFile model,
                         trainModel(nn, dataset, dataset.subjects(), plan_, consoleProgress()));
        model.provenance["data"] = QDir(nights_.folder).dirName();
        RETURN_IF_ERROR(saveModel(output_.path, model));
        model.provenance.erase("familiar");
        model.provenance["subjects"] = dataset.subjects().size();
        return deliver({}, model.provenance, output_.json);
    }

    NightsOptions nights_;
    QString head_ = defaultHead;
    QString encoder_ = "features";
    QString prior_ = "1,1,1,1,1";
    std::optional<int> folds_, seed_;
    QStringList settings_;
    TrainingPlan plan_{.workFolder = defaultWorkFolder()};
    OutputOptions output_;
};

} // namespace

CommandPointer trainCommand() {
    return std::make_unique<Train>();
}

} // namespace nightscore::cli
